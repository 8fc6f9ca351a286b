package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;

/** {@code X ⊙ Y}, where a {@code Y} of one row multiplies every row. */
record Hadamard(boolean repeatsY) implements RowWise {
    @Override
    public void forward(Step step) {
        Elementwise.multiply(step.workers(), step.input(0), step.input(1), step.fresh());
    }

    @Override
    public void backward(Step step) {
        DenseMatrix gradient = step.outputGradient();
        if (step.needsGradient(1)) {
            DenseMatrix terms = step.scratchFor(0);
            Elementwise.multiply(step.workers(), gradient, step.input(0), terms);
            step.giveGradient(1, repeatsY ? ColumnSums.of(step, terms) : terms);
        }
        Elementwise.multiply(step.workers(), gradient, step.input(1), gradient);
        step.giveGradient(0, gradient);
    }
}
