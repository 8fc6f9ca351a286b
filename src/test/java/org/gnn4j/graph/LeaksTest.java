package org.gnn4j.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Random;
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
}
