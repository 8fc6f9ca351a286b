package org.gnn4j.tune;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gnn4j.train.Epoch;
import org.junit.jupiter.api.Test;

class CurveTest {
    @Test
    void aLuckyEpochHasLessMeritThanASteadyScore() {
        Curve lucky = curve(100, CurveTest::falling, number -> number == 50 ? 0.9 : 0.8);
        assertEquals(0.8 + 0.1 / 41 - 0.1 * 0.02, lucky.merit(50), 1e-9);
        assertTrue(curve(100, CurveTest::falling, number -> 0.81).merit(50) > lucky.merit(50));
    }

    @Test
    void aTrialTrailsOnlyAtARungAndBeyondTheNoise() {
        assertTrue(curve(50, CurveTest::falling, number -> 0.7).trails(0.8, 500));
        assertFalse(curve(150, CurveTest::falling, number -> 0.7).trails(0.8, 500));
        assertFalse(curve(50, CurveTest::falling, number -> 0.7).trails(0.8, 20));
    }

    @Test
    void slowStartersAreGivenTime() {
        assertFalse(curve(50, CurveTest::falling, number -> 0.01 * number).trails(0.8, 500));
        assertFalse(curve(100, number -> 2, number -> 0.3).trails(0.8, 500));
        assertTrue(curve(200, number -> 2, number -> 0.3).trails(0.8, 500));
    }

    private static double falling(int number) {
        return 2.0 / number;
    }

    private static Curve curve(int epochs, IntToDoubleFunction loss, IntToDoubleFunction accuracy) {
        return new Curve(IntStream.rangeClosed(1, epochs)
                .mapToObj(n -> new Epoch(
                        n,
                        loss.applyAsDouble(n),
                        Map.of(),
                        loss.applyAsDouble(n),
                        Map.of("accuracy", accuracy.applyAsDouble(n)),
                        0,
                        0))
                .toList());
    }
}
