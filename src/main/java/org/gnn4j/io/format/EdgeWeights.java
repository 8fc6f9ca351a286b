package org.gnn4j.io.format;

import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.io.text.NumberCells;

/** Weights as the graph formats store them. */
final class EdgeWeights {
    static final String EXPECTED = "a weight that is finite and not negative";

    private EdgeWeights() {}

    /** Returns NaN unless the text is what {@link #EXPECTED} says. */
    static float parse(String text) {
        try {
            float weight = NumberCells.isNumber(text) ? Float.parseFloat(text) : Float.NaN;
            return weight >= 0 && Float.isFinite(weight) ? weight : Float.NaN;
        } catch (NumberFormatException malformed) {
            return Float.NaN;
        }
    }

    /**
     * Starts a graph with these edges, whose values may be null. Values that are all 1 only mark edges: as weights, they would make an edge stored both ways count double.
     */
    static IndexedGraphBuilder builder(int nodeCount, int[] rows, int[] columns, float[] values) {
        IndexedGraphBuilder builder = Graph.builder(nodeCount);
        for (float value : values == null ? new float[0] : values) {
            if (value != 1) {
                return builder.edges(rows, columns, values);
            }
        }
        return builder.edges(rows, columns);
    }
}
