package org.gnn4j.io;

import static org.gnn4j.io.Fixtures.assertUnreadable;
import static org.gnn4j.testing.GraphAssertions.assertSameEntries;
import static org.gnn4j.testing.GraphAssertions.cells;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {"planetoid/ind.tiny", "planetoid/ind.tiny.test.index", "npz/adjacency.npz", "npz/edge-list.npz"})
    void everyFormatGivesTheSameGraph(String name) throws IOException {
        Graph graph = GraphFiles.read(Path.of("testdata", name));
        Graph expected = Graph.builder(6)
                .edges(new int[] {0, 1, 3, 0}, new int[] {1, 2, 4, 5})
                .build();
        assertSameEntries(expected.adjacency(), graph.adjacency());
        float[][] features = {{1, 0, 0}, {0, 2, 0}, {0, 0, 3}, {4, 0, 0.5f}, {0, 0, 0}, {0, 6, 0}};
        assertArrayEquals(features, cells(graph.features()));
        assertArrayEquals(new int[] {0, 1, 0, 1, Graph.UNLABELLED, 2}, graph.labels());
        assertEquals(
                Split.of(graph, new int[] {0, 1}, new int[] {2}, new int[] {3, 5}),
                graph.splits().get(0));
    }

    @Test
    void theSampleReadsFromItsFolder() throws IOException {
        Graph graph = GraphFiles.read(Path.of("testdata/sample"));
        assertEquals(400, graph.nodeCount());
        assertEquals(List.of("camping", "cycling", "garden", "kitchen", "office"), graph.classNames());
        assertEquals(
                "[Split[100 train, 80 validation, 200 test]]", graph.splits().toString());
    }

    @Test
    void aFolderMustHoldOneDataSet() throws IOException {
        assertUnreadable(folder, "holds no graph");
        Fixtures.copyPlanetoid(Fixtures.PLANETOID, folder);
        Files.writeString(folder.resolve("README.txt"), "notes");
        Files.writeString(folder.resolve("._other.npz"), "left by macOS");
        assertEquals(6, GraphFiles.read(folder).nodeCount());
        Files.copy(Fixtures.ADJACENCY, folder.resolve("other.npz"));
        assertUnreadable(folder, "2 data sets", "ind.tiny, other.npz");
    }

    @Test
    void missingAndForeignFilesAreNamed() throws IOException {
        assertUnreadable(folder.resolve("absent"), "absent: no such file");
        assertUnreadable(folder.resolve("absent.npz"), "absent.npz: no such file");
        assertUnreadable(Files.writeString(folder.resolve("a.pdf"), "%PDF"), "a.pdf: not a known graph format");
        assertUnreadable(Files.writeString(folder.resolve("a.npz"), "<html>"), "a.npz: truncated, or not an npz");
    }
}
