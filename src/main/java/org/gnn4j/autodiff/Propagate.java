package org.gnn4j.autodiff;

import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;

/** {@code P·X} for a sparse {@code P} that is not learned. */
final class Propagate implements Operation {
    private final SparseOperator operator;
    private final Corner forward = new Corner();
    private final Corner backward = new Corner();

    Propagate(SparseOperator operator) {
        this.operator = operator;
    }

    @Override
    public void forward(Step step) {
        multiply(step, forward, operator.matrix(step.tape.passSeed()), step.peek(0), step.fresh());
    }

    @Override
    public void backward(Step step) {
        DenseMatrix dX = step.scratchFor(0);
        multiply(step, backward, operator.transposed(step.tape.passSeed()), step.outputGradient(), dX);
        step.handOn(0, dX);
    }

    private static void multiply(Step step, Corner corner, CsrMatrix p, DenseMatrix x, DenseMatrix out) {
        Products.multiply(step.workers(), corner.of(p, out.rows(), x.rows()), x, out);
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return operator.reach(outputRows);
    }

    @Override
    public boolean isRandom() {
        return operator.isRandom();
    }

    /** Remembers the corner last cut from a matrix, since most passes need the same one again. */
    private static final class Corner {
        private CsrMatrix whole;
        private CsrMatrix corner;

        CsrMatrix of(CsrMatrix matrix, int rows, int columns) {
            if (matrix != whole || corner.rows() != rows || corner.columns() != columns) {
                corner = matrix.corner(rows, columns);
                whole = matrix;
            }
            return corner;
        }
    }
}
