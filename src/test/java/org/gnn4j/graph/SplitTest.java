package org.gnn4j.graph;

import static org.gnn4j.testing.GraphAssertions.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SplitTest {
    private static final int[] NONE = {};

    @Test
    void givenSetsAreSortedAndLoseUnlabelledNodes() {
        Split split = Split.of(withClasses(2, 3), new int[] {3, 0, 1}, new int[] {4}, new int[] {2});
        assertArrayEquals(new int[] {1, 3}, split.train());
        assertArrayEquals(new int[] {4}, split.validation());
        assertArrayEquals(new int[] {2}, split.test());
    }

    @Test
    void impossibleSplitsAreRefused() {
        Graph graph = withClasses(2, 3);
        assertRefused(() -> Split.of(graph, new int[] {1}, NONE, new int[] {1}), "'1'", "training and the test");
        assertRefused(() -> Split.of(graph, new int[] {6}, NONE, NONE), "node 6", "0 to 5");
        assertRefused(() -> Split.of(graph, new int[] {0}, NONE, NONE), "no labelled training node");
        assertRefused(() -> Split.stratified(graph, 0.8, 0.3, 1), "0.8/0.3");
        assertRefused(() -> Split.stratified(graph, Double.NaN, 0.3, 1), "NaN");
        assertRefused(() -> Split.stratified(withClasses(), 0.6, 0.2, 1), "0 labelled nodes");
        assertRefused(() -> Split.perClass(graph, 0, 1), "at least 1");
        assertRefused(() -> Split.full(graph), "has none");
        assertRefused(() -> withClasses(9).withSplits(List.of(Split.perClass(graph, 1, 1))), "6 nodes");
    }

    @Test
    void sharesHoldInEachClassAndTinyClassesAreTrainedOn() {
        Graph graph = withClasses(100, 50, 3, 1);
        Split split = Split.stratified(graph, 0.6, 0.2, 7);
        assertArrayEquals(new int[] {60, 30, 1, 1}, classCounts(graph, split.train()));
        assertArrayEquals(new int[] {20, 10, 1, 0}, classCounts(graph, split.validation()));
        assertArrayEquals(new int[] {20, 10, 1, 0}, classCounts(graph, split.test()));
    }

    @Test
    void sharesMayLeaveNodesOutOrLeaveNoneToTest() {
        assertEquals(
                "Split[10 train, 20 validation, 30 test]",
                Split.stratified(withClasses(100), 0.1, 0.2, 0.3, 1).toString());
        assertEquals(
                "Split[7 train, 3 validation, 0 test]",
                Split.stratified(withClasses(10), 0.7, 0.3, 1).toString());
    }

    @Test
    void theSeedDecidesAndEveryNodeHasTheSameChance() {
        Graph graph = withClasses(10);
        assertEquals(Split.stratified(graph, 0.3, 0.3, 1), Split.stratified(graph, 0.3, 0.3, 1));
        assertNotEquals(Split.stratified(graph, 0.3, 0.3, 1), Split.stratified(graph, 0.3, 0.3, 2));
        int[] drawn = new int[graph.nodeCount()];
        for (int seed = 0; seed < 2000; seed++) {
            for (int node : Split.stratified(graph, 0.3, 0.3, seed).train()) {
                drawn[node]++;
            }
        }
        for (int node = 1; node < drawn.length; node++) {
            assertEquals(600, drawn[node], 80);
        }
    }

    @Test
    void perClassFollowsTheLiteratureWhereItCan() {
        assertEquals(
                "Split[40 train, 500 validation, 1000 test]",
                Split.perClass(withClasses(1500, 500), 20, 1).toString());
        Graph small = withClasses(105, 10, 1);
        Split split = Split.perClass(small, 20, 1);
        assertArrayEquals(new int[] {20, 5, 1}, classCounts(small, split.train()));
        assertEquals("Split[26 train, 30 validation, 60 test]", split.toString());
    }

    @Test
    void fullTrainsOnEveryOtherLabelledNode() {
        Graph graph = withClasses(5);
        Split own = Split.of(graph, new int[] {1}, new int[] {2}, new int[] {4});
        Split expected = Split.of(graph, new int[] {1, 3, 5}, new int[] {2}, new int[] {4});
        assertEquals(expected, Split.full(graph.withSplits(List.of(own))));
    }

    /** Node 0 is unlabelled, and the classes follow it. */
    private static Graph withClasses(int... sizes) {
        int[] labels = new int[1 + Arrays.stream(sizes).sum()];
        labels[0] = Graph.UNLABELLED;
        for (int label = 0, from = 1; label < sizes.length; from += sizes[label++]) {
            Arrays.fill(labels, from, from + sizes[label], label);
        }
        List<String> names =
                IntStream.range(0, sizes.length).mapToObj(Integer::toString).toList();
        return Graph.builder(labels.length).labels(labels, names).build();
    }

    private static int[] classCounts(Graph graph, int[] nodes) {
        int[] counts = new int[graph.classNames().size()];
        for (int node : nodes) {
            counts[graph.label(node)]++;
        }
        return counts;
    }
}
