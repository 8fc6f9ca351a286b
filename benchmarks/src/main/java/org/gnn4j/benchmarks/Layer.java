package org.gnn4j.benchmarks;

/** The shapes of the models' dense layers {@code Y = X·W}, where {@code X} has one row for each node. */
public enum Layer {
    TWO_ORDER_CORA(2708, 16, 7),
    TWO_ORDER_PHOTO(7650, 745, 64),
    TWO_ORDER_CS(18_333, 64, 15),
    DYNAMIC_DEEP_CORA(2708, 64, 64),
    DYNAMIC_DEEP_DBLP(17_716, 64, 64),
    DUAL_VIEW_CORA(2708, 512, 512),
    DUAL_VIEW_PHOTO(7650, 512, 512),
    GCN_MEDIUM_FIRST(169_343, 128, 256),
    GCN_MEDIUM_SECOND(169_343, 256, 40);

    /** The three products that train a layer. */
    public enum Orientation {
        /** {@code X·W}. */
        FORWARD,
        /** {@code Y·Wᵀ}. */
        INPUT_GRADIENT,
        /** {@code Xᵀ·Y}. */
        WEIGHT_GRADIENT
    }

    final int rows;
    final int inputs;
    final int outputs;

    Layer(int rows, int inputs, int outputs) {
        this.rows = rows;
        this.inputs = inputs;
        this.outputs = outputs;
    }
}
