package org.gnn4j.graph.encode;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;

/** Some nodes' rows of a graph's ready matrix, scaled as they are read. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ScaledRows(MatrixScaling scaling, Nodes graph, int[] nodes) implements Matrix {
    @Override
    public float get(int row, int column) {
        float[] values = new float[columns()];
        copyRow(row, values, 0);
        return values[column];
    }

    /** Whether the mean of some scaled rows is their mean, scaled. */
    public boolean commutesWithMeans() {
        return scaling.rule() == MatrixScaling.Rule.STANDARDISE || scaling.rule() == MatrixScaling.Rule.NONE;
    }

    /** Scales a row of another matrix, in place. */
    public void scale(DenseMatrix matrix, int row) {
        scaling.write(matrix, row, matrix.values(), matrix.offset(row));
    }

    @Override
    public long bytes() {
        return 0;
    }

    @Override
    public int rows() {
        return nodes.length;
    }

    @Override
    public int columns() {
        return scaling.width();
    }

    @Override
    public void copyRow(int row, float[] out, int at) {
        scaling.write(graph.dataOf(nodes[row]).features, graph.rowOf(nodes[row]), out, at);
    }
}
