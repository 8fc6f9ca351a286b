package org.gnn4j.graph;

import org.gnn4j.matrix.CsrMatrix;

/** One node's edges, by ascending neighbour: {@code count} entries of a matrix from {@code start}, times a factor. */
public record Neighbours(CsrMatrix matrix, int start, int count, float factor) {
    /** The entries of a whole row. */
    public static Neighbours of(CsrMatrix matrix, int row, float factor) {
        int start = matrix.rowStart(row);
        return new Neighbours(matrix, start, matrix.rowEnd(row) - start, factor);
    }

    /** Returns the node at the far end of an edge, which is from 0 to {@code count - 1}. */
    public int node(int edge) {
        return matrix.columnAt(start + edge);
    }

    /** Returns an edge's weight, in the {@linkplain GraphView#weightUnit unit} of its graph. */
    public float weight(int edge) {
        return matrix.valueAt(start + edge) * factor;
    }

    /** Returns the sum of the weights. */
    public float totalWeight() {
        double sum = 0;
        for (int edge = 0; edge < count; edge++) {
            sum += weight(edge);
        }
        return (float) sum;
    }
}
