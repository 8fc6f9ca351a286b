package org.gnn4j.matrix;

import java.util.function.IntBinaryOperator;
import org.gnn4j.kernel.Noise;
import org.gnn4j.kernel.SparseRows;

/** Dropout on a sparse matrix, again and again. Dropped entries are left out, so products skip them. */
public final class SparseDropout {
    private final CsrMatrix source;
    private final int[] keys;
    private final CsrMatrix kept;

    /**
     * Prepares the draws.
     *
     * @param keyOf well-mixed bits for the entry at a row and column. Entries with the same key are dropped together,
     *     in any matrix, which is how a matrix and its transpose agree.
     */
    public SparseDropout(CsrMatrix source, IntBinaryOperator keyOf) {
        int span = source.span();
        this.source = source;
        this.keys = new int[span];
        for (int row = 0; row < source.rows(); row++) {
            for (int p = source.rowStart(row), end = source.rowEnd(row); p < end; p++) {
                keys[p] = keyOf.applyAsInt(row, source.columnAt(p));
            }
        }
        SparseRows entries =
                new SparseRows(source.entries.starts(), new int[source.rows()], new int[span], new float[span]);
        this.kept = new CsrMatrix(source.rows(), source.columns(), entries);
    }

    /** The entries that survive, scaled by {@code 1 / (1 - rate)}. The next draw overwrites the result. */
    public CsrMatrix draw(Workers workers, long seed, double rate) {
        // The keys are random already, so multiply-shift hashing is enough to draw afresh.
        long mixed = Noise.key(seed, 0);
        int multiplier = (int) mixed | 1, increment = (int) (mixed >>> 32);
        int threshold = Noise.threshold(rate);
        float scale = (float) (1 / (1 - rate));
        SparseProduct.forRows(workers, source, 0, (from, to) -> {
            for (int row = from; row < to; row++) {
                thin(row, multiplier, increment, threshold, scale);
            }
        });
        return kept;
    }

    private void thin(int row, int multiplier, int increment, int threshold, float scale) {
        int[] columns = source.entries.columns(), keptColumns = kept.entries.columns();
        float[] values = source.entries.values(), keptValues = kept.entries.values();
        int next = source.entries.starts()[row];
        for (int p = next, end = source.entries.ends()[row]; p < end; p++) {
            // Always write, and advance only for a survivor: a branch here could not be predicted.
            keptColumns[next] = columns[p];
            keptValues[next] = scale * values[p];
            int draw = (keys[p] * multiplier + increment) >>> (Integer.SIZE - Noise.BITS);
            next += (threshold - 1 - draw) >>> 31;
        }
        kept.entries.ends()[row] = next;
    }
}
