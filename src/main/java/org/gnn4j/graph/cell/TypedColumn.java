package org.gnn4j.graph.cell;

import java.util.BitSet;

/** A column's cells, read by their own type or as a model was trained to read them. Equal only to itself. */
public final class TypedColumn {
    public final Cells cells;
    public final ColumnType type;

    /** Whether the user said what the column holds. */
    public final boolean declared;

    final TypeInference.Hints hints;

    public TypedColumn(Cells cells, TypeInference.Hints hints) {
        this(cells, hints, new TypeInference(cells, hints).infer());
    }

    TypedColumn(Cells cells, TypeInference.Hints hints, ColumnType type) {
        this.cells = cells;
        this.hints = hints;
        this.type = type;
        this.declared = hints.kind != null;
    }

    public String name() {
        return cells.name();
    }

    public String cell(int node) {
        return cells.get(node);
    }

    public boolean isMissing(int node) {
        if (type.vector() != null) {
            return VectorText.isMissing(cell(node));
        }
        return type.notation() == null ? cells.isEmpty(node) : Double.isNaN(type.numbers()[node]);
    }

    public BitSet gaps() {
        BitSet gaps = new BitSet();
        for (int node = 0; node < cells.count(); node++) {
            gaps.set(node, isMissing(node));
        }
        return gaps;
    }

    /** Returns a cell as a number, NaN if missing. {@code fitted} decides whatever the column itself leaves open. */
    public double number(int node, Notation fitted) {
        Notation own = type.notation();
        if (own != null && own.kind == fitted.kind && (type.settled() || own == fitted) && type.doubt() == null) {
            return type.numbers()[node];
        }
        String cell = cell(node);
        double number = fitted.parse(cell);
        if (Double.isNaN(number) && fitted.kind == CellKind.NUMBER) {
            // A database gives true and false for what a file held as 1 and 0.
            number = Notation.YES_OR_NO.parse(cell);
        }
        if (Double.isNaN(number) && !Notation.meansMissing(cell)) {
            throw cells.refusal(node, "but the model was trained on " + fitted.description + "; correct or empty it");
        }
        return number;
    }

    /** Returns a cell as a vector of this length, null if missing. {@code fitted} is as in {@link #number}. */
    public double[] vector(int node, Notation fitted, int length) {
        String cell = cell(node);
        if (VectorText.isMissing(cell)) {
            return null;
        }
        VectorShape shape =
                new VectorShape(type.vector() == null ? fitted : type.vector().notation(), length);
        double[] numbers = shape.parse(cell);
        if (numbers == null) {
            throw cells.refusal(
                    node,
                    VectorText.isCut(cell)
                            ? VectorText.CUT
                            : "but the model was trained on " + shape.description() + "; correct or empty it");
        }
        return numbers;
    }
}
