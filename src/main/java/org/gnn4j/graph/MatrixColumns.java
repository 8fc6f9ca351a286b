package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;

/** A table's numbers and vectors, in their order, as the ready matrix that a model takes and the graph lacks. */
final class MatrixColumns {
    private final List<Column> columns = new ArrayList<>();
    private final int width;

    /** Takes the columns that the model does not know by name, which must have {@code width} numbers in all. */
    MatrixColumns(Graph graph, List<FeatureEncoding.Reading> named, int width) {
        this.width = width;
        Set<Column> taken = new HashSet<>();
        named.forEach(reading -> taken.add(graph.table().find(reading.name())));
        int found = 0;
        for (Column column : graph.columns()) {
            if (widthOf(column) > 0 && !taken.contains(column) && !graph.table().countsDirection(column)) {
                columns.add(column);
                found += widthOf(column);
            }
        }
        if (found != width) {
            throw new IllegalArgumentException(
                    "the model was trained on " + width + " features, but the graph has no matrix, and " + found
                            + " numbers in its columns" + (found == 0 ? "" : " (" + this + ")")
                            + "; give it the same features, or leave out the other columns (--ignore)");
        }
        if (columns.size() > 1 && !graph.table().isOrdered()) {
            throw new IllegalArgumentException("the model was trained on a matrix, but the graph's columns (" + this
                    + ") came from a map without an order; use node(id, values), or a LinkedHashMap");
        }
    }

    private static int widthOf(Column column) {
        return switch (column.kind()) {
            case NUMBER, BOOLEAN -> 1;
            case VECTOR -> column.type.vector().length();
            default -> 0;
        };
    }

    Matrix rows(GraphView graph, int[] nodes) {
        DenseMatrix rows = DenseMatrix.zeros(nodes.length, width);
        for (int i = 0; i < nodes.length; i++) {
            try {
                write(graph.holderOf(nodes[i]), graph.rowOf(nodes[i]), rows.values(), rows.offset(i));
            } catch (Column.CellException refusal) {
                throw refusal.naming(graph.id(nodes[i]));
            }
        }
        return rows;
    }

    /** A node without any of the cells gets zeros, as one without a row does in a matrix. */
    void write(Graph holder, int row, float[] out, int start) {
        Arrays.fill(out, start, start + width, 0);
        Column gap = null;
        boolean any = false;
        int at = start;
        for (Column first : columns) {
            Column column = holder.table().require(first.name());
            VectorShape shape = first.type.vector();
            double[] numbers = shape == null
                    ? new double[] {column.number(row, first.type.notation())}
                    : column.vector(row, shape.notation(), shape.length());
            if (numbers == null || Double.isNaN(numbers[0])) {
                gap = column;
            } else {
                any = true;
                for (int place = 0; place < numbers.length; place++) {
                    out[at + place] = (float) numbers[place];
                }
            }
            at += widthOf(first);
        }
        if (any && gap != null) {
            throw gap.cells.refusal(row, "but the model was trained on a matrix without gaps; fill it in");
        }
    }

    @Override
    public String toString() {
        return Columns.names(columns);
    }
}
