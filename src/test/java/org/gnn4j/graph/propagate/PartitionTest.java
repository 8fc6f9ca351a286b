package org.gnn4j.graph.propagate;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.testing.Matrices;
import org.gnn4j.testing.Refusals;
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
        Partition partition = Partition.of(planted(false), SIZE * 3 / 2);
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
        Partition partition = Partition.of(graph, most);
        assertTrue(IntStream.range(0, partition.size()).allMatch(part -> partition.part(part).length <= most));
        assertArrayEquals(
                graph.nodes(),
                IntStream.range(0, partition.size())
                        .flatMap(part -> Arrays.stream(partition.part(part)))
                        .sorted()
                        .toArray());
    }

    @Test
    void dealsAGraphWithoutEdges() {
        List<GraphView> batches = Partition.of(Graph.builder(10).build(), 3).batches(3, false, 1);
        assertEquals(
                List.of(3, 3, 4),
                batches.stream().map(batch -> batch.nodes().length).toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBatchHasTheEdgesBetweenItsNodesAndNoOthers(boolean weighted) {
        Graph graph = planted(weighted);
        List<GraphView> batches = Partition.of(graph, SIZE).batches(5, false, 9);
        assertArrayEquals(
                graph.nodes(),
                batches.stream()
                        .flatMapToInt(batch -> Arrays.stream(batch.nodes()))
                        .sorted()
                        .toArray());
        for (GraphView batch : batches) {
            int[] nodes = batch.nodes();
            Matrices.Entries looped = (i, j) -> i == j ? 1 : graph.adjacency().get(nodes[i], nodes[j]);
            double[] sums = IntStream.range(0, nodes.length)
                    .mapToDouble(i -> Matrices.sum(nodes.length, j -> looped.at(i, j)))
                    .toArray();
            Matrices.assertClose(
                    (i, j) -> looped.at(i, j) / Math.sqrt(sums[i] * sums[j]),
                    Neighbourhood.around(batch, nodes, 1).normalised(1).matrix(0),
                    1e-6);
        }
    }

    @Test
    void aHaloHoldsTheOutsidersThatTheBatchDependsOnMost() {
        Graph graph = planted(true);
        GraphView batch = Partition.of(graph, SIZE).batches(8, true, 1).get(0);
        int[] own = batch.nodes(), reached = Neighbourhood.around(batch, own, 9).nodes();
        assertEquals(2 * own.length, reached.length);
        IntToDoubleFunction pull = far -> Arrays.stream(own)
                .filter(node -> graph.degree(node) > 0)
                .mapToDouble(node -> graph.adjacency().get(node, far) / graph.degree(node))
                .sum();
        double weakestIn =
                Arrays.stream(reached).skip(own.length).mapToDouble(pull).min().orElseThrow();
        double strongestOut = Arrays.stream(graph.nodes())
                .filter(node -> Arrays.stream(reached).noneMatch(in -> in == node))
                .mapToDouble(pull)
                .max()
                .orElseThrow();
        assertTrue(weakestIn >= strongestOut - 1e-6, weakestIn + " against " + strongestOut);
    }

    @Test
    void anotherSeedDealsOtherBatches() {
        Partition partition = Partition.of(planted(false), SIZE);
        assertArrayEquals(
                partition.batches(3, false, 1).get(0).nodes(),
                partition.batches(3, false, 1).get(0).nodes());
        assertFalse(Arrays.equals(
                partition.batches(3, false, 1).get(0).nodes(),
                partition.batches(3, false, 2).get(0).nodes()));
    }

    @Test
    void refusesANodeOfAnotherBatch() {
        List<GraphView> batches = Partition.of(planted(false), SIZE).batches(2, false, 1);
        String outsider = Integer.toString(batches.get(1).nodes()[0]);
        Refusals.assertRefused("not in this batch", () -> batches.get(0).indexOf(outsider));
    }
}
