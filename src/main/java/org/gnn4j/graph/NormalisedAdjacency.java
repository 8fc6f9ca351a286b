package org.gnn4j.graph;

import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.matrix.CsrMatrix;

/** {@code D^-1/2 (A + loop·I) D^-1/2} on a neighbourhood. */
final class NormalisedAdjacency implements SparseOperator {
    private final Neighbourhood around;
    private final CsrMatrix matrix;

    NormalisedAdjacency(Neighbourhood around, float loop) {
        CsrMatrix edges = around.edges;
        float[] scales = new float[edges.rows()], values = new float[edges.nonZeros()];
        for (int row = 0; row < scales.length; row++) {
            scales[row] = scale(around.graph.degree(around.nodes[row]) + loop);
        }
        for (int row = 0; row < scales.length; row++) {
            for (int p = edges.rowStart(row), end = edges.rowEnd(row); p < end; p++) {
                int column = edges.columnAt(p);
                values[p] = (column == row ? loop : edges.valueAt(p)) * (scales[row] * scales[column]);
            }
        }
        this.around = around;
        this.matrix = edges.withValues(values);
    }

    static float scale(float rowSum) {
        return rowSum > 0 ? (float) (1 / Math.sqrt(rowSum)) : 0;
    }

    @Override
    public CsrMatrix matrix(long seed) {
        return matrix;
    }

    @Override
    public CsrMatrix transposed(long seed) {
        return matrix;
    }

    @Override
    public int reach(int rows) {
        return around.reach(rows);
    }

    @Override
    public boolean isRandom() {
        return false;
    }
}
