package org.gnn4j.graph;

import static org.gnn4j.testing.GraphAssertions.assertRefused;
import static org.gnn4j.testing.GraphAssertions.assertSameEntries;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeMergerTest {
    @Test
    void directionRepeatsAndSelfLoopsMakeNoDifference() {
        Graph clean = Graph.builder().edge("a", "b").edge("b", "c").build();
        Graph messy = Graph.builder()
                .edge("a", "b")
                .edge("b", "a")
                .edge("a", "b")
                .edge("c", "c")
                .edge("c", "b")
                .build();
        assertSameEntries(clean.adjacency(), messy.adjacency());
        assertEquals(new MergeCounts(1, 0, 2, 0, 0), messy.merged());
    }

    @ParameterizedTest
    @EnumSource(Repeats.class)
    void listingEveryEdgeBothWaysCountsEachOnce(Repeats rule) {
        GraphBuilder builder = Graph.builder().repeats(rule).edge("a", "b", 2).edge("b", "c", 6);
        Graph oneWay = builder.build();
        Graph bothWays = builder.edge("b", "a", 2).edge("c", "b", 6).build();
        assertSameEntries(oneWay.adjacency(), bothWays.adjacency());
        assertEquals(rule == Repeats.COUNT ? 1 : 4, oneWay.weightScale());
        assertEquals(oneWay.weightScale(), bothWays.weightScale());
    }

    @Test
    void anEdgeWithoutWeightWeighsOneAndAZeroWeightIsDropped() {
        Graph graph = Graph.builder()
                .edge("a", "b")
                .edge("b", "c", 4)
                .edge("c", "d")
                .edge("a", "d", 0)
                .build();
        assertEquals(2, graph.weightScale());
        assertEquals(0.5f, graph.adjacency().get(0, 1));
        assertEquals(0.5f, graph.adjacency().get(3, 2));
        assertEquals(3, graph.edgeCount());
        assertEquals(1, graph.merged().zeroWeights());
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void badWeightsAreRefused(double weight) {
        assertRefused(
                () -> Graph.builder().edge("a", "b").edge("b", "c", weight).build(), "edge 1", "'b' and 'c'");
    }

    @Test
    void impossibleEdgesAreRefused() {
        assertRefused(
                () -> Graph.builder().edge("a", "b", 3e38).edge("a", "b", 3e38).build(), "add up");
        assertRefused(() -> Graph.builder(2).edges(new int[] {0}, new int[] {2}).build(), "nodes 0 and 2");
        assertRefused(() -> Graph.builder(2).edges(new int[1], new int[2]), "1 sources, 2 targets");
    }

    @ParameterizedTest
    @EnumSource(Repeats.class)
    void agreesWithADenseTableOnRandomLists(Repeats rule) {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 200; trial++) {
            int nodes = random.nextInt(1, 20);
            int[] sources = random.ints(random.nextInt(120), 0, nodes).toArray();
            int[] targets = random.ints(sources.length, 0, nodes).toArray();
            float[] weights = new float[sources.length];
            double[][] listed = new double[nodes][nodes];
            for (int edge = 0; edge < weights.length; edge++) {
                weights[edge] = random.nextInt(1, 9);
                double weight = rule == Repeats.COUNT ? 1 : weights[edge];
                if (sources[edge] != targets[edge]) {
                    listed[sources[edge]][targets[edge]] = combine(rule, listed[sources[edge]][targets[edge]], weight);
                }
            }
            assertMatches(
                    listed,
                    rule,
                    Graph.builder(nodes)
                            .edges(sources, targets, weights)
                            .repeats(rule)
                            .build());
        }
    }

    /** Many nodes leave few bits for the rows of a band, and few nodes make many repeats. */
    @ParameterizedTest
    @ValueSource(ints = {300, 5000, (1 << 20) + 1})
    void longListsAgreeWithSortedPairsOnAnyThreads(int nodes) {
        SplittableRandom random = new SplittableRandom(2);
        int[] sources = random.ints(200_000, 0, nodes).toArray(),
                targets = random.ints(sources.length, 0, nodes).toArray();
        Arrays.fill(targets, 0, 30_000, nodes - 1);
        long[] expected = IntStream.range(0, sources.length)
                .filter(edge -> sources[edge] != targets[edge])
                .boxed()
                .flatMapToLong(edge -> LongStream.of(
                        (long) sources[edge] * nodes + targets[edge], (long) targets[edge] * nodes + sources[edge]))
                .sorted()
                .distinct()
                .toArray();
        for (int threads : new int[] {1, 3}) {
            try (Workers workers = Workers.of(threads)) {
                CsrMatrix matrix = Graph.builder(nodes)
                        .edges(sources, targets)
                        .build(workers)
                        .adjacency();
                long[] actual = new long[matrix.nonZeros()];
                for (int row = 0; row < nodes; row++) {
                    for (int i = matrix.rowStart(row); i < matrix.rowEnd(row); i++) {
                        actual[i] = (long) row * nodes + matrix.columnAt(i);
                    }
                }
                assertArrayEquals(expected, actual);
                int[] strays = targets.clone();
                Arrays.fill(strays, 66_000, strays.length, -1);
                assertRefused(() -> Graph.builder(nodes).edges(sources, strays).build(workers), "edge 66000 ");
            }
        }
    }

    private static void assertMatches(double[][] listed, Repeats rule, Graph graph) {
        int pairs = 0, mirrored = 0;
        for (int i = 0; i < listed.length; i++) {
            for (int j = 0; j < i; j++) {
                double more = Math.max(listed[i][j], listed[j][i]);
                pairs += more > 0 ? 1 : 0;
                mirrored += more > 0 && Math.abs(listed[i][j] - listed[j][i]) <= 0.05 * more ? 1 : 0;
            }
        }
        double total = 0;
        for (int i = 0; i < listed.length; i++) {
            for (int j = 0; j < listed.length; j++) {
                boolean once = 4 * mirrored > 3 * pairs && rule != Repeats.MAX && listed[i][j] * listed[j][i] > 0;
                double expected = combine(rule, listed[i][j], listed[j][i]) / (once ? 2 : 1);
                assertEquals(expected, graph.adjacency().get(i, j) * graph.weightScale(), 1e-4);
                total += graph.adjacency().get(i, j);
            }
        }
        assertEquals(2.0 * graph.edgeCount(), total, 1e-3);
    }

    private static double combine(Repeats rule, double a, double b) {
        return rule == Repeats.MAX ? Math.max(a, b) : a + b;
    }

    /** A path whose edge {@code i} weighs {@code 1 + i / 3}, each way. The way back has two digits, or is left out. */
    private static GraphBuilder path(GraphBuilder builder, int from, int to) {
        for (int i = from; i < to; i++) {
            builder.node("n" + (i + 1)).edge("n" + i, "n" + (i + 1), 1 + i / 3.0);
            if (i % 10 != 0) {
                builder.edge("n" + (i + 1), "n" + i, Math.round(10 + 10 * i / 3.0) / 10.0);
            }
        }
        return builder;
    }

    @Test
    void roundingAndAFewMissingReversesStillCountEachEdgeOnce() {
        Graph whole = path(Graph.builder(), 0, 22).build();
        for (int i = 0; i < 22; i++) {
            float entry = whole.adjacency().get(whole.indexOf("n" + i), whole.indexOf("n" + (i + 1)));
            assertEquals(1 + i / 3.0, entry * whole.weightScale(), 0.02);
        }
        GraphView laidOver = path(Graph.builder(), 20, 22)
                .buildOver(path(Graph.builder(), 0, 20).build());
        for (int node = 0; node < whole.nodeCount(); node++) {
            assertEquals(whole.degree(node), laidOver.degree(laidOver.indexOf(whole.id(node))), 1e-5);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 500})
    void aHugeWeightDoesNotMoveTheTypicalOne(int others) {
        GraphBuilder builder = Graph.builder();
        for (int i = 0; i < others; i++) {
            builder.edge("a", "n" + i, 2 + i % 3);
        }
        double mean = builder.build().weightScale();
        assertEquals(mean, builder.build().typicalWeight());
        assertEquals(mean, builder.edge("a", "b", 1e6).build().typicalWeight(), 1e-5);
    }
}
