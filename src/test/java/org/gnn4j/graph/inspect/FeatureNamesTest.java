package org.gnn4j.graph.inspect;

import static org.gnn4j.testing.Matrices.range;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.matrix.Matrix;
import org.junit.jupiter.api.Test;

class FeatureNamesTest {
    @Test
    void namesWhatANodePutsIntoEachKindOfColumn() {
        GraphBuilder builder = Graph.builder();
        builder.column("note").declare(Column.Kind.TEXT);
        for (int i = 0; i < 12; i++) {
            Map<String, Object> cells = new HashMap<>(Map.of(
                    "city", i % 2 == 0 ? "Oslo" : "Lima",
                    "tags", i % 3 == 0 ? List.of("red", "round") : List.of("flat"),
                    "note", i < 6 ? "Late again" : "paid",
                    "day", LocalDate.of(2020, 1, 1).plusDays(3L * i),
                    "size", 1.5 * i * i));
            if (i > 1) {
                cells.put("age", 20.5 + 7 * i % 11);
            }
            builder.row("n" + i, cells);
        }
        assertEquals(
                new TreeSet<>(List.of(
                        "age is missing",
                        "city = Oslo",
                        "day",
                        "day, day of week (cosine)",
                        "day, day of week (sine)",
                        "note has again",
                        "note has late",
                        "size",
                        "tags has red",
                        "tags has round")),
                namesInFirstRow(builder.build()));
    }

    @Test
    void namesTheNeighboursThatStandInForFeatures() {
        Graph graph = Graph.builder()
                .edge("ann", "bo")
                .edge("bo", "cy")
                .edge("cy", "di")
                .build();
        assertEquals(Set.of("degree", "is or links to ann", "is or links to bo"), namesInFirstRow(graph));
    }

    @Test
    void numbersTheColumnsOfAMatrix() {
        Graph graph =
                Graph.builder().node("a", 0, 1, 0, 1).node("b", 1, 0, 1, 0).build();
        assertEquals("feature 3", new FeatureNames(FeatureEncoding.asGiven(4), graph, range(0, 2)).of(3));
    }

    private static Set<String> namesInFirstRow(Graph graph) {
        FeatureEncoding encoding = FeatureEncoding.fit(graph, FeatureScaling.AUTO);
        int[] first = {0};
        Matrix row = encoding.encode(graph, first);
        FeatureNames names = new FeatureNames(encoding, graph, first);
        Set<String> found = new TreeSet<>();
        for (int feature = 0; feature < row.columns(); feature++) {
            if (row.get(0, feature) != 0) {
                found.add(names.of(feature));
            }
        }
        return found;
    }
}
