package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Products;

/** {@code scale·XᵀX}. By symmetry it takes half a product forwards and one, not two, backwards. */
record Gram(float scale) implements Operation {
    @Override
    public void forward(Step step) {
        DenseMatrix x = step.input(0), gram = step.fresh();
        Products.multiplySymmetric(step.workers(), x, x, gram);
        Elementwise.scale(step.workers(), scale, gram, gram);
    }

    @Override
    public void backward(Step step) {
        DenseMatrix both = step.outputGradient(), dX = step.scratchFor(0);
        Elementwise.addTransposed(step.workers(), scale, both);
        Products.multiply(step.workers(), step.input(0), both, dX);
        step.giveGradient(0, dX);
    }
}
