package org.gnn4j.matrix;

import org.gnn4j.kernel.Noise;
import org.gnn4j.kernel.SparseRows;

/**
 * Dropout on a sparse matrix, fused with its product. A few rows at a time are thinned into a buffer that stays in
 * cache, so the thinned matrix is never stored and the product skips what was dropped.
 *
 * @param keys well-mixed bits for each entry, on which its draw depends
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record SparseDropout(CsrMatrix source, int[] keys, double rate, long seed) {
    private static final int BLOCK_ROWS = 128;
    private static final int BLOCK_ENTRIES = 2048;

    /** What to do with the survivors of the rows from {@code first}, which are numbered from 0 in the block. */
    interface BlockTask {
        void run(SparseRows survivors, int first, int rows);
    }

    void forBlocks(Workers workers, int width, BlockTask task) {
        // The keys are random already, so multiply-shift hashing is enough to draw afresh.
        long hash = Noise.key(seed, 0);
        int[] starts = source.entries.starts(), ends = source.entries.ends();
        SparseProduct.forRows(workers, source, 4 + width / 4, (from, to, seat) -> {
            for (int first = from, end; first < to; first = end) {
                int start = starts[first], room = Math.max(BLOCK_ENTRIES, ends[first] - start);
                end = Math.min(to, first + BLOCK_ROWS);
                while (ends[end - 1] - start > room) {
                    end--;
                }
                SparseBlock block = workers.sparseBlock(seat, room);
                thin(block, start, ends[end - 1] - start, (int) hash | 1, (int) (hash >>> 32));
                for (int row = first; row < end; row++) {
                    block.rows.starts()[row - first] = block.counts[starts[row] - start];
                    block.rows.ends()[row - first] = block.counts[ends[row] - start];
                }
                task.run(block.rows, first, end - first);
            }
        });
    }

    /**
     * One loop for the whole block, and no branch in it: neither a row's end nor a coin could be predicted. It counts how
     * many entries survive before each.
     */
    private void thin(SparseBlock block, int start, int count, int multiplier, int increment) {
        int[] columns = source.entries.columns(), keptColumns = block.rows.columns(), before = block.counts;
        float[] values = source.withEveryValue().values(), keptValues = block.rows.values();
        float scale = (float) (1 / (1 - rate));
        int next = 0, below = Noise.threshold(rate) - 1;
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
