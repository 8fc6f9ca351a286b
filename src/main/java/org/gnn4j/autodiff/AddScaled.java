package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Reductions;

/** {@code X + s·Y} for a 1 × 1 tensor {@code s}. */
record AddScaled() implements RowWise {
    @Override
    public void forward(Step step) {
        Elementwise.combine(
                step.workers(), 1, step.peek(0), step.input(1).get(0, 0), step.input(2), step.overFirstInput());
    }

    @Override
    public void backward(Step step) {
        DenseMatrix gradient = step.outputGradient();
        if (step.needsGradient(1)) {
            step.inputGradient(1).add(0, 0, (float) Reductions.dot(step.workers(), gradient, step.input(2)));
        }
        step.addGradient(2, step.input(1).get(0, 0), gradient);
        step.giveGradient(0, gradient);
    }
}
