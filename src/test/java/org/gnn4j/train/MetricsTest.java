package org.gnn4j.train;

import static org.gnn4j.testing.Matrices.dense;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetricsTest {
    /** Class 2 is never predicted, and class 3 never occurs. The scores are negative, below their padding. */
    @Test
    void matchAWorkedExample() {
        int[] actual = {0, 0, 0, 1, 1, 2}, predicted = {0, 0, 1, 1, 1, 1};
        DenseMatrix scores = dense(6, 4, (i, j) -> j == predicted[i] ? -1 : -2);
        Metrics metrics = new Metrics(actual, scores, Contexts.classes(4), Workers.serial());
        assertArrayEquals(new int[][] {{2, 1, 0, 0}, {0, 2, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 0}}, metrics.confusion());
        assertEquals(4.0 / 6, metrics.accuracy());

        assertEquals(0.5, metrics.precision(1));
        assertEquals(2.0 / 3, metrics.recall(0));
        assertEquals(Double.NaN, metrics.precision(2));
        assertEquals((0.8 + 2.0 / 3 + 0) / 3, metrics.macroF1(), 1e-12);
    }

    /** Each digit is a node's label, or its score. The figures are scikit-learn 1.9.1's. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            # labels,   scores,     roc_auc_score,  average_precision_score
            0010110100, 1234567899, 0.500000000000, 0.433333333333
            0101001000, 5555222288, 0.452380952381, 0.322222222222
            0100100000, 3333333333, 0.500000000000, 0.200000000000
            0001000011, 0007123189, 1.000000000000, 1.000000000000
            1100000001, 0199553321, 0.000000000000, 0.248148148148
            """)
    void rankAsScikitLearnDoes(String labels, String scores, double rocAuc, double averagePrecision) {
        int[] actual = labels.chars().map(digit -> digit - '0').toArray();
        DenseMatrix both = dense(10, 2, (i, j) -> Math.abs(1 - j - (scores.charAt(i) - '0') / 10.0));
        Metrics metrics = new Metrics(actual, both, Contexts.classes(2), Workers.serial());
        assertEquals(rocAuc, metrics.rocAuc(), 1e-11);
        assertEquals(rocAuc, metrics.rocAuc(0), 1e-11);
        assertEquals(averagePrecision, metrics.averagePrecision(), 1e-11);
    }

    @Test
    void areNaNWithoutNodes() {
        Metrics none = new Metrics(new int[0], DenseMatrix.zeros(0, 3), Contexts.classes(3), Workers.serial());
        assertEquals(Double.NaN, none.accuracy());
        assertEquals(Double.NaN, none.macroF1());
        assertEquals(Double.NaN, none.rocAuc());
    }
}
