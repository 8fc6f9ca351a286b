package org.gnn4j.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ExponentialTest {
    @Test
    void staysWithinItsStatedError() {
        for (int i = 0; i <= 400_000; i++) {
            float x = -i / 10_000f;
            assertEquals(1, Exponential.ofNonPositive(x) / Math.exp(x), 3e-7);
        }
    }

    @Test
    void isExactAtZeroLevelsOffFarBelowAndPassesNaNOn() {
        assertEquals(1, Exponential.ofNonPositive(0));
        assertEquals(Exponential.ofNonPositive(-40), Exponential.ofNonPositive(-1000));
        assertEquals(Exponential.ofNonPositive(-40), Exponential.ofNonPositive(Float.NEGATIVE_INFINITY));
        assertEquals(Float.NaN, Exponential.ofNonPositive(Float.NaN));
    }
}
