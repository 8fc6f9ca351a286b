package org.gnn4j.io;

import static org.gnn4j.io.SameGraph.assertSameById;
import static org.gnn4j.testing.GraphAssertions.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.graph.Split;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundTripTest {
    private static final int TRIALS = Integer.getInteger("gnn4j.trials", 100);
    private static final List<String> PLAIN =
            List.of("a", "007", "NA", "é", "\uD83D\uDE00", " ", ",", ";", "|", "\"", "\n", "\r\n", "\t", "# ", "%");
    private static final List<String> FORMULAS = List.of("=", "+", "-", "@", "'", " ", "1", "\"", "SUM(A1)");

    private final SplittableRandom random = new SplittableRandom(1);

    @TempDir
    Path folder;

    @Test
    void npzKeepsEverything() throws IOException {
        Path file = folder.resolve("graph.npz");
        for (int trial = 0; trial < TRIALS; trial++) {
            Graph graph = randomGraph(trial % 2 == 0 ? PLAIN : FORMULAS, false, random.nextInt(4));
            GraphFiles.writeNpz(graph, file);
            Graph copy = GraphFiles.read(file);
            assertSameById(graph, copy);
            assertEquals(graph.classNames(), copy.classNames());
            assertEquals(graph.splits(), copy.splits());
        }
    }

    @Test
    void tablesKeepEverything() throws IOException {
        assertTablesRoundTrip(PLAIN);
    }

    @Test
    void textThatLooksLikeAFormulaReadsBackTheSame() throws IOException {
        assertTablesRoundTrip(FORMULAS);
    }

    @Test
    void textStaysTextInASpreadsheetAndNumbersStayNumbers() throws IOException {
        GraphFiles.writeTables(
                Graph.builder()
                        .row("=1+1", Map.of("@debt", -1.5))
                        .label("=1+1", "+x")
                        .build(),
                folder);
        assertEquals(
                List.of("id,label,split,'@debt", "'=1+1,'+x,\"\",-1.5"),
                Files.readAllLines(folder.resolve("nodes.csv")));
    }

    @Test
    void whatWouldNotReadBackIsRefused() throws IOException {
        Graph graph = Graph.builder().row("a", Map.of("label", 1)).build();
        Path npz = folder.resolve("graph.npz");
        assertRefused(() -> GraphFiles.writeNpz(graph, npz), "columns", "writeTables");
        assertRefused(() -> GraphFiles.writeTables(graph, folder), "column 'label'");
        Graph bare = Graph.builder().node("a\0b").build();
        assertRefused(InputException.class, () -> GraphFiles.writeNpz(bare, npz), "NUL");
        assertTrue(Files.notExists(npz));
        Files.writeString(folder.resolve("features.csv"), "of another graph");
        assertRefused(InputException.class, () -> GraphFiles.writeTables(bare, folder), "features.csv: would be read");
    }

    private void assertTablesRoundTrip(List<String> pieces) throws IOException {
        for (int trial = 0; trial < TRIALS; trial++) {
            Graph graph = randomGraph(pieces, random.nextBoolean(), random.nextInt(2));
            Path place = folder.resolve("graph" + trial);
            GraphFiles.writeTables(graph, place);
            boolean weighted = Files.readString(place.resolve("edges.csv")).startsWith("source,target,weight");
            Graph copy = weighted ? Tables.at(place).weight("weight").read().graph() : GraphFiles.read(place);
            assertSameById(graph, copy);
            assertEquals(graph.splits(), copy.splits());
        }
    }

    private Graph randomGraph(List<String> pieces, boolean hasColumns, int splitCount) {
        GraphBuilder builder = Graph.builder();
        List<String> classes = List.of("", text(pieces) + "x", text(pieces) + "y");
        List<String> ids = new ArrayList<>();
        int storage = random.nextInt(3);
        for (int node = random.nextInt(1, 30); node > 0; node--) {
            String id = text(pieces) + "n" + node + text(pieces);
            ids.add(id);
            builder.label(id, classes.get(random.nextInt(classes.size())));
            float value = (float) (random.nextGaussian() * Math.pow(10, random.nextInt(-9, 9)));
            if (storage == 1) {
                builder.node(id, value, random.nextInt(2), 0);
            } else if (storage == 2) {
                builder.sparseNode(id, 50, new int[] {random.nextInt(50)}, new float[] {value});
            }
            if (hasColumns && random.nextInt(5) > 0) {
                builder.row(id, Map.of("amount", random.nextInt(-999, 999) / 4.0));
            } else if (hasColumns) {
                builder.row(id, Map.of("a, \"note\"", text(pieces) + "word"));
            }
        }
        boolean weighted = random.nextBoolean();
        for (int edge = random.nextInt(60); edge > 0; edge--) {
            String source = ids.get(random.nextInt(ids.size()));
            String target = ids.get(random.nextInt(ids.size()));
            if (weighted) {
                builder.edge(source, target, random.nextDouble(0.01, 100));
            } else {
                builder.edge(source, target);
            }
        }
        Graph graph = builder.build();
        List<Split> splits = new ArrayList<>();
        while (splits.size() < splitCount && graph.labelledCount() > 5) {
            splits.add(Split.stratified(graph, 0.4, 0.3, random.nextLong()));
        }
        return graph.withSplits(splits);
    }

    private String text(List<String> pieces) {
        StringBuilder text = new StringBuilder();
        for (int count = random.nextInt(4); count > 0; count--) {
            text.append(pieces.get(random.nextInt(pieces.size())));
        }
        return text.toString();
    }
}
