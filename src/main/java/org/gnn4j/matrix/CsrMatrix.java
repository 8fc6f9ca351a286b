package org.gnn4j.matrix;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.gnn4j.kernel.SparseRows;

/** A read-only matrix in compressed sparse rows, with ascending columns in each row. */
public final class CsrMatrix implements Matrix {
    private final int rows;
    private final int columns;
    /** Its values are null where all are 1. */
    final SparseRows entries;

    /** The entries with their ones written out, once a kernel has asked for them. */
    private volatile SparseRows written;

    private volatile Strips strips;

    /** Counted when first asked for. A race only counts twice. */
    private int nonZeros = -1;

    CsrMatrix(int rows, int columns, SparseRows entries) {
        this.rows = rows;
        this.columns = columns;
        this.entries = entries;
    }

    /**
     * A matrix over these arrays, which are checked but not copied: do not change them while it is in use. Row
     * {@code r} has the entries from {@code rowStarts[r]} up to {@code rowStarts[r + 1]}.
     *
     * @param values null if each is 1, which saves their memory
     */
    public static CsrMatrix wrap(int rows, int columns, int[] rowStarts, int[] columnIndices, float[] values) {
        if (rows < 0 || columns < 0 || rowStarts.length != rows + 1 || rowStarts[0] != 0) {
            throw new IllegalArgumentException(
                    "a sparse matrix of " + rows + " × " + columns + " needs " + (rows + 1L) + " row starts, from 0");
        }
        int stored = values == null ? columnIndices.length : Math.min(columnIndices.length, values.length);
        for (int row = 0; row < rows; row++) {
            if (rowStarts[row + 1] < rowStarts[row] || rowStarts[row + 1] > stored) {
                throw new IllegalArgumentException("row " + row + " runs from entry " + rowStarts[row] + " to "
                        + rowStarts[row + 1] + ", but there are " + stored + " entries");
            }
            checkAscending(row, columnIndices, rowStarts[row], rowStarts[row + 1], columns);
        }
        return unchecked(rows, columns, rowStarts, columnIndices, values);
    }

    private static void checkAscending(int row, int[] indices, int start, int end, int columns) {
        for (int p = start, previous = -1; p < end; previous = indices[p++]) {
            if (indices[p] <= previous || indices[p] >= columns) {
                throw new IllegalArgumentException("row " + row + " has column " + indices[p]
                        + "; columns must ascend from 0 and stay below " + columns);
            }
        }
    }

    /** As {@link #wrap}, for arrays that are right by the way they were made. It saves a pass over the entries. */
    public static CsrMatrix unchecked(int rows, int columns, int[] starts, int[] indices, float[] values) {
        return new CsrMatrix(
                rows, columns, new SparseRows(starts, Arrays.copyOfRange(starts, 1, rows + 1), indices, values));
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
    public float get(int row, int column) {
        int entry =
                Arrays.binarySearch(entries.columns(), rowStart(row), rowEnd(row), Objects.checkIndex(column, columns));
        return entry < 0 ? 0 : valueAt(entry);
    }

    @Override
    public long bytes() {
        return 2L * Integer.BYTES * rows
                + (long) nonZeros() * (entries.values() == null ? Integer.BYTES : Integer.BYTES + Float.BYTES);
    }

    @Override
    public void copyRow(int row, float[] out, int at) {
        Arrays.fill(out, at, at + columns, 0);
        for (int p = rowStart(row), end = rowEnd(row); p < end; p++) {
            out[at + columnAt(p)] = valueAt(p);
        }
    }

    /** The position of a row's first entry, for {@link #columnAt} and {@link #valueAt}. */
    public int rowStart(int row) {
        return entries.starts()[Objects.checkIndex(row, rows)];
    }

    /** The position after a row's last entry. */
    public int rowEnd(int row) {
        return entries.ends()[Objects.checkIndex(row, rows)];
    }

    public int columnAt(int entry) {
        return entries.columns()[entry];
    }

    public float valueAt(int entry) {
        return entries.values() == null ? 1 : entries.values()[entry];
    }

    /** The number of stored entries. */
    public int nonZeros() {
        int count = nonZeros;
        if (count < 0) {
            count = 0;
            for (int row = 0; row < rows; row++) {
                count += entries.ends()[row] - entries.starts()[row];
            }
            nonZeros = count;
        }
        return count;
    }

    /** The same pattern with other values, one at the position of each entry. The array is not copied. */
    public CsrMatrix withValues(float[] values) {
        if (values.length < span()) {
            throw new IllegalArgumentException("expected " + span() + " values, found " + values.length);
        }
        return new CsrMatrix(
                rows, columns, new SparseRows(entries.starts(), entries.ends(), entries.columns(), values));
    }

    /** The same entries, each 1. */
    public CsrMatrix pattern() {
        return new CsrMatrix(rows, columns, new SparseRows(entries.starts(), entries.ends(), entries.columns(), null));
    }

    /** The top left corner, sharing this matrix's entries. */
    public CsrMatrix corner(int height, int width) {
        Objects.checkFromToIndex(0, height, rows);
        Objects.checkFromToIndex(0, width, columns);
        if (width == columns) {
            return height == rows ? this : new CsrMatrix(height, width, entries);
        }
        int[] ends = Arrays.copyOf(entries.ends(), height);
        for (int row = 0; row < height; row++) {
            while (ends[row] > entries.starts()[row] && columnAt(ends[row] - 1) >= width) {
                ends[row]--;
            }
        }
        return new CsrMatrix(
                height, width, new SparseRows(entries.starts(), ends, entries.columns(), entries.values()));
    }

    /** Writes this matrix, zeros included, to a dense one of the same shape. */
    public void copyTo(DenseMatrix out) {
        Shapes.requireSame("the output", out, this);
        out.clear();
        for (int row = 0; row < rows; row++) {
            for (int p = rowStart(row), end = rowEnd(row); p < end; p++) {
                out.set(row, columnAt(p), valueAt(p));
            }
        }
    }

    /** A transposed copy. */
    public CsrMatrix transpose() {
        return transpose(Workers.serial());
    }

    /** The same on these threads, which change nothing in it. It counts no work. */
    public CsrMatrix transpose(Workers workers) {
        return Transposition.of(this, workers);
    }

    /** The entries as the kernels need them, with a value for each. */
    SparseRows withEveryValue() {
        if (entries.values() != null) {
            return entries;
        }
        if (written == null) {
            float[] ones = new float[span()];
            Arrays.fill(ones, 1);
            written = withValues(ones).entries;
        }
        return written;
    }

    /** The entries in each run of this many columns. They share this matrix's arrays, and are kept for the next call. */
    List<SparseRows> strips(int width) {
        Strips known = strips;
        if (known == null || known.width != width) {
            List<SparseRows> cut = new ArrayList<>();
            int[] starts = entries.starts();
            for (long end = width; end - width < columns; end += width) {
                int[] ends = new int[rows];
                for (int row = 0; row < rows; row++) {
                    int found = Arrays.binarySearch(
                            entries.columns(), starts[row], entries.ends()[row], (int) Math.min(end, columns));
                    ends[row] = found < 0 ? ~found : found;
                }
                cut.add(new SparseRows(
                        starts, ends, entries.columns(), withEveryValue().values()));
                starts = ends;
            }
            known = new Strips(width, cut);
            strips = known;
        }
        return known.each;
    }

    private record Strips(int width, List<SparseRows> each) {}

    /** The position after the last row's entries. */
    int span() {
        return entries.starts()[rows];
    }

    @Override
    public String toString() {
        return "sparse " + rows + " × " + columns;
    }

    /** A copy of these rows, in this order. */
    public CsrMatrix copyRows(int[] chosen) {
        int[] starts = new int[chosen.length + 1];
        for (int i = 0; i < chosen.length; i++) {
            starts[i + 1] = Math.addExact(starts[i], rowEnd(chosen[i]) - rowStart(chosen[i]));
        }
        int[] indices = new int[starts[chosen.length]];
        float[] values = entries.values() == null ? null : new float[indices.length];
        for (int i = 0; i < chosen.length; i++) {
            System.arraycopy(entries.columns(), rowStart(chosen[i]), indices, starts[i], starts[i + 1] - starts[i]);
            if (values != null) {
                System.arraycopy(entries.values(), rowStart(chosen[i]), values, starts[i], starts[i + 1] - starts[i]);
            }
        }
        return unchecked(chosen.length, columns, starts, indices, values);
    }
}
