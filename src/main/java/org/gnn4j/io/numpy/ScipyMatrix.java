package org.gnn4j.io.numpy;

import java.io.IOException;
import java.util.Arrays;
import org.gnn4j.matrix.CsrMatrix;

/** A SciPy CSR matrix, whose rows may be unsorted and may repeat a column. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ScipyMatrix(int rows, int columns, int[] starts, int[] indices, float[] values) {
    /** Checks SciPy's three arrays against the shape and each other. The values of edges are {@link NumpyVector#weights}. */
    static ScipyMatrix of(int[] shape, NumpyVector indptr, NumpyVector indices, NumpyVector data, boolean ofEdges)
            throws IOException {
        if (shape.length != 2 || shape[0] < 0 || shape[1] < 0 || indptr.rows() - 1 != shape[0]) {
            throw indptr.wrongShape("one entry more than the rows of a matrix of shape " + Arrays.toString(shape));
        }
        if (data.rows() != indices.rows()) {
            throw data.wrongShape(indices.rows() + " values, one for each index");
        }
        ScipyMatrix matrix = new ScipyMatrix(
                shape[0], shape[1], indptr.ints(), indices.ints(), ofEdges ? data.weights() : data.floats());
        boolean rising = matrix.starts[0] == 0 && matrix.starts[matrix.rows] == indices.rows();
        for (int row = 0; row < matrix.rows; row++) {
            rising &= matrix.starts[row] <= matrix.starts[row + 1];
        }
        if (!rising) {
            throw indptr.problem("does not rise from 0 to " + indices.rows() + ", the number of stored values");
        }
        for (int column : matrix.indices) {
            if (column < 0 || column >= matrix.columns) {
                throw indices.problem("has " + column + "; expected columns from 0 to " + (matrix.columns - 1));
            }
        }
        return matrix;
    }

    /** Returns the row of each stored value. */
    public int[] rowIndices() {
        int[] rowOf = new int[indices.length];
        for (int row = 0; row < rows; row++) {
            Arrays.fill(rowOf, starts[row], starts[row + 1], row);
        }
        return rowOf;
    }

    /** Sorts each row and adds up repeated columns, as SciPy would. This uses the arrays up. */
    public CsrMatrix intoMatrix() {
        int kept = 0;
        for (int row = 0; row < rows; row++) {
            int from = starts[row];
            int to = starts[row + 1];
            starts[row] = kept;
            if (kept == from && isAscending(from, to)) {
                kept = to;
            } else {
                kept = sortAndMove(from, to, kept);
            }
        }
        starts[rows] = kept;
        return kept == indices.length
                ? CsrMatrix.wrap(rows, columns, starts, indices, values)
                : CsrMatrix.wrap(rows, columns, starts, Arrays.copyOf(indices, kept), Arrays.copyOf(values, kept));
    }

    private boolean isAscending(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            if (indices[i - 1] >= indices[i]) {
                return false;
            }
        }
        return true;
    }

    private int sortAndMove(int from, int to, int target) {
        long[] entries = new long[to - from];
        for (int i = from; i < to; i++) {
            entries[i - from] =
                    (long) indices[i] << Integer.SIZE | Integer.toUnsignedLong(Float.floatToRawIntBits(values[i]));
        }
        Arrays.sort(entries);
        int end = target;
        for (long entry : entries) {
            int column = (int) (entry >>> Integer.SIZE);
            float value = Float.intBitsToFloat((int) entry);
            if (end > target && indices[end - 1] == column) {
                values[end - 1] += value;
            } else {
                indices[end] = column;
                values[end++] = value;
            }
        }
        return end;
    }
}
