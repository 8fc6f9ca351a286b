package org.gnn4j.train;

import static org.gnn4j.testing.Matrices.dense;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.gnn4j.matrix.DenseMatrix;
import org.junit.jupiter.api.Test;

class MetricsTest {
    /** Class 2 is never predicted, and class 3 never occurs. The scores are negative, below their padding. */
    @Test
    void matchAWorkedExample() {
        int[] actual = {0, 0, 0, 1, 1, 2}, predicted = {0, 0, 1, 1, 1, 1};
        DenseMatrix scores = dense(6, 4, (i, j) -> j == predicted[i] ? -1 : -2);
        Metrics metrics = new Metrics(actual, scores);
        assertArrayEquals(new int[][] {{2, 1, 0, 0}, {0, 2, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 0}}, metrics.confusion());
        assertEquals(4.0 / 6, metrics.accuracy());
        assertEquals(4.0 / 6, Metrics.accuracy(actual, scores));
        assertEquals(0.5, metrics.precision(1));
        assertEquals(2.0 / 3, metrics.recall(0));
        assertEquals(Double.NaN, metrics.precision(2));
        assertEquals((0.8 + 2.0 / 3 + 0) / 3, metrics.macroF1(), 1e-12);
    }

    @Test
    void areNaNWithoutNodes() {
        Metrics none = new Metrics(new int[0], DenseMatrix.zeros(0, 3));
        assertEquals(Double.NaN, none.accuracy());
        assertEquals(Double.NaN, none.macroF1());
    }
}
