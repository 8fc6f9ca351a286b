package org.gnn4j.matrix;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.random;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sparse;
import static org.gnn4j.testing.Matrices.sum;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.gnn4j.kernel.Noise;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DropoutTest {
    private static final int SIZE = 200;

    @ParameterizedTest
    @CsvSource({"false, 0", "false, 0.1", "false, 0.5", "false, 0.9", "true, 0", "true, 0.1", "true, 0.5", "true, 0.9"})
    void dropsAtTheRateAndIndependently(boolean isSparse, double rate) {
        for (int seed = 0; seed < 3; seed++) {
            DenseMatrix pass = onOnes(isSparse, seed, rate), next = onOnes(isSparse, seed + 1, rate);
            assertClose((i, j) -> pass.get(i, j) == 0 ? 0 : 1 / (1 - rate), pass, 1e-6);
            assertBothDropped("alone", rate, pass, pass::get);
            assertBothDropped("next row", rate * rate, pass, (i, j) -> pass.get((i + 1) % SIZE, j));
            assertBothDropped("next column", rate * rate, pass, (i, j) -> pass.get(i, (j + 1) % SIZE));
            assertBothDropped("next pass", rate * rate, pass, next::get);
        }
    }

    @Test
    void aSparseMatrixAndItsTransposeDropTheSameEntriesOnAnyThreads() {
        CsrMatrix x = sparse(600, 300, random(0.3, 1));
        int[] rowKeys = keys(1, 600), columnKeys = keys(2, 300);
        int[] byRow = keys(x, rowKeys, columnKeys);
        DenseMatrix byColumn = DenseMatrix.zeros(300, 600), identity = DenseMatrix.identity(300);
        Elementwise.dropout(
                Workers.serial(), 5, keys(x.transpose(), columnKeys, rowKeys), 0.5, x.transpose(), byColumn);
        try (Outputs outputs = new Outputs()) {
            outputs.check(600, 300, 0, (i, j) -> byColumn.get(j, i) == 0 ? 0 : 2 * x.get(i, j), (w, out) -> {
                Elementwise.dropout(w, 4, byRow, 0.5, x, out);
                Products.multiplyWithDropout(w, 5, byRow, 0.5, x, identity, out);
            });
        }
    }

    private static DenseMatrix onOnes(boolean isSparse, long seed, double rate) {
        DenseMatrix out = dense(SIZE, SIZE, (i, j) -> 1);
        if (isSparse) {
            CsrMatrix ones = sparse(SIZE, SIZE, out::get);
            Elementwise.dropout(Workers.serial(), seed, keys(ones, keys(1, SIZE), keys(2, SIZE)), rate, ones, out);
        } else {
            Elementwise.dropout(Workers.serial(), seed, range(0, SIZE), rate, out, out);
        }
        return out;
    }

    private static int[] keys(CsrMatrix x, int[] rowKeys, int[] columnKeys) {
        return IntStream.range(0, x.rows())
                .flatMap(row -> IntStream.range(x.rowStart(row), x.rowEnd(row))
                        .map(p -> rowKeys[row] ^ columnKeys[x.columnAt(p)]))
                .toArray();
    }

    private static int[] keys(int seed, int count) {
        return IntStream.range(0, count).map(i -> (int) Noise.key(seed, i)).toArray();
    }

    /** Allows five standard deviations of a binomial share, since overlapping pairs vary a little more. */
    private static void assertBothDropped(String pair, double expected, DenseMatrix a, Matrices.Entries b) {
        double count = sum(SIZE, i -> sum(SIZE, j -> a.get(i, j) == 0 && b.at(i, j) == 0 ? 1 : 0));
        assertEquals(expected, count / SIZE / SIZE, 5 * Math.sqrt(expected * (1 - expected)) / SIZE, pair);
    }
}
