package org.gnn4j.autodiff;

import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;

/** {@link Propagate} for an operator that is a {@link SparseOperator.Scaled scaled pattern}, and so symmetric. */
final class PropagateScaled implements Operation {
    private final SparseOperator operator;
    private final SparseOperator.Scaled scaled;
    private final Corner forward = new Corner();
    private final Corner backward = new Corner();

    PropagateScaled(SparseOperator operator, SparseOperator.Scaled scaled) {
        this.operator = operator;
        this.scaled = scaled;
    }

    @Override
    public void forward(Step step) {
        DenseMatrix x = step.peek(0), scratch = step.ownsFirstInput() ? x : step.scratchFor(0), y = step.fresh();
        multiply(step, forward, x, scratch, y);
    }

    @Override
    public void backward(Step step) {
        DenseMatrix dY = step.outputGradient(), dX = step.scratchFor(0);
        multiply(step, backward, dY, dY, dX);
        step.giveGradient(0, dX);
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return operator.reach(outputRows);
    }

    private void multiply(Step step, Corner corner, DenseMatrix b, DenseMatrix scratch, DenseMatrix out) {
        CsrMatrix pattern = corner.of(scaled.pattern(), out.rows(), b.rows());
        Products.multiplyScaled(step.workers(), pattern, scaled.scales(), scaled.loop(), b, scratch, out);
    }
}
