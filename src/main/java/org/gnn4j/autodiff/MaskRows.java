package org.gnn4j.autodiff;

import java.util.Arrays;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.DenseMatrix;

/** Zeroes whole rows at random, and leaves the others as they are. */
record MaskRows(float rate) implements RowWise {
    @Override
    public void forward(Step step) {
        mask(step, step.seed(), rate, step.peek(0), step.overFirstInput());
    }

    @Override
    public void backward(Step step) {
        mask(step, step.seed(), rate, step.outputGradient(), step.outputGradient());
        step.giveGradient(0, step.outputGradient());
    }

    static void mask(Step step, long seed, float rate, DenseMatrix x, DenseMatrix out) {
        int[] keys = step.nodes();
        step.workers().forRows(x.rows(), x.rowCost(), (from, to) -> {
            for (int row = from; row < to; row++) {
                if (Noise.uniform(Noise.key(seed, keys[row])) < rate) {
                    Arrays.fill(out.values(), out.offset(row), out.offset(row + 1), 0);
                } else {
                    System.arraycopy(x.values(), x.offset(row), out.values(), out.offset(row), x.stride());
                }
            }
        });
    }

    @Override
    public boolean isRandom() {
        return true;
    }
}
