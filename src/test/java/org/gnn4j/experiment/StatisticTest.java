package org.gnn4j.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class StatisticTest {
    @Test
    void deviationIsThatOfASample() {
        assertEquals(new Statistic(4, 3), Statistic.of(1, 4, 7));
        assertEquals(new Statistic(0.8, 0), Statistic.of(0.8));
    }

    @Test
    void aMissingValueIsNotAveragedAway() {
        assertEquals(new Statistic(Double.NaN, Double.NaN), Statistic.of(1, Double.NaN));
        assertThrows(IllegalArgumentException.class, Statistic::of);
    }

    @Test
    void medianOfOddAndEvenCounts() {
        assertEquals(2, Statistic.median(90, 1, 2));
        assertEquals(2.5, Statistic.median(90, 3, 1, 2));
    }
}
