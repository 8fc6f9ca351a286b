package org.gnn4j.matrix;

import org.gnn4j.kernel.Kernels;
import org.gnn4j.kernel.Rows;

/** Sparse × dense, with the rows shared out by their non-zeros: a few hubs hold most edges of a real graph. */
final class SparseProduct {
    /** Starting a row, with its mispredicted loop exit, costs about as much as this many entries. */
    private static final int ROW_COST = 4;

    /** Reading an entry costs about as much as this many floats. */
    private static final int ENTRY_COST = 8;

    private static final int ENOUGH_PARTS = 32;

    interface RowTask {
        void run(int from, int to, int seat);
    }

    private SparseProduct() {}

    static void multiply(Workers workers, CsrMatrix a, DenseMatrix b, DenseMatrix out) {
        if (StripedProduct.pays(a, b)) {
            StripedProduct.multiply(workers, a, b, out);
            return;
        }
        Rows dense = b.from(0);
        forRows(
                workers,
                a,
                b.rowCost() / 2,
                (from, to, seat) ->
                        Kernels.active().sparseRows(a.withEveryValue(), from, to, dense, b.stride(), out.from(from)));
    }

    /** Covers the rows with ranges of equal work, given the floats that each entry touches. */
    static void forRows(Workers workers, CsrMatrix a, int floatsPerEntry, RowTask task) {
        long work = workBefore(a, a.rows());
        long cost = cost(a, floatsPerEntry);
        // Past a few dozen parts, finding their ends costs more than the better balance saves.
        int parts = (int)
                Math.min(Math.min(a.rows(), 1 + cost / Workers.GRAIN), ENOUGH_PARTS + cost / (16L * Workers.GRAIN));
        workers.run(
                cost,
                parts,
                (part, seat) -> task.run(rowAt(a, work * part / parts), rowAt(a, work * (part + 1) / parts), seat));
    }

    /** The work of visiting every entry, in floats streamed. */
    static long cost(CsrMatrix a, int floatsPerEntry) {
        return workBefore(a, a.rows()) * (ENTRY_COST + floatsPerEntry) / 2;
    }

    private static long workBefore(CsrMatrix a, int row) {
        return a.entries.starts()[row] + (long) ROW_COST * row;
    }

    /** The first row that has at least this much work before it. */
    private static int rowAt(CsrMatrix a, long work) {
        int low = 0, high = a.rows();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (workBefore(a, middle) < work) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
