package org.gnn4j.graph.encode;

import java.util.Arrays;

/**
 * Files entries under their rows, keeping their order within each row. Writing each straight to its place would miss the
 * cache every time, so they go first to the band of rows that they belong to, and each band is then sorted in cache.
 */
public final class RowScatter {
    private static final int BAND_BITS = 12;
    private static final int BAND_ROWS = 1 << BAND_BITS;

    public final int[] columns;

    /** Beside {@code columns}; null if no weights are kept. */
    public final float[] weights;

    private final int[] starts;
    private final int[] nextInBand;
    private final short[] rowInBand;

    /** Takes up to as many entries for each row as {@code starts}, which has one more element than rows, says. */
    public RowScatter(int[] starts, boolean weighted) {
        int rows = starts.length - 1;
        this.starts = starts;
        this.columns = new int[starts[rows]];
        this.weights = weighted ? new float[columns.length] : null;
        this.rowInBand = new short[columns.length];
        this.nextInBand = new int[(rows + BAND_ROWS - 1) >>> BAND_BITS];
        for (int band = 0; band < nextInBand.length; band++) {
            nextInBand[band] = starts[band << BAND_BITS];
        }
    }

    /** Turns the count of each row's entries, held one place after that row, into where each row starts. */
    public static void countsToStarts(int[] counts) {
        for (int row = 1; row < counts.length; row++) {
            if (counts[row] > RowWriter.MOST_ENTRIES - counts[row - 1]) {
                throw new IllegalArgumentException("twice the edges plus the nodes come to more than the "
                        + RowWriter.MOST_ENTRIES + " entries that one array holds");
            }
            counts[row] += counts[row - 1];
        }
    }

    public void add(int row, int column, float weight) {
        int slot = nextInBand[row >>> BAND_BITS]++;
        rowInBand[slot] = (short) (row & (BAND_ROWS - 1));
        columns[slot] = column;
        if (weights != null) {
            weights[slot] = weight;
        }
    }

    /** Call it once, after the last entry. Returns where each row's entries end. */
    public int[] finish() {
        int[] ends = Arrays.copyOf(starts, starts.length - 1);
        for (int band = 0; band < nextInBand.length; band++) {
            sort(ends, band << BAND_BITS, nextInBand[band]);
        }
        return ends;
    }

    private void sort(int[] nextInRow, int firstRow, int end) {
        int start = starts[firstRow];
        int[] unsorted = Arrays.copyOfRange(columns, start, end);
        float[] unsortedWeights = weights == null ? null : Arrays.copyOfRange(weights, start, end);
        for (int i = 0; i < unsorted.length; i++) {
            int slot = nextInRow[firstRow + rowInBand[start + i]]++;
            columns[slot] = unsorted[i];
            if (weights != null) {
                weights[slot] = unsortedWeights[i];
            }
        }
    }
}
