package org.gnn4j.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.gnn4j.io.Fixtures.ADJACENCY;
import static org.gnn4j.io.Fixtures.EDGE_LIST;
import static org.gnn4j.io.Fixtures.assertUnreadable;
import static org.gnn4j.io.Fixtures.npy;
import static org.gnn4j.testing.GraphAssertions.assertRefused;
import static org.gnn4j.testing.GraphAssertions.cells;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.numpy.FloatType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NpzTest {
    private static final Path PYG = Path.of("testdata/cases/npz/pyg-keys.npz");

    @TempDir
    Path folder;

    @Test
    void namesAreReadUnlessTheyArePickled() throws IOException {
        Graph graph = GraphFiles.read(ADJACENCY);
        assertEquals(List.of("tea", "café", Character.toString(0x1F375)), graph.classNames());
        assertEquals("007", graph.id(0));
        assertEquals(5, graph.indexOf("12345678901234567890"));
        assertEquals(List.of("0", "1", "2"), GraphFiles.read(EDGE_LIST).classNames());
    }

    @Test
    void unnamedClassesAreThoseInUse() throws IOException {
        Graph graph = GraphFiles.read(altered(EDGE_LIST, "node_labels", npy("6, 1", 9, 2e9f, 9, 1, -1, 1)));
        assertEquals(List.of("1", "9", "2000000000"), graph.classNames());
        assertArrayEquals(new int[] {1, 2, 1, 0, -1, 0}, graph.labels());
    }

    @Test
    void valuesOtherThanOneAreWeights() throws IOException {
        Graph graph = GraphFiles.read(altered(ADJACENCY, "adj_data", npy("6,", 1, 3, 2, 9, 1, 1)));
        assertEquals(2, graph.weightScale());
        assertEquals(2, graph.adjacency().get(0, 1));
    }

    @Test
    void edgesMayBeTwoRowsOrNone() throws IOException {
        Graph graph = GraphFiles.read(altered(EDGE_LIST, "edges", npy("2, 3", 0, 0, 0, 3, 4, 5)));
        assertArrayEquals(new float[] {0, 0, 0, 1, 1, 1}, cells(graph.adjacency())[0]);
        assertEquals(0, GraphFiles.read(altered(EDGE_LIST, "edges", npy("0,"))).edgeCount());
    }

    @Test
    void sparseRowsAreSortedAndRepeatedColumnsAddUp() throws IOException {
        Graph graph = GraphFiles.read(altered(ADJACENCY, "attr_indptr", npy("7,", 0, 4, 4, 6, 6, 6, 6)));
        float[][] features = cells(graph.features());
        assertArrayEquals(new float[] {5, 2, 3}, features[0]);
        assertArrayEquals(new float[] {0, 6, 0.5f}, features[2]);
    }

    @Test
    void masksHoldOneSplitOrSeveral() throws IOException {
        Graph graph = GraphFiles.read(EDGE_LIST);
        assertEquals(graph.splits().get(0), GraphFiles.readSplit(ADJACENCY, graph));
        assertArrayEquals(new int[] {5}, graph.splits().get(1).train());
        Path byColumn = altered(EDGE_LIST, "train_masks", npy("6, 2", 1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1));
        assertEquals(graph.splits(), GraphFiles.readSplits(byColumn, graph));
        assertRefused(InputException.class, () -> GraphFiles.readSplit(EDGE_LIST, graph), "holds 2 splits");
        Graph larger = Graph.builder(7).build();
        assertRefused(InputException.class, () -> GraphFiles.readSplit(ADJACENCY, larger), "[6]", "7 nodes");
    }

    @ParameterizedTest
    @CsvSource({
        "pyg-keys,    4, 3, 1",
        "other-keys,  4, 3, 1",
        "float16,     4, 3, 0",
        "text-labels, 4, 3, 0",
        "scipy,       0, 0, 0"
    })
    void theUsualExportsAreReadWhole(String name, int features, int classes, int splits) throws IOException {
        Graph graph = GraphFiles.read(PYG.resolveSibling(name + ".npz"));
        assertEquals(List.of(120, 400), List.of(graph.nodeCount(), graph.edgeCount()));
        assertArrayEquals(cells(GraphFiles.read(PYG).adjacency()), cells(graph.adjacency()));
        assertEquals(
                List.of(features, classes, splits),
                List.of(
                        graph.features().columns(),
                        graph.classNames().size(),
                        graph.splits().size()));
        assertEquals(List.of(), graph.origin().notes());
    }

    @Test
    void nodeNumbersGiveTheSplitThatMasksGive() throws IOException {
        Graph graph = GraphFiles.read(PYG);
        Path numbers = PYG.resolveSibling("other-keys.npz");
        assertEquals(graph.splits(), GraphFiles.read(numbers).splits());
        assertEquals(graph.splits(), GraphFiles.readSplits(numbers, graph));
        Path mask = altered(numbers, "train_idx", Fixtures.arraysOf(PYG).get("train_mask"));
        assertEquals(graph.splits(), GraphFiles.read(mask).splits());
    }

    @Test
    void halfFloatsKeepTheirValues() throws IOException {
        assertArrayEquals(
                new float[] {-0.43652344f, -1.1699219f, 2.3398438f, -0.4958496f},
                cells(GraphFiles.read(PYG.resolveSibling("float16.npz")).features())[0]);
        ByteBuffer halves = ByteBuffer.wrap(HexFormat.of().parseHex("000103ff04007bff8000fc007e00"));
        assertArrayEquals(
                new float[] {0x1p-24f, 0x3ffp-24f, 0x1p-14f, 65504, -0f, Float.NEGATIVE_INFINITY, Float.NaN},
                FloatType.F16.decode(halves));
    }

    @Test
    void eachTextIsAClassAndAnEmptyOneIsNone() throws IOException {
        Graph graph =
                GraphFiles.read(altered(EDGE_LIST, "node_labels", texts("6,", "oak", "elm", "", "oak", "elm", "oak")));
        assertEquals(List.of("elm", "oak"), graph.classNames());
        assertArrayEquals(new int[] {1, 0, -1, 1, 0, 1}, graph.labels());
    }

    @Test
    void everyFormOfWeightedEdgesGivesOneGraph() throws IOException {
        byte[] from = npy("2,", 0, 0), to = npy("2,", 1, 2), weights = npy("2,", 1, 3), shape = npy("2,", 4, 4);
        for (Map<String, byte[]> arrays : List.of(
                Map.of("edge_index", npy("2, 2", 0, 0, 1, 2), "edge_weight", weights, "num_nodes", npy("", 4)),
                Map.of("src", from, "dst", to, "edge_weights", weights, "X", npy("4,", 1, 2, 3, 4)),
                Map.of("format", texts("", "coo"), "row", from, "col", to, "data", weights, "shape", shape),
                Map.of(
                        "format",
                        texts("", "csc"),
                        "indptr",
                        npy("5,", 0, 0, 1, 2, 2),
                        "indices",
                        from,
                        "data",
                        weights,
                        "shape",
                        shape))) {
            Graph graph = GraphFiles.read(Fixtures.writeNpz(folder.resolve("a.npz"), arrays));
            assertArrayEquals(new float[] {0, 0.5f, 1.5f, 0}, cells(graph.adjacency())[0]);
            assertEquals(List.of(), graph.origin().notes());
        }
        assertUnreadable(altered(PYG, "edge_weight", weights), "'edge_weight'", "each of the 800 edges");
        assertUnreadable(altered(PYG.resolveSibling("scipy.npz"), "format", texts("", "bsr")), "tocsr()");
    }

    @Test
    void arraysThatWereNotReadAreNamedWithTheKeysThatWouldBe() throws IOException {
        Path file = Fixtures.writeNpz(
                folder.resolve("a.npz"), Map.of("edges", npy("1, 2", 0, 2), "embedding", npy("3,", 1, 2, 3)));
        Graph graph = GraphFiles.read(file);
        assertEquals(3, graph.nodeCount());
        assertTrue(graph.origin().notes().get(0).contains("the nodes are taken to be 0 to 2"));
        String note = graph.origin().notes().get(1);
        assertTrue(note.contains("not used: embedding;") && note.contains("features as 'x'"), note);
    }

    @Test
    void badArraysAreNamed() throws IOException {
        assertUnreadable(altered(ADJACENCY, "attr_data", npy("6,", 1, Float.NaN, 1, 1, 1, 1)), "row 1", "column 1");
        assertUnreadable(altered(ADJACENCY, "adj_data", npy("6,", 1, 1, -2, 1, 1, 1)), "weight -2");
        assertUnreadable(altered(ADJACENCY, "adj_shape", npy("2,", 6, 7)), "square");
        assertUnreadable(altered(ADJACENCY, "labels", npy("2,", 0, 1)), "2 labels for 6 nodes");
        assertUnreadable(altered(ADJACENCY, "labels", npy("1,", 0.5f)), "'labels' has 0.5");
        assertUnreadable(altered(ADJACENCY, "val_mask", npy("6,", 1, 0, 0, 0, 0, 0)), "'007' is in both");
        assertUnreadable(altered(ADJACENCY, "val_mask", npy("6,", 0, 0, 2, 0, 0, 0)), "mask of 0 and 1");
        assertUnreadable(altered(EDGE_LIST, "edges", npy("1, 2", 1, 6)), "nodes 1 and 6");
        assertUnreadable(altered(EDGE_LIST, "edges", npy("1, 3", 1, 2, 3)), "'edges' has the shape [1, 3]");
        assertUnreadable(
                altered(EDGE_LIST, "edges", Fixtures.arraysOf(EDGE_LIST).get("class_names")), "pickled");
        assertUnreadable(Fixtures.writeNpz(folder.resolve("a.npz"), Map.of("arr_0", npy("0,"))), "found arr_0");
    }

    @Test
    void aClaimedSizeIsNotAllocated() throws IOException {
        assertUnreadable(altered(EDGE_LIST, "edges", npy("250000000, 2", 1, 2)), "'edges' is truncated");
        assertUnreadable(altered(EDGE_LIST, "edges", npy("2000000000, 2", 1, 2)), "needs 16000000000");
    }

    @Test
    void aChangedByteFailsTheChecksum() throws IOException {
        Path file = altered(ADJACENCY, "unused", new byte[0]);
        Files.writeString(file, Files.readString(file, ISO_8859_1).replace("N\0\0\0A", "N\0\0\0B"), ISO_8859_1);
        assertUnreadable(file, "'node_names' is damaged");
    }

    /** Returns an npy file of texts of up to three letters. */
    private static byte[] texts(String shape, String... texts) {
        StringBuilder file = new StringBuilder(new String(npy(shape), ISO_8859_1).replace("<f4", "|S3"));
        for (String text : texts) {
            file.append(text).append("\0".repeat(3 - text.length()));
        }
        return file.toString().getBytes(ISO_8859_1);
    }

    private Path altered(Path original, String name, byte[] array) throws IOException {
        Map<String, byte[]> arrays = Fixtures.arraysOf(original);
        arrays.put(name, array);
        return Fixtures.writeNpz(folder.resolve("altered.npz"), arrays);
    }
}
