package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;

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
        scaled.factors().multiply(step.workers(), forward.of(scaled.pattern(), y.rows(), x.rows()), x, scratch, y);
    }

    @Override
    public void backward(Step step) {
        DenseMatrix dY = step.outputGradient(), dX = step.scratchFor(0);
        scaled.factors().multiply(step.workers(), backward.of(scaled.pattern(), dX.rows(), dY.rows()), dY, dY, dX);
        step.giveGradient(0, dX);
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return operator.reach(outputRows);
    }
}
