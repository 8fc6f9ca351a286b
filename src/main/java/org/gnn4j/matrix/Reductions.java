package org.gnn4j.matrix;

import org.gnn4j.kernel.Kernels;

/** Sums over a matrix. Each adds in an order that the shapes and the padding fix, whatever the number of threads. */
public final class Reductions {
    private static final int MAX_SLICES = 64;

    private static final int RUNNING_SUMS = 8;

    private Reductions() {}

    /** {@code Σ x ⊙ y}. */
    public static double dot(Workers workers, DenseMatrix x, DenseMatrix y) {
        Shapes.requireSame("the second operand", y, x);
        return workers.sumRows(
                x.rows(),
                x.rowCost(),
                Workers.parts(x.rows(), x.stride()),
                (from, to) -> Kernels.active()
                        .dot(x.values(), x.offset(from), y.values(), y.offset(from), (to - from) * x.stride()));
    }

    /** Writes the sum of all rows to {@code out}, which has one row. */
    public static void columnSums(Workers workers, DenseMatrix x, DenseMatrix out) {
        Shapes.require("the output", out, 1, x.columns());
        int slices = (int) Math.min(MAX_SLICES, 1 + (long) x.rows() * x.stride() / Workers.GRAIN);
        // Several running sums for each slice, so that no row waits for the one before it.
        int height = x.rows() < RUNNING_SUMS * RUNNING_SUMS ? 1 : RUNNING_SUMS;
        DenseMatrix partials = workers.shared(slices * height, x.columns());
        partials.clear();
        workers.run((long) x.rows() * (x.rowCost() + Elementwise.ROW_COST), slices, (slice, seat) -> {
            int end = Workers.boundary(x.rows(), slice + 1, slices);
            for (int row = Workers.boundary(x.rows(), slice, slices); row < end; row += height) {
                addRows(x, row, partials, slice * height, Math.min(height, end - row));
            }
        });
        sumStacked(workers, partials, out);
    }

    /**
     * Adds up the matrices of {@code out}'s shape that stand one below the other in {@code stack}. It is not counted as
     * work: it is little, and their number depends on the padding.
     */
    static void sumStacked(Workers workers, DenseMatrix stack, DenseMatrix out) {
        int height = out.rows();
        workers.shareRows(height, stack.rows() / Math.max(1, height) * out.stride(), (from, to) -> {
            System.arraycopy(
                    stack.values(), stack.offset(from), out.values(), out.offset(from), (to - from) * out.stride());
            for (int top = height; top < stack.rows(); top += height) {
                addRows(stack, top + from, out, from, to - from);
            }
        });
    }

    private static void addRows(DenseMatrix x, int xRow, DenseMatrix sum, int sumRow, int rows) {
        int at = sum.offset(sumRow);
        Kernels.active()
                .combine(1, x.values(), x.offset(xRow), 1, sum.values(), at, sum.values(), at, rows * sum.stride());
    }
}
