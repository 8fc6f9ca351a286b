package org.gnn4j.graph.propagate;

import org.gnn4j.matrix.CsrMatrix;

/** The plain mean over each node's neighbours, which is 0 where it has none. Edge weights play no part. */
final class NeighbourMean extends GraphOperator {

    private final CsrMatrix matrix;
    private CsrMatrix transposed;

    NeighbourMean(Neighbourhood around) {
        super(around);
        CsrMatrix edges = around.edges;
        float[] values = new float[edges.nonZeros()];
        for (int row = 0; row < edges.rows(); row++) {
            // Each row that is ever computed holds all its node's edges, and a loop.
            int start = edges.rowStart(row), end = edges.rowEnd(row);
            float share = 1f / Math.max(1, end - start - 1);
            for (int p = start; p < end; p++) {
                values[p] = edges.columnAt(p) == row ? 0 : share;
            }
        }

        this.matrix = edges.withValues(values);
    }

    @Override
    public CsrMatrix matrix(long seed) {
        return matrix;
    }

    @Override
    public CsrMatrix transposed(long seed) {
        if (transposed == null) {
            transposed = matrix.transpose();
        }
        return transposed;
    }

    /** The values, and the columns and values of the transpose. */
    @Override
    public int bytesPerEntry() {
        return Integer.BYTES + 2 * Float.BYTES;
    }
}
