package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;

/** {@code X + factor·Y}, where a {@code Y} of one row is added to every row. */
record Add(float factor, boolean repeatsY) implements RowWise {
    @Override
    public void forward(Step step) {
        Elementwise.combine(step.workers(), 1, step.peek(0), factor, step.peek(1), step.overFirstInput());
    }

    @Override
    public void backward(Step step) {
        DenseMatrix gradient = step.outputGradient();
        if (step.needsGradient(1)) {
            step.addGradient(1, factor, repeatsY ? ColumnSums.of(step, gradient) : gradient);
        }
        step.giveGradient(0, gradient);
    }
}
