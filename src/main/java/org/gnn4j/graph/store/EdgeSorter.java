package org.gnn4j.graph.store;

import java.util.Arrays;
import org.gnn4j.graph.encode.Parts;
import org.gnn4j.graph.encode.RowScatter;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Workers;

/**
 * Makes the symmetric CSR matrix of a list of edges, without loops and repeats, in linear time.
 *
 * <p>Writing each entry straight to its row would miss the cache every time. So it goes first to its band of rows, as one
 * int that holds its row in the band above its column. Each band is then sorted in cache, and ends in the same array.
 */
public final class EdgeSorter {
    /** A band has about this many entries, so that it fits the second cache twice. */
    private static final int BAND_ENTRIES = 1 << 16;

    private static final int PARTS_FOR_THREAD = 16;

    /** With fewer edges for each, another thread is not worth starting. */
    private static final int LEAST_SLICE = 1 << 16;

    /** Repeats leave room unused. Up to one part in this many, that costs less than a copy would. */
    private static final int MOST_UNUSED = 64;

    private final EdgeList list;
    private final int nodeCount;
    private final int columnBits;
    private final int bandBits;
    private final int bands;
    private final int[] bandStarts;

    /** Until the bands are joined, each row's length, one place after the row. */
    private final int[] rowStarts;

    private int[] entries;

    /** Beside {@code entries}; null if the list has none. */
    public float[] weights;

    /** The edges from a node to itself. */
    public int loops;

    /** A list with weights must have no repeats. */
    public EdgeSorter(EdgeList list, int nodeCount) {
        this.list = list;
        this.nodeCount = nodeCount;
        this.columnBits = bitsFor(nodeCount);
        long rowsInBand = Math.min(nodeCount, (long) BAND_ENTRIES * nodeCount / (2L * list.size() + 1));
        this.bandBits = Math.min(Integer.SIZE - columnBits, bitsFor((int) rowsInBand + 1) - 1);
        this.bands = ((nodeCount - 1) >>> bandBits) + 1;
        this.bandStarts = new int[bands + 1];
        this.rowStarts = new int[nodeCount + 1];
    }

    /** The bits that the numbers below {@code count} need, and at least one. */
    private static int bitsFor(int count) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, count - 1));
    }

    public CsrMatrix sort(Workers allowed) {
        int edges = list.size(),
                slices = Math.max(1, Math.min(allowed.threads(), edges / Math.max(bands, LEAST_SLICE)));
        Workers workers = slices == 1 ? Workers.serial() : allowed;
        int[][] next = new int[slices][];
        Parts.each(
                workers,
                slices,
                slice -> next[slice] = count(cut(edges, slice, slices), cut(edges, slice + 1, slices)));
        int total = 0;
        for (int band = 0; band < bands; band++) {
            for (int[] ofSlice : next) {
                int count = ofSlice[band];
                ofSlice[band] = total;
                total += count;
            }
            bandStarts[band + 1] = total;
        }
        loops = edges - total / 2;
        entries = new int[total];
        weights = list.isWeighted() ? new float[total] : null;
        Parts.each(
                workers, slices, slice -> file(cut(edges, slice, slices), cut(edges, slice + 1, slices), next[slice]));
        int parts = Math.min(bands, slices * PARTS_FOR_THREAD);
        Parts.each(workers, parts, part -> sortBands(cut(bands, part, parts), cut(bands, part + 1, parts)));
        joinBands();
        return CsrMatrix.unchecked(nodeCount, nodeCount, rowStarts, entries, weights);
    }

    private static int cut(int count, int part, int parts) {
        return (int) ((long) count * part / parts);
    }

    /** Returns how many entries these edges give each band. */
    private int[] count(int from, int to) {
        int[] counts = new int[bands];
        for (int edge = from; edge < to; edge++) {
            int source = list.source(edge), target = list.target(edge);
            if (!list.joinsNodes(edge, nodeCount)) {
                throw list.firstStray(nodeCount);
            }
            if (source != target) {
                counts[source >>> bandBits]++;
                counts[target >>> bandBits]++;
            }
        }
        return counts;
    }

    private void file(int from, int to, int[] next) {
        int rowMask = (1 << bandBits) - 1;
        for (int edge = from; edge < to; edge++) {
            int source = list.source(edge), target = list.target(edge);
            if (source != target) {
                int out = next[source >>> bandBits]++, in = next[target >>> bandBits]++;
                entries[out] = (source & rowMask) << columnBits | target;
                entries[in] = (target & rowMask) << columnBits | source;
                if (weights != null) {
                    weights[out] = list.weight(edge);
                    weights[in] = list.weight(edge);
                }
            }
        }
    }

    /** A radix sort by three digits, to and fro between the band and spare room, where it ends. */
    private void sortBands(int first, int end) {
        int most = 0;
        for (int band = first; band < end; band++) {
            most = Math.max(most, bandStarts[band + 1] - bandStarts[band]);
        }
        int bits = (columnBits + bandBits + 2) / 3;
        int[] spare = new int[most], low = new int[1 << bits], middle = new int[1 << bits], high = new int[1 << bits];
        float[] spareWeights = weights == null ? null : new float[most];
        for (int band = first; band < end; band++) {
            int from = bandStarts[band], size = bandStarts[band + 1] - from;
            countDigits(from, from + size, bits, low, middle, high);
            move(entries, weights, from, from + size, 0, toStarts(low, 0), spare, spareWeights);
            move(spare, spareWeights, 0, size, bits, toStarts(middle, from), entries, weights);
            move(entries, weights, from, from + size, 2 * bits, toStarts(high, 0), spare, spareWeights);
            keepColumns(spare, size, band);
            if (weights != null) {
                System.arraycopy(spareWeights, 0, weights, from, size);
            }
        }
    }

    private void countDigits(int from, int to, int bits, int[] low, int[] middle, int[] high) {
        Arrays.fill(low, 0);
        Arrays.fill(middle, 0);
        Arrays.fill(high, 0);
        for (int i = from; i < to; i++) {
            int key = entries[i];
            low[key & (low.length - 1)]++;
            middle[(key >>> bits) & (middle.length - 1)]++;
            high[(key >>> (2 * bits)) & (high.length - 1)]++;
        }
    }

    private static int[] toStarts(int[] counts, int first) {
        for (int digit = 0, start = first; digit < counts.length; digit++) {
            int count = counts[digit];
            counts[digit] = start;
            start += count;
        }
        return counts;
    }

    private static void move(
            int[] keys, float[] values, int from, int to, int shift, int[] next, int[] newKeys, float[] newValues) {
        for (int i = from; i < to; i++) {
            int key = keys[i], slot = next[(key >>> shift) & (next.length - 1)]++;
            newKeys[slot] = key;
            if (values != null) {
                newValues[slot] = values[i];
            }
        }
    }

    /** Writes the columns of the distinct keys to the start of the band, and counts those of each row. */
    private void keepColumns(int[] sorted, int size, int band) {
        int kept = bandStarts[band],
                columnMask = -1 >>> (Integer.SIZE - columnBits),
                afterFirst = (band << bandBits) + 1;
        for (int i = 0; i < size; ) {
            int row = sorted[i] >>> columnBits, start = kept;
            for (int last = -1; i < size && sorted[i] >>> columnBits == row; i++) {
                int column = sorted[i] & columnMask;
                // No branch on a repeat, which could not be predicted.
                entries[kept] = column;
                kept += (last - column) >>> (Integer.SIZE - 1);
                last = column;
            }
            rowStarts[afterFirst + row] = kept - start;
        }
    }

    /** Closes the gaps that repeats left. */
    private void joinBands() {
        RowScatter.countsToStarts(rowStarts);
        int kept = rowStarts[nodeCount];
        int[] joined = entries.length - kept > kept / MOST_UNUSED ? new int[kept] : entries;
        for (int band = 0; band < bands && kept < entries.length; band++) {
            int from = rowStarts[band << bandBits], to = band + 1 < bands ? rowStarts[(band + 1) << bandBits] : kept;
            System.arraycopy(entries, bandStarts[band], joined, from, to - from);
        }
        entries = joined;
    }
}
