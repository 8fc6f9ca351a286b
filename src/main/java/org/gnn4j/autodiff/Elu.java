package org.gnn4j.autodiff;

import org.gnn4j.kernel.Exponential;
import org.gnn4j.matrix.DenseMatrix;

/** {@code x} where it is positive, else {@code e^x - 1}. The slope follows from the output, so only that is kept. */
record Elu() implements RowWise {
    @Override
    public void forward(Step step) {
        DenseMatrix x = step.peek(0), y = step.overFirstInput();
        step.workers().forRows(y.rows(), 16 * y.rowCost(), (from, to) -> {
            float[] in = x.values(), out = y.values();
            for (int i = x.offset(from), j = y.offset(from), end = y.offset(to); j < end; i++, j++) {
                float negative = negativePart(in[i]);
                out[j] = (in[i] - negative) + (Exponential.ofNonPositive(negative) - 1);
            }
        });
        step.keepOutput();
    }

    @Override
    public void backward(Step step) {
        DenseMatrix y = step.output(), gradient = step.outputGradient();
        step.workers().forRows(y.rows(), 4 * y.rowCost(), (from, to) -> {
            float[] out = y.values(), slopes = gradient.values();
            for (int i = y.offset(from), j = gradient.offset(from), end = y.offset(to); i < end; i++, j++) {
                slopes[j] *= negativePart(out[i]) + 1;
            }
        });
        step.giveGradient(0, gradient);
    }

    /** {@code min(x, 0)}, without a branch that could not be predicted. */
    static float negativePart(float x) {
        return 0.5f * (x - Math.abs(x));
    }
}
