package org.gnn4j.autodiff;

import java.util.function.DoubleUnaryOperator;
import org.gnn4j.matrix.DenseMatrix;

/** Any function of each entry. It is not vectorised, so it suits small tensors and first drafts. */
record Pointwise(DoubleUnaryOperator function, DoubleUnaryOperator derivative) implements RowWise {
    @Override
    public void forward(Step step) {
        DenseMatrix x = step.input(0), y = step.fresh();
        y.clear();
        for (int row = 0; row < y.rows(); row++) {
            for (int column = 0; column < y.columns(); column++) {
                y.set(row, column, (float) function.applyAsDouble(x.get(row, column)));
            }
        }
    }

    @Override
    public void backward(Step step) {
        DenseMatrix x = step.input(0), dY = step.outputGradient(), dX = step.inputGradient(0);
        for (int row = 0; row < x.rows(); row++) {
            for (int column = 0; column < x.columns(); column++) {
                dX.add(row, column, (float) derivative.applyAsDouble(x.get(row, column)) * dY.get(row, column));
            }
        }
    }
}
