package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;

/**
 * Takes each column's mean away, on the way into a {@link Gram}. That step's gradient has centred columns already, so
 * it passes back unchanged.
 */
record Centre() implements Operation {
    @Override
    public void forward(Step step) {
        DenseMatrix x = step.peek(0), sums = ColumnSums.of(step, x);
        Elementwise.combine(step.workers(), 1, x, -1f / x.rows(), sums, step.overFirstInput());
    }

    @Override
    public void backward(Step step) {
        step.giveGradient(0, step.outputGradient());
    }
}
