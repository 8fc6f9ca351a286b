package org.gnn4j.graph.propagate;

import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.matrix.CsrMatrix;

/** An operator on the edges of a neighbourhood. It is symmetric and the same in each pass, unless it says otherwise. */
public abstract class GraphOperator implements SparseOperator {
    final Neighbourhood around;

    GraphOperator(Neighbourhood around) {
        this.around = around;
    }

    /** The memory that it takes for each end of an edge, and for each node's loop. */
    public abstract int bytesPerEntry();

    @Override
    public CsrMatrix transposed(long seed) {
        return matrix(seed);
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
