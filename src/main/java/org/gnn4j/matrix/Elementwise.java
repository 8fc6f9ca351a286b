package org.gnn4j.matrix;

import java.util.Objects;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.kernel.Noise;

/** Work on each entry of a dense matrix. The output may be one of the inputs. */
public final class Elementwise {
    private static final Kernels KERNELS = Kernels.active();

    /** A kernel call for a single row costs about as much as this many floats. */
    static final int ROW_COST = 16;

    private static final int REPEATS = 16;

    private Elementwise() {}

    /** {@code out = a·x + b·y}, where a {@code y} of one row stands for every row. */
    public static void combine(Workers workers, float a, DenseMatrix x, float b, DenseMatrix y, DenseMatrix out) {
        forRuns(
                workers,
                x,
                y,
                out,
                (xAt, second, yAt, outAt, length) ->
                        KERNELS.combine(a, x.values(), xAt, b, second, yAt, out.values(), outAt, length));
    }

    /** {@code out = factor·x}. */
    public static void scale(Workers workers, float factor, DenseMatrix x, DenseMatrix out) {
        combine(workers, factor, x, 0, x, out);
    }

    /** {@code out = x ⊙ y}, where a {@code y} of one row stands for every row. */
    public static void multiply(Workers workers, DenseMatrix x, DenseMatrix y, DenseMatrix out) {
        forRuns(
                workers,
                x,
                y,
                out,
                (xAt, second, yAt, outAt, length) ->
                        KERNELS.multiply(x.values(), xAt, second, yAt, out.values(), outAt, length));
    }

    /** {@code out = max(x, 0)}. */
    public static void relu(Workers workers, DenseMatrix x, DenseMatrix out) {
        gate(workers, 1, x, x, out);
    }

    /** {@code out = scale·x} where {@code gate > 0}, else 0.  */
    public static void gate(Workers workers, float scale, DenseMatrix x, DenseMatrix gate, DenseMatrix out) {
        forRuns(
                workers,
                x,
                gate,
                out,
                (xAt, second, gateAt, outAt, length) ->
                        KERNELS.gate(scale, x.values(), xAt, second, gateAt, out.values(), outAt, length));
    }

    /**
     * Zeroes each entry with probability {@code rate} and scales the others by {@code 1 / (1 - rate)}. An entry's draw
     * depends on the seed, its column and its row's key.
     */
    public static void dropout(Workers workers, long seed, int[] rowKeys, double rate, DenseMatrix x, DenseMatrix out) {
        dropout(workers, seed, rowKeys, rate, false, x, out);
    }

    /** {@link #relu} and then {@link #dropout}, in one pass over memory. */
    public static void reluDropout(
            Workers workers, long seed, int[] rowKeys, double rate, DenseMatrix x, DenseMatrix out) {
        dropout(workers, seed, rowKeys, rate, true, x, out);
    }

    private static void dropout(
            Workers workers, long seed, int[] rowKeys, double rate, boolean relu, DenseMatrix x, DenseMatrix out) {
        Shapes.requireSame("the output", out, x);
        int threshold = Noise.threshold(rate);
        float scale = (float) (1 / (1 - rate));
        workers.forRows(x.rows(), 2 * x.rowCost() + ROW_COST, (from, to) -> {
            for (int row = from; row < to; row++) {
                int key = (int) Noise.key(seed, rowKeys[row]);
                KERNELS.dropout(
                        key, threshold, scale, x.values(), x.offset(row), out.values(), out.offset(row), x.stride());
            }
            if (relu) {
                float[] y = out.values();
                int at = out.offset(from);
                KERNELS.gate(1, y, at, y, at, y, at, (to - from) * out.stride());
            }
        });
    }

    /** {@code out = x}. */
    public static void copy(Workers workers, DenseMatrix x, DenseMatrix out) {
        forRuns(
                workers,
                x,
                x,
                out,
                (xAt, same, sameAt, outAt, length) -> System.arraycopy(x.values(), xAt, out.values(), outAt, length));
    }

    /** {@code x = scale·(x + xᵀ)}, in place. */
    public static void addTransposed(Workers workers, float scale, DenseMatrix x) {
        Shapes.require("the matrix", x, x.columns(), x.columns());
        float[] values = x.values();
        workers.forRows(x.rows(), 4 * x.rowCost(), (from, to) -> {
            for (int column = 0; column < to; column++) {
                for (int row = Math.max(from, column); row < to; row++) {
                    int below = x.offset(row) + column, above = x.offset(column) + row;
                    float sum = scale * (values[below] + values[above]);
                    values[below] = sum;
                    values[above] = sum;
                }
            }
        });
    }

    /** A kernel on floats that follow each other in all three matrices. */
    private interface Run {
        void apply(int xAt, float[] second, int secondAt, int outAt, int length);
    }

    private static void forRuns(Workers workers, DenseMatrix x, DenseMatrix y, DenseMatrix out, Run run) {
        boolean repeatsY = y.rows() == 1;
        Shapes.require("the second operand", y, repeatsY ? 1 : x.rows(), x.columns());
        Shapes.requireSame("the output", out, x);
        // Copies of a repeated row let one call serve several rows.
        boolean copiesY = repeatsY && x.rows() >= REPEATS * REPEATS;
        DenseMatrix second = copiesY ? workers.shared(REPEATS, y.columns()) : y;
        for (int row = 0; copiesY && row < REPEATS; row++) {
            System.arraycopy(y.values(), y.offset(0), second.values(), second.offset(row), y.stride());
        }
        workers.forRows(x.rows(), x.rowCost() + (repeatsY ? ROW_COST : 0), (from, to) -> {
            int step = repeatsY ? second.rows() : to - from;
            for (int row = from; row < to; row += step) {
                run.apply(
                        x.offset(row),
                        second.values(),
                        second.offset(repeatsY ? 0 : row),
                        out.offset(row),
                        Math.min(step, to - row) * x.stride());
            }
        });
    }

    /** Writes out, zeros included, the matrix that {@link Products#multiplyWithDropout} multiplies. */
    public static void dropout(Workers workers, long seed, int[] keys, double rate, CsrMatrix x, DenseMatrix out) {
        Shapes.requireSame("the output", out, x);
        new SparseDropout(x, keys, rate, seed)
                .forBlocks(
                        workers,
                        0,
                        (survivors, first, rows) ->
                                new CsrMatrix(rows, x.columns(), survivors).copyTo(out.rowRange(first, first + rows)));
    }

    /** Row {@code i} of {@code out} becomes row {@code rows[i]} of {@code x}. */
    public static void gather(Workers workers, DenseMatrix x, int[] rows, DenseMatrix out) {
        Shapes.require("the output", out, out.rows(), x.columns());
        workers.forRows(out.rows(), out.rowCost() + ROW_COST, (from, to) -> {
            for (int row = from; row < to; row++) {
                System.arraycopy(
                        x.values(),
                        x.offset(Objects.checkIndex(rows[row], x.rows())),
                        out.values(),
                        out.offset(row),
                        out.stride());
            }
        });
    }

    /** Adds row {@code i} of {@code x} to row {@code rows[i]} of {@code sum}. The rows must differ. */
    public static void scatter(Workers workers, DenseMatrix x, int[] rows, DenseMatrix sum) {
        Shapes.require("the sum", sum, sum.rows(), x.columns());
        workers.forRows(x.rows(), x.rowCost() + ROW_COST, (from, to) -> {
            for (int row = from; row < to; row++) {
                int at = sum.offset(Objects.checkIndex(rows[row], sum.rows()));
                KERNELS.combine(1, sum.values(), at, 1, x.values(), x.offset(row), sum.values(), at, x.stride());
            }
        });
    }

    /** Gives each matrix the other's values. */
    public static void swap(Workers workers, DenseMatrix x, DenseMatrix y) {
        float[] one = x.values(), other = y.values();
        forRuns(workers, x, x, y, (xAt, same, sameAt, yAt, length) -> {
            for (int i = 0; i < length; i++) {
                float kept = one[xAt + i];
                one[xAt + i] = other[yAt + i];
                other[yAt + i] = kept;
            }
        });
    }

    /** Row {@code i} of {@code out} becomes that of {@code x}, times {@code scales[first + i]}. */
    public static void scaleRows(Workers workers, float[] scales, int first, DenseMatrix x, DenseMatrix out) {
        Shapes.requireSame("the output", out, x);
        workers.forRows(x.rows(), x.rowCost() + ROW_COST, (from, to) -> {
            for (int row = from; row < to; row++) {
                KERNELS.combine(
                        scales[first + row],
                        x.values(),
                        x.offset(row),
                        0,
                        x.values(),
                        x.offset(row),
                        out.values(),
                        out.offset(row),
                        x.stride());
            }
        });
    }
}
