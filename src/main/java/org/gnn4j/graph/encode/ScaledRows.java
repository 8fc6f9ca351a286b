package org.gnn4j.graph.encode;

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
