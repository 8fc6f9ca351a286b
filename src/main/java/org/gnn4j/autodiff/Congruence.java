package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Products;

/** {@code WᵀCW} for a symmetric {@code C}. */
record Congruence() implements Operation {
    @Override
    public void forward(Step step) {
        DenseMatrix w = step.input(1), cw = step.scratchFor(1);
        Products.multiply(step.workers(), step.input(0), w, cw);
        Products.multiplySymmetric(step.workers(), w, cw, step.fresh());
    }

    @Override
    public void backward(Step step) {
        DenseMatrix w = step.input(1), symmetric = step.outputGradient(), wg = step.scratchFor(1);
        Elementwise.addTransposed(step.workers(), 0.5f, symmetric);
        Products.multiply(step.workers(), w, symmetric, wg);
        DenseMatrix dC = step.scratchFor(0), halfDW = step.scratchFor(1);
        Products.multiplyByTransposed(step.workers(), wg, w, dC);
        Products.multiply(step.workers(), step.input(0), wg, halfDW);
        step.giveGradient(0, dC);
        step.addGradient(1, 2, halfDW);
    }
}
