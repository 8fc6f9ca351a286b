package org.gnn4j.autodiff;

import org.gnn4j.matrix.Elementwise;

/** {@code factor·X}. It may have fewer rows than {@code X}: then it is the first rows. */
record Scale(float factor) implements RowWise {
    @Override
    public void forward(Step step) {
        Elementwise.scale(step.workers(), factor, step.peek(0), step.overFirstInput());
    }

    @Override
    public void backward(Step step) {
        step.addGradient(0, factor, step.outputGradient());
    }
}
