package org.gnn4j.train.task;

import static org.gnn4j.testing.Matrices.dense;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.gnn4j.matrix.DenseMatrix;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThresholdTest {
    /** Each digit is a node's label, or its probability of class 1 in tenths. */
    @ParameterizedTest
    @CsvSource({"01100, 98721, 0.45", "11000, 95551, 0.7", "00000, 98721, 0.01"})
    void theThresholdHasTheBestF1AndSplitsNoTie(String labels, String tenths, double expected) {
        DenseMatrix probabilities = dense(5, 2, (i, j) -> Math.abs(1 - j - (tenths.charAt(i) - '0') / 10.0));
        int[] actual = labels.chars().map(digit -> digit - '0').toArray();
        assertEquals(
                expected, new Threshold(0, 0.01).tunedOn(actual, probabilities).least(), 1e-6);
    }
}
