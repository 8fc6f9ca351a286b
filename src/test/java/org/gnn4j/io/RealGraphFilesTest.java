package org.gnn4j.io;

import static org.gnn4j.testing.GraphAssertions.assertSameEntries;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.testing.RealGraphs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealGraphFilesTest {
    @ParameterizedTest
    @CsvSource({
        "actor, 7600, 26659, 932, 5, 10",
        "amazon_electronics_photo, 7650, 119081, 745, 8, 0",
        "cora, 2708, 5278, 1433, 7, 0",
        "dblp, 17716, 52867, 1639, 4, 0",
        "ms_academic_cs, 18333, 81894, 6805, 15, 0",
        "nell, 65755, 125775, 61278, 105, 1",
        "planetoid-citeseer, 3327, 4552, 3703, 6, 1",
        "planetoid-cora, 2708, 5278, 1433, 7, 1",
        "tolokers, 11758, 519000, 10, 2, 10"
    })
    void npzFilesHaveThePublishedCounts(String name, int nodes, int edges, int features, int classes, int splits)
            throws IOException {
        Graph graph = GraphFiles.read(RealGraphs.path("npz/" + name + ".npz"));
        assertEquals(nodes, graph.nodeCount());
        assertEquals(edges, graph.edgeCount());
        assertEquals(features, graph.features().columns());
        assertEquals(classes, graph.classNames().size());
        assertEquals(splits, graph.splits().size());
        assertEquals(1, graph.weightScale());
    }

    @ParameterizedTest
    @CsvSource({"cora, 0", "citeseer, 15"})
    void planetoidEqualsWhatPyTorchGeometricReads(String name, int unlabelled) throws IOException {
        Graph graph = GraphFiles.read(RealGraphs.path("planetoid/ind." + name));
        Graph expected = GraphFiles.read(RealGraphs.path("npz/planetoid-" + name + ".npz"));
        assertSameEntries(expected.adjacency(), graph.adjacency());
        assertSameEntries(expected.features(), graph.features());
        assertEquals(expected.splits(), graph.splits());
        assertEquals(unlabelled, graph.nodeCount() - graph.labelledCount());
        for (int node = 0; node < graph.nodeCount(); node++) {
            // PyTorch Geometric puts the nodes without a label in class 0.
            assertEquals(expected.label(node), Math.max(0, graph.label(node)));
        }
    }

    @ParameterizedTest
    @CsvSource({"cora, 1208", "citeseer, 1812"})
    void theFullSplitTrainsOnTheRest(String name, int trainingNodes) throws IOException {
        assertEquals(
                trainingNodes,
                Split.full(GraphFiles.read(RealGraphs.path("planetoid/ind." + name)))
                        .train()
                        .length);
    }

    @ParameterizedTest
    @CsvSource({"cora, 2485", "citeseer, 3312"})
    void geomGcnSplitsKeepOnlyLabelledNodes(String name, int nodes) throws IOException {
        Graph graph = GraphFiles.read(RealGraphs.path("planetoid/ind." + name));
        Path masks = RealGraphs.path("geom-splits/" + name + "_split_0.6_0.2_0.npz");
        Split split = GraphFiles.readSplit(masks, graph);
        assertEquals(nodes, split.train().length + split.validation().length + split.test().length);
    }
}
