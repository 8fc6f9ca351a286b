package org.gnn4j.matrix;

import java.util.Arrays;
import org.gnn4j.kernel.Kernels;

/** Layer normalisation and its gradient. A few rows at a time are summed, and then rewritten while they are in the first cache. */
public final class RowNormalisation {
    private static final Kernels KERNELS = Kernels.active();
    private static final int BLOCK_ROWS = 32;

    /** Sets a row's factors for {@link Kernels#combineRows}, given the two means of {@link Kernels#rowSums}. */
    private interface Rule {
        void set(int row, float mean, float meanProduct, float[] factors, int at);
    }

    private RowNormalisation() {}

    /** {@code out = (x - mean) / √(variance + epsilon)} in each row. It notes each row's inverse deviation. */
    public static void apply(Workers workers, float epsilon, DenseMatrix x, DenseMatrix out, float[] inverses) {
        forBlocks(workers, x, x, true, out, (row, mean, meanSquare, factors, at) -> {
            inverses[row] = 1 / (float) Math.sqrt(meanSquare - mean * mean + epsilon);
            factors[at] = inverses[row];
            factors[at + 2] = mean + x.values()[x.offset(row)];
        });
    }

    /** Turns the gradient of the output {@code y} into that of the input, in place. */
    public static void passBack(Workers workers, DenseMatrix y, float[] inverses, DenseMatrix gradient) {
        forBlocks(workers, gradient, y, false, gradient, (row, mean, along, factors, at) -> {
            factors[at] = inverses[row];
            factors[at + 1] = -inverses[row] * along;
            factors[at + 2] = mean;
        });
    }

    private static void forBlocks(
            Workers workers, DenseMatrix x, DenseMatrix y, boolean centres, DenseMatrix out, Rule rule) {
        Shapes.requireSame("the second operand", y, x);
        Shapes.requireSame("the output", out, x);
        int lanes = KERNELS.lanes();
        float[] ones = new float[x.stride()];
        Arrays.fill(ones, 0, x.columns(), 1);
        float share = 1f / x.columns();
        int rowCost = 2 * x.rowCost() + Elementwise.ROW_COST, parts = Workers.parts(x.rows(), rowCost);
        workers.run((long) x.rows() * rowCost, parts, (part, seat) -> {
            int from = Workers.boundary(x.rows(), part, parts), to = Workers.boundary(x.rows(), part + 1, parts);
            float[] sums = workers.scratch(seat, (2 * BLOCK_ROWS + 1) * lanes).values(),
                    factors = new float[3 * BLOCK_ROWS];
            for (int first = from; first < to; first += BLOCK_ROWS) {
                int rows = Math.min(BLOCK_ROWS, to - first);
                KERNELS.rowSums(x.from(first), y.from(first), rows, ones, centres, sums);
                // Folding in halves leaves each vector's total in its first lane.
                for (int half = lanes / 2; half > 0; half /= 2) {
                    KERNELS.combine(1, sums, 0, 1, sums, half, sums, 0, 2 * rows * lanes);
                }
                for (int i = 0; i < rows; i++) {
                    rule.set(first + i, share * sums[2 * i * lanes], share * sums[(2 * i + 1) * lanes], factors, 3 * i);
                }
                KERNELS.combineRows(x.from(first), y.from(first), rows, ones, factors, out.from(first));
            }
        });
    }
}
