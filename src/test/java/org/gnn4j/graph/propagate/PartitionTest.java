package org.gnn4j.graph.propagate;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Communities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartitionTest {
    private static final int GROUPS = 12;
    private static final int SIZE = 100;

    /** Node {@code i} is in group {@code i % GROUPS}; four edges in five stay inside a group. */
    private static Graph planted(boolean weighted) {
        SplittableRandom random = new SplittableRandom(3);
        int[] from = random.ints(12_000, 0, GROUPS * SIZE).toArray(), to = new int[from.length];
        float[] weights = new float[from.length];
        for (int edge = 0; edge < from.length; edge++) {
            to[edge] = GROUPS * random.nextInt(SIZE)
                    + (random.nextInt(5) > 0 ? from[edge] % GROUPS : random.nextInt(GROUPS));
            weights[edge] = 1 + random.nextInt(3);
        }
        IndexedGraphBuilder builder = Graph.builder(GROUPS * SIZE + 7);
        return (weighted ? builder.edges(from, to, weights) : builder.edges(from, to)).build();
    }

    @Test
    void findsPlantedGroups() {
        Partition partition = Partition.of(planted(false), SIZE * 3 / 2, Workers.serial());
        int together = 0;
        for (int part = 0; part < partition.size(); part++) {
            int[] members = new int[GROUPS];
            for (int node : partition.part(part)) {
                members[node % GROUPS]++;
            }
            int most = Arrays.stream(members).max().orElseThrow();
            together += most > SIZE / 2 ? most : 0;
        }
        assertTrue(together > 0.97 * GROUPS * SIZE, together + " nodes are with their group");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 37, 5000})
    void putsEachNodeInOnePartWithinTheLimit(int most) {
        Graph graph = planted(true);
        Partition partition = Partition.of(graph, most, Workers.serial());
        assertTrue(IntStream.range(0, partition.size()).allMatch(part -> partition.part(part).length <= most));
        assertArrayEquals(
                graph.nodes(),
                IntStream.range(0, partition.size())
                        .flatMap(part -> Arrays.stream(partition.part(part)))
                        .sorted()
                        .toArray());
    }

    @Test
    void dealsEachNodeOnceAndAnewForAnotherSeed() {
        Partition partition = Partition.of(planted(false), SIZE, Workers.serial());
        assertArrayEquals(
                planted(false).nodes(),
                IntStream.range(0, 5)
                        .flatMap(index -> Arrays.stream(partition.batch(5, index, 1)))
                        .sorted()
                        .toArray());
        assertFalse(Arrays.equals(partition.batch(5, 0, 1), partition.batch(5, 0, 2)));
        assertEquals(
                4, Partition.of(Graph.builder(10).build(), 3, Workers.serial()).batch(3, 2, 1).length);
    }

    @Test
    void threadsChangeNoPart() {
        Graph graph = Communities.of(30_000, 100_000, 1, false);
        try (Workers workers = Workers.of(3)) {
            assertArrayEquals(
                    Partition.of(graph, 500, Workers.serial()).batch(1, 0, 0),
                    Partition.of(graph, 500, workers).batch(1, 0, 0));
        }
    }
}
