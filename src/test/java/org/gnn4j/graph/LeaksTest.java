package org.gnn4j.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeaksTest {
    /** The rows are sorted by label, and with few positives every column is right for nearly all nodes. */
    @ParameterizedTest
    @ValueSource(ints = {30, 1500})
    void namesOnlyTheColumnsThatTellTheLabel(int positives) {
        Random random = new Random(5);
        GraphBuilder builder = Graph.builder();
        for (int node = 0; node < 3000; node++) {
            boolean left = node < positives;
            Map<String, ?> row = Map.of(
                    "region", (left ? "north" : "south") + random.nextInt(5),
                    "score", random.nextDouble() + (left ? 1 : 0),
                    "leftOn", left ? "2024-01-" + (1 + random.nextInt(9)) : "",
                    "useful", random.nextGaussian() + (left ? 1 : 0),
                    "colour", "c" + random.nextInt(5),
                    "name", "name" + node,
                    "row", node);
            builder.row("n" + node, row).label("n" + node, left ? "left" : "stayed");
        }
        List<String> named = Leaks.find(builder.build()).stream()
                .map(note -> note.split("'", -1)[1])
                .sorted()
                .toList();
        assertEquals(List.of("leftOn", "region", "score"), named);
    }

    private static final List<String> CLASSES = List.of("north east", "north west", "south east", "south west");

    private static Graph labelled(IntFunction<Map<String, ?>> row) {
        GraphBuilder builder = Graph.builder();
        for (int node = 0; node < 400; node++) {
            builder.row("n" + node, row.apply(node)).label("n" + node, CLASSES.get(node % 4));
        }
        return builder.build();
    }

    private static void assertLeak(String part, Graph graph) {
        List<String> notes = Leaks.find(graph);
        assertTrue(notes.size() == 1 && notes.get(0).contains(part), notes::toString);
    }

    /** As with {@code drop_first}, one class has no column. */
    @Test
    void findsOneHotCopiesAmongChanceColumns() {
        Random random = new Random(1);
        Graph graph = labelled(node -> {
            Map<String, Object> row = new HashMap<>(
                    Map.of("a", node % 4 == 1, "b", node % 4 == 2 ? 1 : 0, "c", node % 4 == 3 ? "x" : ""));
            IntStream.range(0, 300).forEach(column -> row.put("noise" + column, random.nextInt(9) / 8));
            return row;
        });
        assertLeak("the columns 'a', 'b', 'c' give", graph);
        assertEquals(List.of(), Leaks.find(graph.withoutColumn("a")));
        Matrices.Entries oneHot = (node, column) -> column == 2 + node % 4 ? 1 : 0;
        assertLeak("features 2, 3, 4, 5 of", graph.withFeatures(Matrices.sparse(400, 6, oneHot)));
        assertLeak("features 2, 3, 4, 5 of", graph.withFeatures(Matrices.dense(400, 6, oneHot)));
    }

    @Test
    void findsTheLabelInTagsAndText() {
        assertLeak("its tags 'north east', ", labelled(node -> Map.of("c", "t" + node + ";" + CLASSES.get(node % 4))));
        assertLeak(
                "its words 'north east', ",
                labelled(node -> Map.of("c", "Shop " + node + " in the " + CLASSES.get(node % 4))));
        assertEquals(
                List.of(),
                Leaks.find(labelled(node -> Map.of(
                        "c", "Shop " + node + " in the " + CLASSES.get(node % 4).substring(0, 5)))));
    }
}
