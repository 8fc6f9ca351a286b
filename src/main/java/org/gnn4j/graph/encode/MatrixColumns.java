package org.gnn4j.graph.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.graph.cell.VectorShape;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;

/** A table's numbers and vectors, in their order, as the ready matrix that a model takes and the graph lacks. */
public final class MatrixColumns {
    private final List<TypedColumn> columns = new ArrayList<>();
    private final int width;

    /**
     * The columns that stand in for a matrix of this width; null if the graph has that matrix, or the width is 0.
     *
     * @param named the columns that the model knows by name, which are not taken
     */
    public static MatrixColumns standingIn(NodeData data, Stream<String> named, int width) {
        int given = data.features.columns();
        if (width == 0 || given == width) {
            return null;
        }
        if (given > 0 || data.columns.isEmpty()) {
            throw new IllegalArgumentException("the graph has " + given + " features, but the model was trained on "
                    + width + "; give it the same features");
        }
        return new MatrixColumns(data, named.map(data::find).collect(Collectors.toSet()), width);
    }

    private MatrixColumns(NodeData data, Set<TypedColumn> taken, int width) {
        this.width = width;
        int found = 0;
        for (TypedColumn column : data.columns) {
            if (widthOf(column) > 0 && !taken.contains(column) && !data.fromEdges.contains(column)) {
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
        if (columns.size() > 1 && !data.ordered) {
            throw new IllegalArgumentException("the model was trained on a matrix, but the graph's columns (" + this
                    + ") came from a map without an order; use node(id, values), or a LinkedHashMap");
        }
    }

    private static int widthOf(TypedColumn column) {
        return switch (column.type.kind()) {
            case NUMBER, BOOLEAN -> 1;
            case VECTOR -> column.type.vector().length();
            default -> 0;
        };
    }

    public Matrix rows(Nodes graph, int[] nodes) {
        DenseMatrix rows = DenseMatrix.zeros(nodes.length, width);
        for (int i = 0; i < nodes.length; i++) {
            try {
                write(graph.dataOf(nodes[i]), graph.rowOf(nodes[i]), rows.values(), rows.offset(i));
            } catch (IllegalArgumentException refusal) {
                throw graph.naming(nodes[i], refusal);
            }
        }
        return rows;
    }

    /** A node without any of the cells gets zeros, as one without a row does in a matrix. */
    public void write(NodeData data, int row, float[] out, int start) {
        Arrays.fill(out, start, start + width, 0);
        TypedColumn gap = null;
        boolean any = false;
        int at = start;
        for (TypedColumn first : columns) {
            TypedColumn column = data.require(first.name());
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
        return NodeData.names(columns);
    }
}
