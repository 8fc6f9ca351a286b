package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Products;

/** {@code max(P·X·W, 0)}. The backward pass reads it as {@code P·(X·W)}, so {@code P·X} is never stored. */
record Convolve(Propagate propagate) implements Operation {
    Convolve(SparseOperator operator) {
        this(new Propagate(operator));
    }

    @Override
    public void forward(Step step) {
        Products.convolve(step.workers(), propagate.matrix(step), step.input(0), step.input(1), step.fresh());
        step.keepOutput();
    }

    @Override
    public void backward(Step step) {
        DenseMatrix gradient = step.outputGradient();
        Elementwise.gate(step.workers(), 1, gradient, step.output(), gradient);
        Product.backward(step, 0, propagate.transposedTimes(step, gradient));
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return input == 0 ? propagate.rowsNeeded(input, outputRows) : ALL_ROWS;
    }

    @Override
    public boolean isRandom() {
        return propagate.isRandom();
    }
}
