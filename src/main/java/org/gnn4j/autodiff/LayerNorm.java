package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.RowNormalisation;

/** Each row with mean 0 and variance 1. It has no gain or shift, which a following layer can learn just as well. */
final class LayerNorm implements RowWise {
    private static final float EPSILON = 1e-5f;

    /** For each row of the last pass. With the output, they are all that the way back needs. */
    private float[] inverseDeviations = {};

    @Override
    public void forward(Step step) {
        DenseMatrix x = step.peek(0), y = step.overFirstInput();
        inverseDeviations = inverseDeviations.length < y.rows() ? new float[y.rows()] : inverseDeviations;
        RowNormalisation.apply(step.workers(), EPSILON, x, y, inverseDeviations);
        step.keepOutput();
    }

    @Override
    public void backward(Step step) {
        DenseMatrix gradient = step.outputGradient();
        RowNormalisation.passBack(step.workers(), step.output(), inverseDeviations, gradient);
        step.giveGradient(0, gradient);
    }
}
