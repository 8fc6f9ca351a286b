package org.gnn4j.io;

import static org.gnn4j.io.Fixtures.assertUnreadable;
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
import org.junit.jupiter.params.provider.CsvSource;

class TextFormatsTest {
    @TempDir
    Path folder;

    @Test
    void linqsKeepsIdsAsTextAndEdgesToNodesWithoutARow() throws IOException {
        TextFixtures.linqs(folder);
        for (Path path : List.of(folder, folder.resolve("papers.cites"), folder.resolve("papers.content"))) {
            Graph graph = GraphFiles.read(path);
            assertEquals(List.of("007", "7", "ghost"), List.of(graph.id(0), graph.id(1), graph.id(3)));
            assertArrayEquals(new float[][] {{1, 0}, {0, 0.5f}, {1, 1}, {0, 0}}, cells(graph.features()));
            assertArrayEquals(new int[] {1, 0, 1, Graph.UNLABELLED}, graph.labels());
            assertEquals(3, graph.edgeCount());
            assertEquals(1, graph.merged().undeclaredNodes());
        }
    }

    @Test
    void linqsFaultsAreLocated() throws IOException {
        TextFixtures.linqs(folder);
        Files.delete(folder.resolve("papers.cites"));
        assertUnreadable(folder, "papers.cites: no such file");
        Files.writeString(folder.resolve("papers.content"), "a\t1\t0\tx\nb\t0\tNaN\ty\n");
        assertUnreadable(folder, "papers.content: line 2, column 3", "'NaN'");
        Files.writeString(folder.resolve("papers.content"), "a\t1\t0\tx\na\t0\t1\tx\n");
        assertUnreadable(folder, "papers.content: line 2, column 1", "'a'");
    }

    @Test
    void matrixMarketCountsFromOneAndKeepsIsolatedNodes() throws IOException {
        Graph graph = GraphFiles.read(TextFixtures.matrixMarket(folder));
        assertEquals(List.of("1", "4"), List.of(graph.id(0), graph.id(3)));
        assertEquals(2, graph.weightScale());
        float[][] weights = {{0, 0.5f, 0, 0}, {0.5f, 0, 1.5f, 0}, {0, 1.5f, 0, 0}, {0, 0, 0, 0}};
        assertArrayEquals(weights, cells(graph.adjacency()));
        assertArrayEquals(new int[] {1, Graph.UNLABELLED, 0, 1}, graph.labels());
        Files.writeString(folder.resolve("web.labels"), "1 a\n0 b\n");
        assertUnreadable(folder, "web.labels: line 2, column 1", "counted from 1");
    }

    @Test
    void aGzippedPatternMatrixHasNoWeights() throws IOException {
        String text = "%%matrixmarket MATRIX Coordinate pattern general\r\n%two words\r\n3 3 3\r\n1 2\r\n2 1\r\n2 3";
        Graph graph = GraphFiles.read(TextFixtures.gzip(folder.resolve("web.mtx.gz"), text));
        assertArrayEquals(new float[][] {{0, 1, 0}, {1, 0, 1}, {0, 1, 0}}, cells(graph.adjacency()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            array real general/2 2/1                         | line 1, column 1: found '%%MatrixMarket matrix array
            coordinate real skew-symmetric/2 2 0             | then general or symmetric
            coordinate pattern general/2 3 1/1 2             | line 2, column 2: expected a square matrix
            coordinate pattern general/2 2 1/0 1             | line 3, column 1: found '0'
            coordinate pattern general/2 2 1/1 2 5           | line 3, column 3: found 3 cells
            coordinate real general/2 2 1/1 2 -1             | line 3, column 3: found '-1'
            coordinate pattern general/2 2 1/1 2/2 1         | line 4, column 1: found more than the 1 entries
            coordinate pattern general/9 9 2000000000/1 2    | truncated: found 1 of 2000000000
            coordinate pattern general/2000000000 2000000000 0 | line 2, column 1: over 1000000 nodes
            """)
    void matrixMarketFaultsAreLocated(String lines, String message) throws IOException {
        String text = "%%MatrixMarket matrix " + lines.replace('/', '\n');
        assertUnreadable(Files.writeString(folder.resolve("bad.mtx"), text), "bad.mtx: line", message);
    }

    @Test
    void ogbHasFeaturesLabelsAndItsSplit() throws IOException {
        TextFixtures.ogb(folder);
        for (Path path : List.of(folder, folder.resolve("raw"))) {
            Graph graph = GraphFiles.read(path);
            assertEquals(2, graph.edgeCount());
            assertArrayEquals(new float[] {-0.5f, 1e-3f}, cells(graph.features())[1]);
            assertEquals(List.of("3", "10"), graph.classNames());
            assertArrayEquals(new int[] {1, -1, -1, 0, 0, -1}, graph.labels());
            assertEquals(List.of(Split.of(graph, new int[] {0}, new int[] {3}, new int[] {4})), graph.splits());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            raw/edge          | 0,1/1,6     | line 2, column 2: found '6'
            raw/node-label    | 0,1/1,0     | found 2 labels a node
            raw/node-label    | 0/1         | 6 nodes have features
            raw/num-node-list | 3/3         | line 2: lists a second graph
            raw/num-edge-list | 5           | the other files hold 2 edges
            split/time/test   | 4/1.5       | line 2, column 1: found '1.5'
            """)
    void ogbFaultsAreLocated(String name, String lines, String message) throws IOException {
        TextFixtures.ogb(folder);
        Path file = TextFixtures.gzip(folder.resolve(name + ".csv.gz"), lines.replace('/', '\n'));
        assertUnreadable(folder, file.toString(), message);
    }
}
