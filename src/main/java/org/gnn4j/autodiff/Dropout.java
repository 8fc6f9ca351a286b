package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;

/** Dropout. No mask is stored: the backward pass makes the same draws again. */
record Dropout(double rate) implements RowWise {
    @Override
    public void forward(Step step) {
        Elementwise.dropout(step.workers(), step.seed(), step.nodes(), rate, step.peek(0), step.overFirstInput());
    }

    @Override
    public void backward(Step step) {
        DenseMatrix gradient = step.outputGradient();
        Elementwise.dropout(step.workers(), step.seed(), step.nodes(), rate, gradient, gradient);
        step.giveGradient(0, gradient);
    }

    @Override
    public boolean isRandom() {
        return true;
    }
}
