package org.gnn4j.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class NoiseTest {
    private static final int DRAWS = 1 << 16;

    /** Two successive draws should fall evenly on a 16 × 16 grid, whichever counter advances. */
    @Test
    void successiveDrawsAreUniformAndIndependent() {
        Map<String, IntUnaryOperator> sequences = Map.of(
                "columns", i -> Noise.draw(0, i),
                "rows", i -> Noise.draw((int) Noise.key(0, i), 5),
                "seeds", i -> Noise.draw((int) Noise.key(i, 5), 5),
                "first of a pair", i -> (int) (Noise.uniform(Noise.key(0, i, 5)) * (1 << Noise.BITS)),
                "second of a pair", i -> (int) (Noise.uniform(Noise.key(0, 5, i)) * (1 << Noise.BITS)));
        sequences.forEach((name, draws) -> {
            int[][] cells = new int[16][16];
            for (int i = 0; i < 2 * DRAWS; i += 2) {
                cells[draws.applyAsInt(i) >> (Noise.BITS - 4)][draws.applyAsInt(i + 1) >> (Noise.BITS - 4)]++;
            }
            double chiSquare = 0, expected = DRAWS / 256.0;
            for (int[] row : cells) {
                for (int count : row) {
                    chiSquare += (count - expected) * (count - expected) / expected;
                }
            }
            assertEquals(255, chiSquare, 4 * Math.sqrt(2 * 255), name);
        });
    }

    @Test
    void theEndsOfTheRangeAreRight() {
        assertEquals(0, Noise.threshold(0));
        assertEquals(1 << Noise.BITS, Noise.threshold(1));
        assertEquals(0, Noise.uniform(0));
        assertTrue(Noise.uniform(-1) < 1);
    }
}
