package org.gnn4j.testing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;

/** Makes matrices for tests, and compares them with formulas in double precision. */
public final class Matrices {
    /** A matrix given by a formula. */
    @FunctionalInterface
    public interface Entries {
        double at(int row, int column);
    }

    private Matrices() {}

    public static DenseMatrix dense(int rows, int columns, Entries entries) {
        DenseMatrix matrix = DenseMatrix.zeros(rows, columns);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                matrix.set(row, column, (float) entries.at(row, column));
            }
        }
        return matrix;
    }

    /** The entries that are not zero. */
    public static CsrMatrix sparse(int rows, int columns, Entries entries) {
        DenseMatrix all = dense(rows, columns, entries);
        int[] starts = new int[rows + 1], indices = new int[rows * columns];
        float[] values = new float[indices.length];
        for (int row = 0, count = 0; row < rows; starts[++row] = count) {
            for (int column = 0; column < columns; column++) {
                if (all.get(row, column) != 0) {
                    indices[count] = column;
                    values[count++] = all.get(row, column);
                }
            }
        }
        return CsrMatrix.wrap(rows, columns, starts, indices, values);
    }

    /** Seeded entries, of which this share is uniform between -1 and 1 and the rest zero. Each call draws anew. */
    public static Entries random(double density, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return (row, column) -> random.nextDouble() < density ? random.nextDouble(-1, 1) : 0;
    }

    /** NaN in every float, padding included: the worst that a reused buffer can hold. */
    public static DenseMatrix garbage(int rows, int columns) {
        DenseMatrix matrix = DenseMatrix.zeros(rows, columns);
        Arrays.fill(matrix.values(), Float.NaN);
        return matrix;
    }

    /** The numbers from {@code from} up to {@code to}. */
    public static int[] range(int from, int to) {
        return IntStream.range(from, to).toArray();
    }

    public static double sum(int count, IntToDoubleFunction term) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += term.applyAsDouble(i);
        }
        return sum;
    }

    /** Checks the entries, and that a dense matrix's padding is zero. */
    public static void assertClose(Entries expected, Matrix actual, double tolerance) {
        for (int row = 0; row < actual.rows(); row++) {
            for (int column = 0; column < actual.columns(); column++) {
                double wanted = expected.at(row, column), found = actual.get(row, column);
                if (!(Math.abs(wanted - found) <= tolerance)) {
                    fail(actual + " has " + found + " at (" + row + ", " + column + "); expected " + wanted);
                }
            }
            if (actual instanceof DenseMatrix dense) {
                for (int column = dense.columns(); column < dense.stride(); column++) {
                    assertEquals(0, dense.values()[dense.offset(row) + column], 0f, "padding");
                }
            }
        }
    }

    public static void assertClose(Matrix expected, Matrix actual, double tolerance) {
        assertSameShape(expected, actual);
        assertClose(expected::get, actual, tolerance);
    }

    public static void assertSameBits(DenseMatrix expected, DenseMatrix actual) {
        assertSameShape(expected, actual);
        for (int row = 0; row < expected.rows(); row++) {
            assertArrayEquals(expected.row(row), actual.row(row));
        }
    }

    private static void assertSameShape(Matrix expected, Matrix actual) {
        assertEquals(expected.rows(), actual.rows(), "rows");
        assertEquals(expected.columns(), actual.columns(), "columns");
    }
}
