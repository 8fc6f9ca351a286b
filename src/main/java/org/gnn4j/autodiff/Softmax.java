package org.gnn4j.autodiff;

import java.util.Arrays;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.matrix.DenseMatrix;

/** Each row as probabilities. */
final class Softmax implements RowWise {
    private double[] normalisers = {};

    /** Notes {@code log Σ exp(x)} for each of these rows. */
    static void normalisers(DenseMatrix x, int from, int to, DenseMatrix scratch, double[] normalisers) {
        float[] values = x.values();
        for (int row = from; row < to; row++) {
            float largest = values[x.offset(row)];
            for (int i = x.offset(row) + 1; i < x.offset(row) + x.columns(); i++) {
                largest = values[i] > largest ? values[i] : largest;
            }
            normalisers[row] = largest;
        }
        exponentials(x, from, to, normalisers, scratch);
        for (int row = from; row < to; row++) {
            float sum = 0;
            for (int i = scratch.offset(row); i < scratch.offset(row) + x.columns(); i++) {
                sum += scratch.values()[i];
            }
            normalisers[row] += Math.log(sum);
        }
    }

    /** {@code out = exp(x - shift)} in these rows, each with its own shift. */
    static void exponentials(DenseMatrix x, int from, int to, double[] shifts, DenseMatrix out) {
        float[] values = x.values(), target = out.values();
        for (int row = from; row < to; row++) {
            int source = x.offset(row), start = out.offset(row);
            for (int i = 0; i < x.columns(); i++) {
                target[start + i] = (float) (values[source + i] - shifts[row]);
            }
            // What a buffer held before could be denormal, and slow.
            Arrays.fill(target, start + x.columns(), start + out.stride(), 0);
        }
        Kernels.active().exponential(target, out.offset(from), (to - from) * out.stride());
        for (int row = from; row < to; row++) {
            Arrays.fill(target, out.offset(row) + out.columns(), out.offset(row + 1), 0);
        }
    }

    @Override
    public void forward(Step step) {
        DenseMatrix x = step.peek(0), y = step.fresh();
        normalisers = normalisers.length < y.rows() ? new double[y.rows()] : normalisers;
        step.workers().forRows(y.rows(), 32 * y.rowCost(), (from, to) -> {
            normalisers(x, from, to, y, normalisers);
            exponentials(x, from, to, normalisers, y);
        });
        step.keepOutput();
    }

    @Override
    public void backward(Step step) {
        DenseMatrix y = step.output(), dY = step.outputGradient(), dX = step.inputGradient(0);
        for (int row = 0; row < y.rows(); row++) {
            float expected = 0;
            for (int column = 0; column < y.columns(); column++) {
                expected += y.get(row, column) * dY.get(row, column);
            }
            for (int column = 0; column < y.columns(); column++) {
                dX.add(row, column, y.get(row, column) * (dY.get(row, column) - expected));
            }
        }
    }
}
