package org.gnn4j.graph.propagate;

import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.matrix.CsrMatrix;

/** An operator on the edges of a neighbourhood. It is the same in each pass, unless it says otherwise. */
public abstract class GraphOperator implements SparseOperator {
    final Neighbourhood around;
    private CsrMatrix lastTransposed;
    private CsrMatrix transposed;

    GraphOperator(Neighbourhood around) {
        this.around = around;
    }

    /** The memory that it takes for each end of an edge, and for each node's loop. */
    public abstract int bytesPerEntry();

    @Override
    public CsrMatrix transposed(long seed) {
        CsrMatrix matrix = matrix(seed);
        if (isSymmetric()) {
            return matrix;
        }
        if (matrix != lastTransposed) {
            lastTransposed = matrix;
            transposed = matrix.transpose();
        }
        return transposed;
    }

    boolean isSymmetric() {
        return !fansOut();
    }

    @Override
    public boolean fansOut() {
        return around.kind == Neighbourhood.Kind.SAMPLED;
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
