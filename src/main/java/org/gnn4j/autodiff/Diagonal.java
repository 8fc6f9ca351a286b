package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;

/** The diagonal of a square matrix, as one row. */
record Diagonal() implements Operation {
    @Override
    public void forward(Step step) {
        DenseMatrix x = step.peek(0), diagonal = step.output();
        for (int i = 0; i < x.rows(); i++) {
            diagonal.set(0, i, x.get(i, i));
        }
    }

    @Override
    public void backward(Step step) {
        DenseMatrix dX = step.inputGradient(0);
        for (int i = 0; i < dX.rows(); i++) {
            dX.add(i, i, step.outputGradient().get(0, i));
        }
    }
}
