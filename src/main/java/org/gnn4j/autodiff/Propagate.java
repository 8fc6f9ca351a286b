package org.gnn4j.autodiff;

import org.gnn4j.matrix.Buffers.Growth;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;

/** {@code P·X} for a sparse {@code P} that is not learned. */
final class Propagate implements Operation {
    private final SparseOperator operator;
    private final Corner forward = new Corner();
    private final Corner backward = new Corner();

    Propagate(SparseOperator operator) {
        this.operator = operator;
    }

    @Override
    public void forward(Step step) {
        Products.multiply(step.workers(), matrix(step), step.peek(0), step.fresh());
    }

    @Override
    public void backward(Step step) {
        step.giveGradient(0, transposedTimes(step, step.outputGradient()));
    }

    /** The part of {@code P} that takes a step's first input to its output. */
    CsrMatrix matrix(Step step) {
        return forward.of(operator.matrix(step.tape.passSeed()), step.neededRows(), step.inputRows(0));
    }

    /** {@code Pᵀ·gradient}, in the step's scratch space. */
    DenseMatrix transposedTimes(Step step, DenseMatrix gradient) {
        CsrMatrix transposed =
                backward.of(operator.transposed(step.tape.passSeed()), step.inputRows(0), gradient.rows());
        DenseMatrix product = step.scratch(transposed.rows(), gradient.columns(), Growth.ROWS);
        Products.multiply(step.workers(), transposed, gradient, product);
        return product;
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return operator.reach(outputRows);
    }

    @Override
    public boolean isRandom() {
        return operator.isRandom();
    }
}
