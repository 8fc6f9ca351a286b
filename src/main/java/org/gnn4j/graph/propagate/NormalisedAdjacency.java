package org.gnn4j.graph.propagate;

import java.util.Optional;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Neighbours;
import org.gnn4j.matrix.CsrMatrix;

/** {@code D^-1/2 (A + loop·I) D^-1/2} on a neighbourhood. */
final class NormalisedAdjacency extends GraphOperator {
    /** From this many entries in the graph, their values take memory that matters. */
    private static final long MANY_ENTRIES = 2_000_000;

    /** From this mean degree, one more pass over the nodes is little beside the one over the edges. */
    private static final int HIGH_DEGREE = 24;

    private final float loop;
    private final float[] scales;

    /** Null until it is asked for. */
    private CsrMatrix matrix;

    NormalisedAdjacency(Neighbourhood around, float loop) {
        super(around);
        this.loop = loop;
        this.scales = new float[around.nodes.length];
        for (int row = 0; row < scales.length; row++) {
            scales[row] = scale(around.graph.degree(around.nodes[row]) + loop);
        }
    }

    static float scale(float rowSum) {
        return rowSum > 0 ? (float) (1 / Math.sqrt(rowSum)) : 0;
    }

    @Override
    public Optional<Scaled> scaled() {
        if (around.kind == Neighbourhood.Kind.IN_PLACE) {
            Neighbours first = around.graph.neighbours(0);
            float[] left = scales.clone();
            for (int row = 0; row < left.length; row++) {
                left[row] *= first.factor();
            }
            return Optional.of(new Scaled(left, first.matrix(), loop / first.factor(), scales));
        }
        Graph graph = around.graph.base();
        boolean pays = 2L * graph.edgeCount() >= Math.max(MANY_ENTRIES, (long) HIGH_DEGREE * graph.nodeCount());
        // The pattern counts each loop once.
        return pays && !around.graph.isWeighted() && isSymmetric()
                ? Optional.of(new Scaled(scales, around.edges(), loop - 1, scales))
                : Optional.empty();
    }

    @Override
    public CsrMatrix matrix(long seed) {
        if (matrix == null) {
            CsrMatrix edges = around.edges();
            float[] values = new float[edges.nonZeros()];
            for (int row = 0; row < scales.length; row++) {
                for (int p = edges.rowStart(row), end = edges.rowEnd(row); p < end; p++) {
                    int column = edges.columnAt(p);
                    values[p] = (column == row ? loop : edges.valueAt(p)) * (scales[row] * scales[column]);
                }
            }
            matrix = edges.withValues(values);
        }
        return matrix;
    }

    @Override
    public int bytesPerEntry() {
        return matrix == null ? 0 : Float.BYTES;
    }
}
