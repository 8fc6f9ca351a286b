package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;

/** Each row times a factor of its own. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ScaleRows(float[] scales) implements RowWise {
    @Override
    public void forward(Step step) {
        Elementwise.scaleRows(step.workers(), scales, step.firstRow, step.peek(0), step.overFirstInput());
    }

    @Override
    public void backward(Step step) {
        DenseMatrix gradient = step.outputGradient();
        Elementwise.scaleRows(step.workers(), scales, 0, gradient, gradient);
        step.giveGradient(0, gradient);
    }
}
