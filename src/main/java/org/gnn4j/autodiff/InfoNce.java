package org.gnn4j.autodiff;

import org.gnn4j.kernel.Exponential;
import org.gnn4j.matrix.Buffers.Growth;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Products;
import org.gnn4j.matrix.Workers;

/**
 * The contrastive loss between two views of N nodes. Among the 2N rows of both, each must pick out its twin in the other
 * view from all rows but itself. Each pass takes a matrix of 2N × 2N floats.
 *
 * <pre>
 * E(i,j) = exp(cos(i, j) / τ)
 * loss   = mean over i of -ln(E(i, twin) / Σ(j≠i) E(i,j))
 * </pre>
 */
final class InfoNce implements Operation {

    private final float sharpness;
    private final int nodes;

    /** For each row, {@code 1 / Σ(j≠i) E(i,j)}. */
    private final float[] inverseSums;

    /** The gradient of both views but for a factor. It is found on the way forward, while {@code E} is at hand. */
    private final DenseMatrix slopes;

    InfoNce(double temperature, int nodes, int width) {
        this.sharpness = (float) (1 / temperature);
        this.nodes = nodes;
        this.inverseSums = new float[2 * nodes];
        this.slopes = DenseMatrix.zeros(2 * nodes, width);
    }

    @Override
    public void forward(Step step) {
        Workers workers = step.workers();
        int rows = 2 * nodes;
        DenseMatrix both = step.scratch(rows, slopes.columns(), Growth.ROWS);
        DenseMatrix pairs = step.scratch(rows, rows, Growth.ROWS_AND_COLUMNS);
        for (int view = 0; view < 2; view++) {
            Elementwise.copy(workers, step.peek(view), rowsOf(view, both));
        }
        Products.multiplyByTransposed(workers, both, both, pairs);
        double total = workers.sumRows(rows, 16 * rows, (from, to) -> {
            double sum = 0;
            for (int row = from; row < to; row++) {
                sum += exponentiate(pairs, row);
            }
            return sum;
        });
        step.output().set(0, 0, (float) (total / rows));

        if (step.needsGradient(0) || step.needsGradient(1)) {
            workers.forRows(rows, 2 * rows, (from, to) -> {
                for (int row = from; row < to; row++) {
                    differentiate(pairs, row);
                }
            });
            Products.multiply(workers, pairs, both, slopes);
        }
    }

    /** Turns a row of cosines into {@code E}, scaled so that none is above 1, and returns that row's loss. */
    private double exponentiate(DenseMatrix pairs, int row) {
        float twin = sharpness * (pairs.get(row, twin(row)) - 1);
        float[] values = pairs.values();
        int start = pairs.offset(row), end = start + pairs.columns();
        for (int i = start; i < end; i++) {
            values[i] = Exponential.ofNonPositive(sharpness * (values[i] - 1));
        }
        pairs.set(row, row, 0);
        double sum = 0;
        for (int i = start; i < end; i++) {
            sum += values[i];
        }
        inverseSums[row] = (float) (1 / sum);
        return Math.log(sum) - twin;
    }

    /** Turns a row of {@code E} into the slopes of its exponents. Each pair stands in the losses of both its rows. */
    private void differentiate(DenseMatrix pairs, int row) {
        float[] values = pairs.values();
        float own = inverseSums[row];
        for (int column = 0, start = pairs.offset(row); column < inverseSums.length; column++) {
            values[start + column] *= own + inverseSums[column];
        }
        pairs.add(row, twin(row), -2);
    }

    @Override
    public void backward(Step step) {
        float factor = step.outputGradient().get(0, 0) * sharpness / (2 * nodes);
        for (int view = 0; view < 2; view++) {
            step.addGradient(view, factor, rowsOf(view, slopes));
        }
    }

    private int twin(int row) {
        return (row + nodes) % (2 * nodes);
    }

    private DenseMatrix rowsOf(int view, DenseMatrix both) {
        return both.rowRange(view * nodes, (view + 1) * nodes);
    }
}
