package org.gnn4j.matrix;

import java.util.Arrays;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.kernel.Noise;
import org.gnn4j.kernel.SparseRows;

/**
 * Dropout on a sparse matrix, fused with its product. A few rows at a time are thinned into a buffer that stays in
 * cache, so the thinned matrix is never stored and the product skips what was dropped. Not thread-safe.
 */
public final class SparseDropout {
    private static final int BLOCK_ROWS = 64;
    private static final int BLOCK_ENTRIES = 2048;

    private final CsrMatrix source;
    private final int threshold;
    private final float scale;
    private final int[] rowKeys;
    private final int[] columnKeys;
    private final int capacity;
    private SparseRows[] buffers = {};

    /** What to do with the survivors of the rows from {@code first}, which are numbered from 0 in the buffer. */
    private interface BlockTask {
        void run(SparseRows survivors, int first, int rows);
    }

    /**
     * Prepares to drop each entry with probability {@code rate}, and to scale the others by {@code 1 / (1 - rate)}.
     * The keys are well-mixed bits. An entry's draw depends on the seed and its two keys alone, in either order, which
     * is how a matrix and its transpose agree.
     */
    public SparseDropout(CsrMatrix source, double rate, int[] rowKeys, int[] columnKeys) {
        int longest = BLOCK_ENTRIES;
        for (int row = 0; row < source.rows(); row++) {
            longest = Math.max(longest, source.rowEnd(row) - source.rowStart(row));
        }
        this.source = source;
        this.threshold = Noise.threshold(rate);
        this.scale = (float) (1 / (1 - rate));
        this.rowKeys = rowKeys;
        this.columnKeys = columnKeys;
        this.capacity = longest;
    }

    /** {@code out = dropout(source)·b}. */
    public void multiply(Workers workers, long seed, DenseMatrix b, DenseMatrix out) {
        Shapes.requireProduct(source, b, out);
        forBlocks(
                workers,
                seed,
                b.stride(),
                (survivors, first, rows) ->
                        Kernels.active().sparseRows(survivors, 0, rows, b.from(0), b.stride(), out.from(first)));
    }

    /** {@code out = dropout(source)}, zeros included. */
    public void copyTo(Workers workers, long seed, DenseMatrix out) {
        Shapes.requireSame("the output", out, source);
        forBlocks(
                workers,
                seed,
                0,
                (survivors, first, rows) ->
                        new CsrMatrix(rows, source.columns(), survivors).copyTo(out.rowRange(first, first + rows)));
    }

    private void forBlocks(Workers workers, long seed, int width, BlockTask task) {
        if (buffers.length < workers.threads()) {
            buffers = new SparseRows[workers.threads()];
            Arrays.setAll(
                    buffers,
                    seat -> new SparseRows(
                            new int[BLOCK_ROWS], new int[BLOCK_ROWS], new int[capacity], new float[capacity]));
        }
        // The keys are random already, so multiply-shift hashing is enough to draw afresh.
        long hash = Noise.key(seed, 0);
        SparseProduct.forRows(workers, source, 8 + width / 4, (from, to, seat) -> {
            for (int first = from, rows; first < to; first += rows) {
                rows = thin(
                        first, Math.min(to, first + BLOCK_ROWS), (int) hash | 1, (int) (hash >>> 32), buffers[seat]);
                task.run(buffers[seat], first, rows);
            }
        });
    }

    /** Thins as many of these rows as fit the buffer, and returns their count. */
    private int thin(int first, int limit, int multiplier, int increment, SparseRows buffer) {
        int next = 0, row = first;
        for (; row < limit && source.rowEnd(row) - source.rowStart(row) <= capacity - next; row++) {
            buffer.starts()[row - first] = next;
            next = thinRow(row, multiplier, increment, buffer, next);
            buffer.ends()[row - first] = next;
        }
        return row - first;
    }

    private int thinRow(int row, int multiplier, int increment, SparseRows buffer, int at) {
        int[] columns = source.entries.columns(), keptColumns = buffer.columns(), keys = columnKeys;
        float[] values = source.entries.values(), keptValues = buffer.values();
        int rowKey = rowKeys[row], below = threshold - 1, next = at;
        for (int p = source.rowStart(row), end = source.rowEnd(row); p < end; p++) {
            // Always write, and advance only for a survivor: a branch here could not be predicted.
            int column = columns[p];
            keptColumns[next] = column;
            keptValues[next] = scale * values[p];
            int draw = ((rowKey ^ keys[column]) * multiplier + increment) >>> (Integer.SIZE - Noise.BITS);
            next += (below - draw) >>> 31;
        }
        return next;
    }
}
