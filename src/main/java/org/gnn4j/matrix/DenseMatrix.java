package org.gnn4j.matrix;

import java.util.Arrays;
import java.util.Objects;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.kernel.Rows;

/**
 * A mutable row-major matrix. Each row is padded with zeros to a whole number of vectors, so that a width of 3 or 7
 * runs the same loops as one of 64.
 */
public final class DenseMatrix implements Matrix {
    /** With the array's header this is one cache line, so rows are aligned wherever the array is. */
    private static final int ORIGIN = 12;

    /** The most floats that a matrix holds, its padding included. */
    public static final int MAX_FLOATS = Integer.MAX_VALUE - 1024;

    private final float[] values;
    private final int origin;
    private final int rows;
    private final int columns;
    private final int stride;

    private DenseMatrix(float[] values, int origin, int rows, int columns) {
        this.values = values;
        this.origin = origin;
        this.rows = rows;
        this.columns = columns;
        this.stride = padded(columns);
    }

    /** A matrix of zeros. */
    public static DenseMatrix zeros(int rows, int columns) {
        return over(new float[lengthFor(rows, columns)], rows, columns);
    }

    /** A copy of these rows, which must be equally long. */
    public static DenseMatrix of(float[]... rows) {
        DenseMatrix matrix = zeros(rows.length, rows.length == 0 ? 0 : rows[0].length);
        for (int row = 0; row < rows.length; row++) {
            if (rows[row].length != matrix.columns) {
                throw new IllegalArgumentException(
                        "row " + row + " has " + rows[row].length + " values, but row 0 has " + matrix.columns);
            }
            matrix.setRow(row, rows[row], 0);
        }
        return matrix;
    }

    /** A dense copy of any matrix. */
    public static DenseMatrix copyOf(Matrix matrix) {
        DenseMatrix copy = zeros(matrix.rows(), matrix.columns());
        for (int row = 0; row < copy.rows; row++) {
            matrix.copyRow(row, copy.values, copy.offset(row));
        }
        return copy;
    }

    /** The identity matrix. */
    public static DenseMatrix identity(int size) {
        DenseMatrix matrix = zeros(size, size);
        for (int i = 0; i < size; i++) {
            matrix.set(i, i, 1);
        }
        return matrix;
    }

    /** A matrix in an array of at least {@link #lengthFor} floats, with whatever that holds. */
    public static DenseMatrix over(float[] values, int rows, int columns) {
        return new DenseMatrix(values, ORIGIN, rows, columns);
    }

    /** Whether one array holds a matrix of this shape. */
    public static boolean fits(int rows, int columns) {
        return columns <= MAX_FLOATS && (long) rows * padded(columns) <= MAX_FLOATS;
    }

    /** The length of the array behind a matrix of this shape. */
    public static int lengthFor(int rows, int columns) {
        if (rows < 0 || columns < 0) {
            throw new IllegalArgumentException("a matrix cannot be " + rows + " × " + columns);
        }
        if (!fits(rows, columns)) {
            throw new IllegalArgumentException("a dense matrix of " + rows + " × " + columns
                    + " is past the 2.1 billion floats that one array holds; use fewer columns, or sparse rows");
        }
        return ORIGIN + rows * padded(columns) + Kernels.SLACK;
    }

    static int padded(int columns) {
        int lanes = Kernels.active().lanes();
        return (columns + lanes - 1) & -lanes;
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
        return values[index(row, column)];
    }

    @Override
    public long bytes() {
        return (long) Float.BYTES * rows * stride;
    }

    public void set(int row, int column, float value) {
        values[index(row, column)] = value;
    }

    /** Adds to one entry. */
    public void add(int row, int column, float value) {
        values[index(row, column)] += value;
    }

    /** A copy of one row. */
    public float[] row(int row) {
        int at = offset(Objects.checkIndex(row, rows));
        return Arrays.copyOfRange(values, at, at + columns);
    }

    @Override
    public void copyRow(int row, float[] out, int at) {
        System.arraycopy(values, offset(Objects.checkIndex(row, rows)), out, at, columns);
    }

    /** Fills one row with the values that start at {@code source[from]}. */
    public void setRow(int row, float[] source, int from) {
        System.arraycopy(source, from, values, offset(Objects.checkIndex(row, rows)), columns);
    }

    /** Sets every entry to zero. */
    public void clear() {
        Arrays.fill(values, origin, offset(rows), 0);
    }

    public DenseMatrix copy() {
        DenseMatrix copy = zeros(rows, columns);
        System.arraycopy(values, origin, copy.values, copy.origin, rows * stride);
        return copy;
    }

    /** A copy of these rows, in this order. */
    public DenseMatrix copyRows(int[] chosen) {
        DenseMatrix copy = zeros(chosen.length, columns);
        for (int i = 0; i < chosen.length; i++) {
            copyRow(chosen[i], copy.values, copy.offset(i));
        }
        return copy;
    }

    /** A view of the rows from {@code from} up to {@code to}. Writing to it writes to this matrix. */
    public DenseMatrix rowRange(int from, int to) {
        Objects.checkFromToIndex(from, to, rows);
        return to - from == rows ? this : new DenseMatrix(values, offset(from), to - from, columns);
    }

    /** The array behind this matrix, for hand-written loops. Leave the padding after each row's columns at zero. */
    public float[] values() {
        return values;
    }

    /** Where a row starts in {@link #values()}. */
    public int offset(int row) {
        return origin + row * stride;
    }

    /** The distance between rows in {@link #values()}. */
    public int stride() {
        return stride;
    }

    /** The floats that a row counts for in {@link Workers#work}. Unlike the stride, it is the same on every CPU. */
    public int rowCost() {
        return rowCost(columns);
    }

    /** Padded as for the 8 lanes on which the costs were measured. */
    static int rowCost(int columns) {
        return (columns + 7) & -8;
    }

    Rows from(int row) {
        return new Rows(values, offset(row), stride);
    }

    private int index(int row, int column) {
        return offset(Objects.checkIndex(row, rows)) + Objects.checkIndex(column, columns);
    }

    @Override
    public String toString() {
        return "dense " + rows + " × " + columns;
    }
}
