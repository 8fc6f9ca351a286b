package org.gnn4j.matrix;

import java.util.function.IntUnaryOperator;
import org.gnn4j.kernel.SparseRows;

/** Transposes a sparse matrix. Each thread counts the columns in a slice of the rows, and then files those entries. */
final class Transposition {
    /** With fewer entries for each, another thread is not worth waking. */
    private static final int LEAST_SLICE = 1 << 16;

    private Transposition() {}

    static CsrMatrix of(CsrMatrix matrix, Workers workers) {
        int columns = matrix.columns(),
                slices = Math.max(1, Math.min(workers.threads(), matrix.nonZeros() / Math.max(columns, LEAST_SLICE)));
        IntUnaryOperator firstRow = slice -> Workers.boundary(matrix.rows(), slice, slices);
        int[][] next = new int[slices][columns];
        workers.sideBySide(
                slices,
                slice ->
                        count(matrix.entries, firstRow.applyAsInt(slice), firstRow.applyAsInt(slice + 1), next[slice]));
        int[] starts = new int[columns + 1];
        for (int column = 0, total = 0; column < columns; starts[++column] = total) {
            for (int[] ofSlice : next) {
                int count = ofSlice[column];
                ofSlice[column] = total;
                total += count;
            }
        }
        SparseRows filed =
                new SparseRows(starts, next[slices - 1], new int[starts[columns]], new float[starts[columns]]);
        workers.sideBySide(
                slices,
                slice -> file(
                        matrix.entries,
                        firstRow.applyAsInt(slice),
                        firstRow.applyAsInt(slice + 1),
                        next[slice],
                        filed));
        return new CsrMatrix(/* rows= */ columns, /* columns= */ matrix.rows(), filed);
    }

    private static void count(SparseRows entries, int from, int to, int[] counts) {
        int[] columns = entries.columns();
        for (int row = from; row < to; row++) {
            for (int p = entries.starts()[row], end = entries.ends()[row]; p < end; p++) {
                counts[columns[p]]++;
            }
        }
    }

    private static void file(SparseRows entries, int from, int to, int[] next, SparseRows filed) {
        int[] columns = entries.columns(), newColumns = filed.columns();
        float[] values = entries.values(), newValues = filed.values();
        for (int row = from; row < to; row++) {
            for (int p = entries.starts()[row], end = entries.ends()[row]; p < end; p++) {
                int slot = next[columns[p]]++;
                newColumns[slot] = row;
                newValues[slot] = values == null ? 1 : values[p];
            }
        }
    }
}
