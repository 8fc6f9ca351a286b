package org.gnn4j.graph;

import static org.gnn4j.testing.GraphAssertions.cells;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gnn4j.graph.FeatureEncoding.Reading;
import org.gnn4j.graph.encode.RowWriter;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Matrix;
import org.junit.jupiter.api.Test;

class FeatureEncodingTest {
    private static final int NODES = 60;

    private static GraphBuilder rows(int count, IntFunction<Map<String, ?>> row) {
        GraphBuilder builder = Graph.builder();
        IntStream.range(0, count).forEach(node -> builder.row("n" + node, row.apply(node)));
        return builder;
    }

    private static Graph column(Object... cells) {
        return rows(cells.length, node -> Map.of("c", cells[node])).build();
    }

    private static FeatureEncoding fit(Graph graph) {
        return FeatureEncoding.fit(graph, FeatureScaling.AUTO);
    }

    private static Matrix encode(FeatureEncoding encoding, Graph graph) {
        return encoding.encode(graph, IntStream.range(0, graph.nodeCount()).toArray());
    }

    private static float[][] x(Graph graph) {
        return cells(encode(fit(graph), graph));
    }

    private static double length(float[] row) {
        return Math.sqrt(
                IntStream.range(0, row.length).mapToDouble(c -> row[c] * row[c]).sum());
    }

    @Test
    void unitsMakeNoDifferenceAndMagnitudesSurvive() {
        float[][] expected = {{-1, 1, 0}, {1, 1, 0}, {-1, 0, 1}, {1, 0, 1}};
        for (double unit : new double[] {1e-6, 1, 1e9}) {
            Graph graph = rows(4, n -> Map.of("a", unit * (1 + n % 2), "b", n < 2 ? "DE" : "NA"))
                    .build();
            float[][] x = x(graph);
            IntStream.range(0, 4).forEach(n -> assertArrayEquals(expected[n], x[n], 1e-5f));
        }
    }

    @Test
    void skewedNumbersKeepTheirSmallValuesApart() {
        Random random = new Random(3);
        Graph graph =
                rows(500, n -> Map.of("c", Math.exp(3 * random.nextGaussian()))).build();
        float[][] x = cells(encode(fit(graph), column(0.1, 10.0, 1e30)));
        assertEquals("number, log scale", fit(graph).readings().get(0).description());
        assertTrue(x[1][0] - x[0][0] > 1);
        assertEquals(10, x[2][0]);
    }

    @Test
    void manyColumnsMakeRowsOfLengthThree() {
        Random random = new Random(4);
        Graph graph = rows(NODES, n -> {
                    Map<String, Double> row = new HashMap<>();
                    IntStream.range(0, 100).forEach(c -> row.put("c" + c, random.nextDouble()));
                    return row;
                })
                .build();
        double squares = Arrays.stream(x(graph))
                .mapToDouble(row -> length(row) * length(row))
                .sum();
        assertEquals(9, squares / NODES, 1e-3);
    }

    @Test
    void aMissingCellIsTheMeanAndAFlagThatEqualGapsShare() {
        assertArrayEquals(new float[][] {{-1, 0}, {1, 0}, {0, 1}}, x(column(1, 3, "")));
        Graph graph =
                rows(2, n -> Map.of("a", n, "b", n)).edge("n0", "stranger").build();
        assertArrayEquals(new float[] {0, 1, 0}, x(graph)[2]);
    }

    @Test
    void sparseStaysSparseBesideAReadyMatrix() {
        GraphBuilder builder = rows(NODES, n -> Map.of("rare", n % 10 == 0, "town", "t" + n % 20));
        IntStream.range(0, NODES).forEach(n -> builder.sparseNode("n" + n, 100, new int[] {n}, new float[] {7}));
        Graph graph = builder.build();
        CsrMatrix x = assertInstanceOf(CsrMatrix.class, encode(fit(graph), graph));
        assertEquals(1 + 20 + 100, x.columns());
        assertEquals(6 + NODES + NODES, x.nonZeros());
        assertEquals(1, x.get(5, 21 + 5));
        assertRefused("trained on 100", () -> encode(fit(graph), column(1)));
    }

    @Test
    void anExplicitScalingTakesNumbersAsGiven() {
        Graph graph = rows(2, n -> Map.of("a", 3 + 3 * n, "b", 4 + 4 * n)).build();
        assertArrayEquals(
                new float[][] {{3, 4}, {6, 8}}, cells(encode(FeatureEncoding.fit(graph, FeatureScaling.NONE), graph)));
        assertArrayEquals(
                new float[] {0.6f, 0.8f},
                cells(encode(FeatureEncoding.fit(graph, FeatureScaling.ROW_LENGTH), graph))[1]);
    }

    @Test
    void tagsAndWordsAreSets() {
        float half = (float) Math.sqrt(0.5);
        assertArrayEquals(new float[][] {{half, half}, {0, 1}, {half, half}}, x(column("a;b", "b", "b; a;a")));
        float[][] x = x(column("The kettle boils fast", "fast, BOILS the kettle!", "it broke within a week"));
        assertArrayEquals(x[0], x[1]);
        assertFalse(Arrays.equals(x[0], x[2]));
        assertEquals(1, length(x[2]), 1e-6);
    }

    @Test
    void datesAWeekApartShareTheirWeekday() {
        float[][] x = x(column("2024-01-01", "2024-01-08", "2024-01-11"));
        assertTrue(x[0][0] < x[1][0] && x[1][0] < x[2][0]);
        assertArrayEquals(Arrays.copyOfRange(x[0], 1, 3), Arrays.copyOfRange(x[1], 1, 3));
        assertTrue(Math.abs(x[0][1] - x[2][1]) > 0.1);
    }

    @Test
    void leavesOutIdentifiersAndConstantsAndDoesNotMissThemLater() {
        Graph graph = rows(
                        NODES,
                        n -> Map.of(
                                "row",
                                n + 1,
                                "customerId",
                                977 * n,
                                "uuid",
                                new UUID(n, n),
                                "mail",
                                "first.last" + n + "@example.org",
                                "same",
                                "x",
                                "blank",
                                "",
                                "paid",
                                977 * n))
                .build();
        List<Reading> readings = fit(graph).readings();
        assertEquals(
                List.of("paid"),
                readings.stream().filter(r -> !r.leftOut()).map(Reading::name).toList());
        assertEquals(
                4,
                readings.stream()
                        .filter(r -> r.description().contains("identifier"))
                        .count());
        assertEquals(
                1, encode(fit(graph), rows(1, n -> Map.of("paid", 5)).build()).columns());
    }

    @Test
    void jdbcValuesEncodeAsTheirFileDoes() {
        Graph database = rows(NODES, n -> {
                    Map<String, Object> row = new HashMap<>();
                    row.put("AMOUNT", n % 7 == 0 ? null : BigDecimal.valueOf(100_000 + 125 * n, 2));
                    row.put("RATE", n % 5 == 0 ? Float.NaN : (n % 9) / 10f);
                    row.put("ACTIVE", n % 3 == 0);
                    row.put("BORN", java.sql.Date.valueOf(LocalDate.of(1980 + n % 9, 2, 1 + n % 28)));
                    row.put(
                            "SEEN",
                            Timestamp.valueOf(LocalDate.of(2024, 1, 1 + n % 9).atTime(10 + n % 9, 30)));
                    row.put("TAGS", new String[] {"t" + n % 3, "u" + n % 4});
                    return row;
                })
                .build();
        Graph file = rows(
                        NODES,
                        n -> Map.of(
                                "amount",
                                n % 7 == 0
                                        ? ""
                                        : Double.toString(1000 + 1.25 * n).replace('.', ','),
                                "rate",
                                n % 5 == 0 ? "NA" : 10 * (n % 9) + "%",
                                "active",
                                n % 3 == 0 ? "1" : "0",
                                "born",
                                (1 + n % 28) + "/2/" + (1980 + n % 9),
                                "seen",
                                "2024-01-0" + (1 + n % 9) + "T" + (10 + n % 9) + ":30",
                                "tags",
                                "t" + n % 3 + "|u" + n % 4))
                .build();
        assertArrayEquals(x(file), x(database));
        assertArrayEquals(x(file), cells(encode(fit(file), database)));
        assertArrayEquals(x(file), cells(encode(fit(database), file)));
    }

    @Test
    void readsAColumnAsItWasFitted() {
        for (Graph fitted : List.of(
                column("7", "A", "B"),
                column("NA", "US", "DE"),
                column("1.234", "1,5", "2"),
                column("01/02/2024", "13/02/2024", "14/02/2024"),
                column("a", "a;b", "c"),
                column("fine", "it broke within a week", "the kettle boils fast"))) {
            Graph firstAlone = column(fitted.columns().get(0).cell(0));
            assertArrayEquals(x(fitted)[0], cells(encode(fit(fitted), firstAlone))[0]);
        }
    }

    @Test
    void aNewCategoryIsNoneAndWhatCannotBeReadIsNamed() {
        assertArrayEquals(new float[][] {{0, 0}, {0, 1}}, cells(encode(fit(column("a", "b")), column("new", "b"))));
        FeatureEncoding numbers = fit(column(1, 2));
        assertRefused(
                "column 'c', but the graph has d",
                () -> encode(numbers, rows(1, n -> Map.of("d", 1)).build()));
        assertRefused("node 'n1': column 'c' has 'many'", () -> encode(numbers, column("1", "many")));
        assertEquals(1, numbers.encode(column("1", "many"), new int[] {0}).rows());
        assertRefused("'01/02/2024'", () -> encode(fit(column("2024-01-01", "2024-02-01")), column("01/02/2024")));
        assertRefused("node 'n0': column 'c' has '01/02/2024'", () -> fit(column("01/02/2024")));
    }

    @Test
    void labelsChangeNothing() {
        GraphBuilder builder = rows(NODES, n -> Map.of("town", "t" + n % 7, "size", n % 11));
        float[][] unlabelled = x(builder.build());
        IntStream.range(0, NODES).forEach(n -> builder.label("n" + n, "class" + n % 7));
        assertArrayEquals(unlabelled, x(builder.build()));
    }

    @Test
    void withoutFeaturesNeighboursAreKnownByIdNotByNumber() {
        Graph graph = Graph.builder()
                .edge("a", "b")
                .edge("b", "c")
                .edge("c", "d")
                .edge("x", "y")
                .build();
        Graph later = Graph.builder().edge("new", "c").edge("b", "a").build();
        FeatureEncoding encoding = fit(graph);
        assertTrue(encoding.usesNeighbours());
        float[][] x = cells(encode(encoding, later));
        assertArrayEquals(x(graph)[graph.indexOf("a")], x[later.indexOf("a")]);
        assertTrue(x[later.indexOf("new")][RowWriter.bucket("c", encoding.width() - 1)] > 0);
        assertFalse(fit(column(1, 2)).usesNeighbours());
    }

    @Test
    void directionsBecomeColumnsBesideTheNeighbours() {
        Graph graph = Graph.builder()
                .edge("a", "b", 5)
                .edge("a", "c", 2)
                .edge("b", "a", 1)
                .countDirections(true)
                .build();
        assertEquals(
                List.of("edges in 1", "edges out 2", "weight in 1", "weight out 7"),
                graph.columns().stream().map(c -> c.name() + " " + c.cell(0)).toList());
        assertTrue(fit(graph).usesNeighbours());
        assertRefused("count directions", () -> encode(fit(graph), column(1)));
    }
}
