package org.gnn4j.matrix;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.garbage;
import static org.gnn4j.testing.Matrices.random;
import static org.gnn4j.testing.Matrices.sparse;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.gnn4j.matrix.pool.MatrixPool;
import org.junit.jupiter.api.Test;

class StorageTest {
    @Test
    void aViewSharesItsRowsAndACopyDoesNot() {
        DenseMatrix matrix = dense(4, 3, (i, j) -> 10 * i + j), view = matrix.rowRange(1, 3), copy = view.copy();
        view.clear();
        assertClose((i, j) -> i == 1 || i == 2 ? 0 : 10 * i + j, matrix, 0);
        assertClose((i, j) -> 10 * (i + 1) + j, copy, 0);
        assertThrows(IndexOutOfBoundsException.class, () -> view.get(2, 0));
        assertThrows(IndexOutOfBoundsException.class, () -> view.set(0, 3, 1));
    }

    @Test
    void sparseTransposesCornersAndCopiesHoldTheSameEntries() {
        DenseMatrix entries = dense(13, 7, random(0.4, 1)), out = garbage(9, 4);
        CsrMatrix matrix = sparse(13, 7, entries::get);
        assertClose(dense(7, 13, (i, j) -> entries.get(j, i)), matrix.transpose(), 0);
        assertClose(
                dense(4, 9, (i, j) -> entries.get(j, i)), matrix.corner(9, 4).transpose(), 0);
        assertEquals(sparse(9, 4, entries::get).nonZeros(), matrix.corner(9, 4).nonZeros());
        matrix.corner(9, 4).copyTo(out);
        assertClose(entries::get, out, 0);
    }

    @Test
    void impossibleMatricesAreRefused() {
        float[] two = {1, 1};
        assertRefused("cannot be -1 × 2", () -> DenseMatrix.zeros(-1, 2));
        assertRefused("2.1 billion", () -> DenseMatrix.zeros(100_000, 100_000));
        assertRefused("row 1 has 1 values", () -> DenseMatrix.of(two, new float[1]));
        assertRefused("3 row starts", () -> CsrMatrix.wrap(2, 2, new int[] {0, 2}, new int[] {0, 1}, two));
        assertRefused("there are 2 entries", () -> CsrMatrix.wrap(1, 4, new int[] {0, 3}, new int[] {0, 1}, two));
        assertRefused("must ascend", () -> CsrMatrix.wrap(1, 2, new int[] {0, 2}, new int[] {1, 1}, two));
        assertRefused("stay below 2", () -> CsrMatrix.wrap(1, 2, new int[] {0, 2}, new int[] {0, 2}, two));
    }

    @Test
    void aPoolLendsAnArrayAgainOnlyWhenItIsBack() {
        MatrixPool pool = new MatrixPool();
        DenseMatrix first = pool.take(100, 16, Buffers.Growth.NONE);
        assertNotSame(first.values(), pool.take(100, 16, Buffers.Growth.NONE).values());
        long bytes = pool.bytes();
        pool.give(first.rowRange(3, 5));
        assertSame(first.values(), pool.take(90, 16, Buffers.Growth.NONE).values());
        assertEquals(bytes, pool.bytes());
    }
}
