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
        backward(step, step.outputGradient());
    }

    /** Passes back the gradient of the product of a step's two inputs. */
    static void backward(Step step, DenseMatrix gradient) {
        if (step.needsGradient(1)) {
            DenseMatrix dB = step.scratchFor(1);
            Products.multiplyTransposed(step.workers(), step.input(0), gradient, dB);
            step.giveGradient(1, dB);
        }
        if (step.needsGradient(0)) {
            DenseMatrix dA = step.scratchFor(0);
            Products.multiplyByTransposed(step.workers(), gradient, step.input(1), dA);
            step.giveGradient(0, dA);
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
