package org.gnn4j.autodiff;

import org.gnn4j.matrix.Products;

/** {@code X + A·B}, summed as the product's tiles are stored. */
record AddProduct() implements Banded {
    @Override
    public void forward(Step step) {
        Products.multiply(step.workers(), step.input(1), step.input(2), step.fromFirstInput(), true);
    }

    @Override
    public void backward(Step step) {
        Product.backward(step, 1, step.outputGradient());
        step.giveGradient(0, step.outputGradient());
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return input < 2 ? outputRows : ALL_ROWS;
    }

    @Override
    public boolean readsOwnRows(int input) {
        return input < 2;
    }
}
