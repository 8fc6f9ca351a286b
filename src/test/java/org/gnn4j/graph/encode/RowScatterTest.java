package org.gnn4j.graph.encode;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowScatterTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 4095, 4096, 4097, 20_000})
    void keepsEachRowsEntriesInTheirOrder(int rows) {
        int[] rowOf = new SplittableRandom(rows).ints(30_000, 0, rows).toArray();
        int[] starts = new int[rows + 1];
        for (int row : rowOf) {
            starts[row + 1]++;
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        RowScatter scatter = new RowScatter(starts, true);
        for (int entry = 0; entry < rowOf.length; entry++) {
            scatter.add(rowOf[entry], entry, -entry);
        }
        scatter.finish();

        int[] expected = IntStream.range(0, rowOf.length)
                .boxed()
                .sorted(Comparator.comparingInt(entry -> rowOf[entry]))
                .mapToInt(entry -> entry)
                .toArray();
        assertArrayEquals(expected, scatter.columns);
        for (int slot = 0; slot < expected.length; slot++) {
            assertEquals(-expected[slot], scatter.weights[slot], 0);
        }
    }
}
