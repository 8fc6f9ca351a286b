package org.gnn4j.autodiff;

import java.util.Arrays;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.matrix.DenseMatrix;

/** Each row as probabilities. */
record Softmax() implements RowWise {
    /** {@code log Σ exp(x)} over one row, without overflow. A float would round the logarithm away beside large logits. */
    static double normaliser(DenseMatrix x, int row, float[] scratch) {
        float[] values = x.values();
        int start = x.offset(row), end = start + x.columns();
        float largest = values[start], sum = 0;
        for (int i = start + 1; i < end; i++) {
            largest = values[i] > largest ? values[i] : largest;
        }
        for (int i = 0; i < x.stride(); i++) {
            scratch[i] = values[start + i] - largest;
        }
        Arrays.fill(scratch, x.columns(), x.stride(), 0);
        Kernels.active().exponential(scratch, 0, x.stride());
        for (int i = 0; i < x.columns(); i++) {
            sum += scratch[i];
        }
        return largest + Math.log(sum);
    }

    /** Overwrites one row of {@code out}, padding included, with {@code scale} times the probabilities. */
    static void write(DenseMatrix x, int row, double normaliser, float scale, DenseMatrix out) {
        float[] values = x.values(), target = out.values();
        int from = x.offset(row), to = out.offset(row);
        for (int i = 0; i < x.columns(); i++) {
            target[to + i] = (float) (values[from + i] - normaliser);
        }
        Arrays.fill(target, to + x.columns(), to + out.stride(), 0);
        Kernels.active().exponential(target, to, out.stride());
        Arrays.fill(target, to + x.columns(), to + out.stride(), 0);
        Kernels.active().combine(scale, target, to, 0, target, to, target, to, out.stride());
    }

    @Override
    public void forward(Step step) {
        DenseMatrix x = step.peek(0), y = step.overFirstInput();
        step.workers().forRows(y.rows(), 32 * y.rowCost(), (from, to) -> {
            float[] scratch = new float[x.stride()];
            for (int row = from; row < to; row++) {
                write(x, row, normaliser(x, row, scratch), 1, y);
            }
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
