package org.gnn4j.autodiff;

import org.gnn4j.kernel.Kernels;
import org.gnn4j.matrix.DenseMatrix;

/** Each row scaled to Euclidean length 1. A row of zeros has no direction: it stays zero and passes no gradient. */
record UnitRows() implements RowWise {
    @Override
    public void forward(Step step) {
        DenseMatrix x = step.input(0), y = step.fresh();
        step.workers().forRows(y.rows(), 2 * y.rowCost(), (from, to) -> {
            for (int row = from; row < to; row++) {
                combine(row, inverseLength(x, row), x, 0, x, y);
            }
        });
    }

    /** The part of the gradient across the row's direction, over its length. */
    @Override
    public void backward(Step step) {
        DenseMatrix x = step.input(0), gradient = step.outputGradient();
        step.workers().forRows(x.rows(), 3 * x.rowCost(), (from, to) -> {
            for (int row = from; row < to; row++) {
                float scale = inverseLength(x, row), along = scale * dot(row, x, gradient);
                combine(row, scale, gradient, -along * scale * scale, x, gradient);
            }
        });
        step.giveGradient(0, gradient);
    }

    private static float inverseLength(DenseMatrix x, int row) {
        float square = dot(row, x, x);
        return square < Float.MIN_NORMAL ? 0 : (float) (1 / Math.sqrt(square));
    }

    private static float dot(int row, DenseMatrix x, DenseMatrix y) {
        return Kernels.active().dot(x.values(), x.offset(row), y.values(), y.offset(row), x.stride());
    }

    private static void combine(int row, float a, DenseMatrix x, float b, DenseMatrix y, DenseMatrix out) {
        int xAt = x.offset(row), yAt = y.offset(row), outAt = out.offset(row);
        Kernels.active().combine(a, x.values(), xAt, b, y.values(), yAt, out.values(), outAt, x.stride());
    }
}
