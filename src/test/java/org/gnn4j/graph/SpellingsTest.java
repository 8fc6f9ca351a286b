package org.gnn4j.graph;

import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gnn4j.graph.cell.Notation;
import org.gnn4j.matrix.Matrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingsTest {
    private static Graph column(String... cells) {
        GraphBuilder builder = Graph.builder();
        for (int node = 0; node < cells.length; node++) {
            builder.row("n" + node, Map.of("c", cells[node]));
        }
        return builder.build();
    }

    private static List<Float> features(Graph trained, String cell) {
        Matrix x = FeatureEncoding.fit(trained, FeatureScaling.AUTO).encode(column(cell), new int[1]);
        return IntStream.range(0, x.columns())
                .mapToObj(column -> x.get(0, column))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"oak|red elm", "OAK, Red Elm, new", "['oak', 'red elm']", "oak/red elm", "oak;red\u00a0elm\u200b"
            })
    void tagsMatchHoweverTheyAreListed(String cell) {
        Graph trained = column("oak;red elm", "oak;ash", "ash");
        assertEquals(features(trained, "oak;red elm"), features(trained, cell));
        assertEquals(List.of(0f, 0f, 0f), features(trained, "mountain ash"));
    }

    @Test
    void aCategoryMatchesUnlessTwoFit() {
        Graph trained = column("C\u00e8dre", "7", "mb", "MB");
        assertEquals(features(trained, "C\u00e8dre"), features(trained, "CE\u0300DRE"));
        assertEquals(features(trained, "7"), features(trained, "7.0"));
        assertEquals(List.of(0f, 0f, 0f, 0f), features(trained, "Mb"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[-1.1  0.9 ...  1.08\n 2.8]", "[1 2 3 ... 7 8]",
                        "array([0.1, 0.2, ..., 0.3], shape=(2000,), dtype=float32)",
                "tensor([[ 0.1, -0.2,  ...,  0.3]], device='cuda:0')", "[0.123, -0.456, 0.78...", "0.12;0.5;0.3\u2026",
                "[np.float32(0.1), np.float32(0...",
                        "0      0.1\n1      0.2\n  ... \n767    0.3\nLength: 768, dtype: float64"
            })
    void aShortenedVectorIsRefused(String cell) {
        assertRefused("shortened", () -> Column.builder("c").text(0, cell).build(1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1, 2, 3... go|TEXT",
                "[1] and so on...|TEXT",
                "3.5 stars, but ...|TEXT",
                "tensor([0.5, 1.], grad_fn=<Add>)|VECTOR"
            })
    void otherCellsAreNot(String cell, Column.Kind kind) {
        assertEquals(kind, Column.builder("c").text(0, cell).build(1).kind());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-07-01T12:00+02:00[Europe/Berlin]",
                "2024-07-01T12:00:00[Europe/Berlin]",
                "2024-07-01T10:00Z[UTC]"
            })
    void aNamedZoneIsRead(String cell) {
        assertEquals(Notation.PLAIN_DATE.parse("2024-07-01 10:00"), Notation.PLAIN_DATE.parse(cell), 1e-9);
    }
}
