package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;

/** {@code A·B}. */
record Product() implements Banded {
    @Override
    public void forward(Step step) {
        Products.multiply(step.workers(), step.input(0), step.input(1), step.fresh());
    }

    @Override
    public void backward(Step step) {
        backward(step, 0, step.outputGradient());
    }

    /** Passes back the gradient of the product of a step's input and the one after it. */
    static void backward(Step step, int left, DenseMatrix gradient) {
        if (step.needsGradient(left + 1)) {
            DenseMatrix dB = step.scratchFor(left + 1);
            Products.multiplyTransposed(step.workers(), step.input(left), gradient, dB);
            step.giveGradient(left + 1, dB);
        }
        if (step.hasGradientSoFar(left)) {
            Products.multiplyByTransposed(
                    step.workers(), gradient, step.input(left + 1), step.inputGradient(left), true);
        } else if (step.needsGradient(left)) {
            DenseMatrix dA = step.scratchFor(left);
            Products.multiplyByTransposed(step.workers(), gradient, step.input(left + 1), dA);
            step.giveGradient(left, dA);
        }
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return input == 0 ? outputRows : ALL_ROWS;
    }

    @Override
    public boolean readsOwnRows(int input) {
        return input == 0;
    }
}
