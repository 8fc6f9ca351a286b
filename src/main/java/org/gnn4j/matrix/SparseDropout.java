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
    private static final int BLOCK_ROWS = 128;
    private static final int BLOCK_ENTRIES = 2048;

    private final CsrMatrix source;
    private final int threshold;
    private final float scale;
    private final int[] keys;
    private final int capacity;
    private Buffer[] buffers = {};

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
        this.keys = new int[source.span()];
        int longest = BLOCK_ENTRIES;
        for (int row = 0; row < source.rows(); row++) {
            longest = Math.max(longest, source.rowEnd(row) - source.rowStart(row));
            for (int p = source.rowStart(row), end = source.rowEnd(row); p < end; p++) {
                keys[p] = rowKeys[row] ^ columnKeys[source.columnAt(p)];
            }
        }
        this.source = source;
        this.threshold = Noise.threshold(rate);
        this.scale = (float) (1 / (1 - rate));
        this.capacity = longest;
    }

    /** {@code out = dropout(source)·b}. */
    public void multiply(Workers workers, long seed, DenseMatrix b, DenseMatrix out) {
        Shapes.requireProduct(source, b, out);
        forBlocks(
                workers,
                seed,
                b.rowCost(),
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
            buffers = new Buffer[workers.threads()];
            Arrays.setAll(buffers, seat -> new Buffer());
        }
        // The keys are random already, so multiply-shift hashing is enough to draw afresh.
        long hash = Noise.key(seed, 0);
        SparseProduct.forRows(workers, source, 4 + width / 4, (from, to, seat) -> {
            for (int first = from, rows; first < to; first += rows) {
                rows = buffers[seat].fill(first, Math.min(to, first + BLOCK_ROWS), hash);
                task.run(buffers[seat].survivors, first, rows);
            }
        });
    }

    private final class Buffer {
        final SparseRows survivors =
                new SparseRows(new int[BLOCK_ROWS], new int[BLOCK_ROWS], new int[capacity], new float[capacity]);

        /** For each entry of the block, how many survived before it. */
        private final int[] before = new int[capacity + 1];

        /** Thins as many of these rows as fit, and returns their count. */
        int fill(int first, int limit, long hash) {
            int[] starts = source.entries.starts(), ends = source.entries.ends();
            int start = starts[first], end = limit;
            while (ends[end - 1] - start > capacity) {
                end--;
            }
            thin(start, ends[end - 1] - start, (int) hash | 1, (int) (hash >>> 32));
            for (int row = first; row < end; row++) {
                survivors.starts()[row - first] = before[starts[row] - start];
                survivors.ends()[row - first] = before[ends[row] - start];
            }
            return end - first;
        }

        /** One loop for the whole block, and no branch in it: neither a row's end nor a coin could be predicted. */
        private void thin(int start, int count, int multiplier, int increment) {
            int[] columns = source.entries.columns(), keptColumns = survivors.columns();
            float[] values = source.withEveryValue().values(), keptValues = survivors.values();
            int next = 0, below = threshold - 1;
            for (int i = 0; i < count; i++) {
                before[i] = next;
                keptColumns[next] = columns[start + i];
                keptValues[next] = scale * values[start + i];
                int draw = (keys[start + i] * multiplier + increment) >>> (Integer.SIZE - Noise.BITS);
                next += (below - draw) >>> 31;
            }
            before[count] = next;
        }
    }
}
