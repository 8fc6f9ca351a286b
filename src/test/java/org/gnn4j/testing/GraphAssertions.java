package org.gnn4j.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Matrix;
import org.junit.jupiter.api.function.Executable;

/** Assertions that the tests of graphs and of their readers share. */
public final class GraphAssertions {
    private GraphAssertions() {}

    /** Asserts that the action throws this type with a message that has each of the parts. */
    public static void assertRefused(Class<? extends Exception> type, Executable action, String... parts) {
        String message = assertThrows(type, action).getMessage();
        for (String part : parts) {
            assertTrue(message.contains(part), "no \"" + part + "\" in: " + message);
        }
    }

    /** Asserts that the action throws an {@link IllegalArgumentException} whose message has each of the parts. */
    public static void assertRefused(Executable action, String... parts) {
        assertRefused(IllegalArgumentException.class, action, parts);
    }

    /** Asserts that two sparse matrices store the same entries. */
    public static void assertSameEntries(Matrix expected, Matrix actual) {
        CsrMatrix a = (CsrMatrix) expected;
        CsrMatrix b = (CsrMatrix) actual;
        assertEquals(a.rows(), b.rows());
        assertEquals(a.columns(), b.columns());
        for (int row = 0; row < a.rows(); row++) {
            assertEquals(a.rowEnd(row), b.rowEnd(row));
        }
        for (int i = 0; i < a.nonZeros(); i++) {
            assertEquals(a.columnAt(i), b.columnAt(i));
            assertEquals(a.valueAt(i), b.valueAt(i));
        }
    }

    /** Copies a small matrix into arrays. */
    public static float[][] cells(Matrix matrix) {
        float[][] cells = new float[matrix.rows()][matrix.columns()];
        for (int row = 0; row < matrix.rows(); row++) {
            for (int column = 0; column < matrix.columns(); column++) {
                cells[row][column] = matrix.get(row, column);
            }
        }
        return cells;
    }
}
