package org.gnn4j.graph;

import static org.gnn4j.testing.GraphAssertions.assertRefused;
import static org.gnn4j.testing.GraphAssertions.cells;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.junit.jupiter.api.Test;

class GraphBuilderTest {
    @Test
    void aGraphNeedsNodesButNoEdgesFeaturesOrLabels() {
        Graph graph = Graph.builder().node("a").node("b").build();
        assertEquals("Graph[2 nodes, 0 edges, 0 features, 0 classes, 0 labelled]", graph.toString());
        assertEquals(2, graph.features().rows());
        assertEquals(1, graph.weightScale());
        assertRefused(() -> Graph.builder().build(), "no nodes");
    }

    @Test
    void idsAreText() {
        Graph graph = Graph.builder()
                .edge("007", "7")
                .edge("7", "12345678901234567890")
                .build();
        assertEquals(List.of("007", "7", "12345678901234567890"), List.of(graph.id(0), graph.id(1), graph.id(2)));
        assertEquals(1, graph.indexOf("7"));
        assertRefused(() -> graph.indexOf("07"), "'07'");
        assertRefused(() -> Graph.builder(2).ids(List.of("a", "a")), "'a'", "unique");
    }

    @Test
    void numberedNodesMatchOnlyTheirExactNumber() {
        Graph graph = Graph.builder(8).build();
        assertEquals("7", graph.id(7));
        assertEquals(7, graph.indexOf("7"));
        for (String id : List.of("007", "+7", "8", "-1", "", "x")) {
            assertFalse(graph.contains(id), id);
        }
    }

    @Test
    void anEdgeToAnUndeclaredNodeIsKeptAndCounted() {
        Graph graph = Graph.builder()
                .edge("a", "b")
                .edge("b", "ghost")
                .node("a", 1, 2)
                .node("b", 3, 4)
                .build();
        assertEquals(new MergeCounts(0, 0, 0, 1, 1), graph.merged());
        assertInstanceOf(DenseMatrix.class, graph.features());
        assertArrayEquals(new float[][] {{1, 2}, {3, 4}, {0, 0}}, cells(graph.features()));
    }

    @Test
    void mostlyUnknownEndsAreRefusedOnlyWhereNodesHaveFeatures() {
        GraphBuilder builder = Graph.builder().label("n1", "x").edge("1", "2");
        assertEquals(3, builder.build().nodeCount());
        assertRefused(() -> builder.node("n1", 1).build(), "2 of 2 edge ends", "'1'", "'n1'");
    }

    @Test
    void sparseRowsMayBeUnsortedAndMixWithDenseOnes() {
        Graph graph = Graph.builder()
                .sparseNode("a", 3, new int[] {2, 0}, new float[] {5, 4})
                .node("b", 0, 6, 0)
                .build();
        assertEquals(3, assertInstanceOf(CsrMatrix.class, graph.features()).nonZeros());
        assertArrayEquals(new float[][] {{4, 0, 5}, {0, 6, 0}}, cells(graph.features()));
    }

    @Test
    void badFeaturesAreRefusedWithTheirPlace() {
        assertRefused(
                () -> Graph.builder().node("a", 1, 2).node("b", 3, Float.NaN).build(), "row 1", "'b'", "column 1");
        float[] infinite = {Float.POSITIVE_INFINITY};
        assertRefused(
                () -> Graph.builder()
                        .sparseNode("a", 9, new int[] {7}, infinite)
                        .build(),
                "column 7");
        assertRefused(() -> Graph.builder().node("a", 1).node("b", 1, 2), "'b' has 2 features");
        assertRefused(() -> Graph.builder().node("a", 1).node("a", 2), "twice");
        assertRefused(() -> Graph.builder().sparseNode("a", 3, new int[] {3}, new float[1]), "column 3");
        assertRefused(() -> Graph.builder().sparseNode("a", 3, new int[] {1, 1}, new float[2]), "column 1");
        assertRefused(() -> Graph.builder(3).features(DenseMatrix.zeros(2, 1)).build(), "2 rows", "3 nodes");
    }

    @Test
    void aNodeWithoutLabelIsNeverClassZero() {
        Graph graph = Graph.builder()
                .label("a", "tea")
                .label("b", "")
                .label("c", "NA")
                .label("d", null)
                .build();
        assertEquals(List.of("NA", "tea"), graph.classNames());
        assertArrayEquals(new int[] {1, Graph.UNLABELLED, 0, Graph.UNLABELLED}, graph.labels());
        assertEquals(2, graph.labelledCount());
    }

    @Test
    void badLabelsAreRefused() {
        assertRefused(() -> Graph.builder().label("a", "x").label("a", "y"), "both 'x' and 'y'");
        assertRefused(() -> Graph.builder(1).labels(new int[] {1}, List.of("x")).build(), "label 1");
        assertRefused(
                () -> Graph.builder(1).labels(new int[] {0}, List.of("x", "x")).build(), "two classes");
    }

    @Test
    void aBuiltGraphIsUntouchedByItsBuilderAndItsInputs() {
        float[] values = {1};
        GraphBuilder builder = Graph.builder().node("a", values).label("a", "x");
        values[0] = 2;
        Graph first = builder.build();
        first.labels()[0] = 5;
        assertEquals(1, builder.edge("a", "b").build().edgeCount());
        assertEquals("Graph[1 nodes, 0 edges, 1 features, 1 classes, 1 labelled]", first.toString());
        assertEquals(1, first.features().get(0, 0));
        assertEquals(0, first.label(0));
    }

    @Test
    void otherLabelsShareTheStructureAndCutTheSplits() {
        Graph bare = Graph.builder(3).labels(new int[3], List.of("x")).build();
        Graph graph = bare.withSplits(List.of(Split.of(bare, new int[] {0}, new int[0], new int[] {1, 2})));
        Graph relabelled = graph.withLabels(new int[] {1, -1, 0}, List.of("p", "q"));
        assertSame(graph.adjacency(), relabelled.adjacency());
        assertArrayEquals(new int[] {2}, relabelled.splits().get(0).test());
        assertEquals(
                List.of(), graph.withLabels(new int[] {-1, 0, 0}, List.of("p")).splits());
        assertEquals(4, graph.withFeatures(DenseMatrix.zeros(3, 4)).features().columns());
    }
}
