package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;

/** Dropout of whole rows. The stream is its own, not a step's, so every product with one sparse input drops the same. */
record DropRows(float rate, int stream) implements RowWise {
    @Override
    public void forward(Step step) {
        drop(step, step.peek(0), step.overFirstInput());
    }

    @Override
    public void backward(Step step) {
        drop(step, step.outputGradient(), step.outputGradient());
        step.giveGradient(0, step.outputGradient());
    }

    void drop(Step step, DenseMatrix x, DenseMatrix out) {
        Elementwise.scale(step.workers(), 1 / (1 - rate), x, out);
        MaskRows.mask(step, step.tape.seed(stream), rate, out, out);
    }

    @Override
    public boolean isRandom() {
        return true;
    }
}
