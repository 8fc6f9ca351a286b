package org.gnn4j.graph.propagate;

import java.util.Optional;
import org.gnn4j.graph.Neighbours;
import org.gnn4j.matrix.CsrMatrix;

/** The mean over each node's neighbours, which is 0 where it has none. */
final class NeighbourMean extends GraphOperator {
    private final boolean weighted;

    // Each is null until it is asked for.
    private CsrMatrix matrix;
    private Scaled scaled;

    NeighbourMean(Neighbourhood around, boolean weighted) {
        super(around);
        this.weighted = weighted;
    }

    @Override
    public Optional<Scaled> scaled() {
        if (scaled == null && around.kind == Neighbourhood.Kind.IN_PLACE) {
            Neighbours first = around.graph.neighbours(0);
            float[] shares = new float[around.size()];
            for (int node = 0; node < shares.length; node++) {
                float sum = weighted
                        ? around.graph.degree(node) / first.factor()
                        : around.graph.neighbours(node).count();
                shares[node] = sum > 0 ? 1 / sum : 0;
            }
            scaled = new Scaled(
                    shares, weighted ? first.matrix() : first.matrix().pattern(), 0, null);
        }
        return Optional.ofNullable(scaled);
    }

    @Override
    public CsrMatrix matrix(long seed) {
        if (matrix == null) {
            CsrMatrix edges = around.edges();
            float[] values = new float[edges.nonZeros()];
            for (int row = 0; row < edges.rows(); row++) {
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
            matrix = edges.withValues(values);
        }
        return matrix;
    }

    @Override
    boolean isSymmetric() {
        return false;
    }

    /** The values, and the columns and values of the transpose. */
    @Override
    public int bytesPerEntry() {
        return Integer.BYTES + 2 * Float.BYTES;
    }
}
