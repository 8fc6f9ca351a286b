package org.gnn4j.graph.propagate;

import org.gnn4j.matrix.CsrMatrix;

/** The mean over each node's neighbours, which is 0 where it has none. */
final class NeighbourMean extends GraphOperator {

    private final CsrMatrix matrix;
    private CsrMatrix transposed;

    NeighbourMean(Neighbourhood around, boolean weighted) {
        super(around);
        CsrMatrix edges = around.edges;
        float[] values = new float[edges.nonZeros()];
        for (int row = 0; row < edges.rows(); row++) {
            // Each row that is ever computed holds all its node's edges, and a loop.
            int start = edges.rowStart(row), end = edges.rowEnd(row);
            double sum = 0;
            for (int p = start; p < end; p++) {
                values[p] = edges.columnAt(p) == row ? 0 : weighted ? edges.valueAt(p) : 1;
                sum += values[p];
            }
            for (int p = start; p < end && sum > 0; p++) {
                values[p] = (float) (values[p] / sum);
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
