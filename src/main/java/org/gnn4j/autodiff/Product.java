package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;

/** {@code A·B}. */
record Product() implements Operation {
    @Override
    public void forward(Step step) {
        Products.multiply(step.workers(), step.input(0), step.input(1), step.fresh());
    }

    @Override
    public void backward(Step step) {
        if (step.needsGradient(1)) {
            DenseMatrix dB = step.scratchFor(1);
            Products.multiplyTransposed(step.workers(), step.input(0), step.outputGradient(), dB);
            step.handOn(1, dB);
        }
        if (step.needsGradient(0)) {
            DenseMatrix dA = step.scratchFor(0);
            Products.multiplyByTransposed(step.workers(), step.outputGradient(), step.input(1), dA);
            step.handOn(0, dA);
        }
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return input == 0 ? outputRows : ALL_ROWS;
    }
}
