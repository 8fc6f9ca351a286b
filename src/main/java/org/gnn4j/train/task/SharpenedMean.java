package org.gnn4j.train.task;

import org.gnn4j.autodiff.Operation;
import org.gnn4j.autodiff.Step;
import org.gnn4j.matrix.DenseMatrix;

/** The mean of several views' probabilities, raised to a power and scaled to sum to 1. A target: it has no gradient. */
record SharpenedMean(int views, double exponent) implements Operation {
    /** A power costs about as much as streaming this many floats. */
    private static final int POWER_COST = 64;

    /** Smaller shares become 0, since their squares would be denormal and slow. */
    private static final double NEGLIGIBLE = 1e-12;

    @Override
    public void forward(Step step) {
        DenseMatrix out = step.output();
        DenseMatrix[] inputs = new DenseMatrix[views];
        for (int view = 0; view < views; view++) {
            inputs[view] = step.input(view);
        }
        step.workers().forRows(out.rows(), POWER_COST * out.columns(), (from, to) -> {
            for (int row = from; row < to; row++) {
                for (DenseMatrix input : inputs) {
                    for (int column = 0; column < out.columns(); column++) {
                        out.add(row, column, input.get(row, column));
                    }
                }
                sharpen(out.values(), out.offset(row), out.offset(row) + out.columns());
            }
        });
    }

    /** Dividing by the largest first keeps a low temperature from rounding the whole row to zero. */
    private void sharpen(float[] values, int start, int end) {
        float largest = 0, sum = 0;
        for (int i = start; i < end; i++) {
            largest = Math.max(largest, values[i]);
        }
        for (int i = start; i < end; i++) {
            double power = StrictMath.pow(values[i] / largest, exponent);
            values[i] = power < NEGLIGIBLE ? 0 : (float) power;
            sum += values[i];
        }
        for (int i = start; i < end; i++) {
            values[i] /= sum;
        }
    }

    @Override
    public void backward(Step step) {
        // The views move towards the target, never the target towards them.
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return outputRows;
    }
}
