package org.gnn4j.graph;

import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.text.NumberFormat;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.gnn4j.graph.Column.CellException;
import org.gnn4j.graph.Column.Kind;
import org.gnn4j.graph.cell.CellKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnTest {
    /** Cells are parted by {@code ~}. */
    private static Column.Builder cells(String cells) {
        Column.Builder builder = Column.builder("c");
        String[] each = cells.split("~", -1);
        for (int node = 0; node < each.length; node++) {
            builder.text(node, each[node]);
        }
        return builder;
    }

    private static Column column(String cells) {
        return cells(cells).build(cells.split("~", -1).length);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    1~2.5~NA~ => NUMBER
                    TRUE~false~ => BOOLEAN
                    Yes~no~N/A => BOOLEAN
                    NA~US~DE => CATEGORY
                    NAN~NA => CATEGORY
                    01234~90210 => CATEGORY
                    12345678901234567890~2 => CATEGORY
                    1.2.3~1.2.10 => CATEGORY
                    10.0.0.1~192.168.100.200 => CATEGORY
                    1f~2d~0x10 => CATEGORY
                    Austin, TX~Dallas, TX~Reno, NV => CATEGORY
                    2024-01-31~NULL => DATE
                    a;b~b~c => TAGS
                    a,b~b,c~a,c~a => TAGS
                    ["a", "b"]~[] => TAGS
                    The kettle boils fast, and is quiet~It broke within a week => TEXT
                    """)
    void findsTheKind(String cells, Kind kind) {
        assertEquals(kind, column(cells).kind());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    1.234~1,5 => 1234 1.5
                    1,234~1.5 => 1234 1.5
                    1.234~2.500 => 1.234 2.5
                    1,234~1,234,567 => 1234 1234567
                    1,234~0,125 => 1.234 0.125
                    1 234,5 €~-3,00 € => 1234.5 -3
                    $1,234.50~($20.00)~-$3~$-4~5.5- => 1234.5 -20 -3 -4 -5.5
                    12%~7.5 % => 0.12 0.075
                    CHF 1'234.50~12,34,567 => 1234.5 1234567
                    1e-3~+.5~1.5E+3~#N/A => 0.001 0.5 1500 NaN
                    """)
    void readsNumbersAsSpreadsheetsSaveThem(String cells, String numbers) {
        double[] expected = Arrays.stream(numbers.split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertArrayEquals(expected, column(cells).typed.type.numbers(), 1e-12);
    }

    @ParameterizedTest
    @CsvSource({"en-US", "en-IN", "de-DE", "de-CH", "fr-FR", "pt-BR", "sv-SE", "pl-PL"})
    void readsMoneyAsEachCountryPrintsIt(String country) {
        NumberFormat format = NumberFormat.getCurrencyInstance(Locale.forLanguageTag(country));
        double[] amounts = new Random(1)
                .ints(200, -999_999_999, 999_999_999)
                .mapToDouble(c -> c / 100.0)
                .toArray();
        Column.Builder builder = Column.builder("c");
        for (int node = 0; node < amounts.length; node++) {
            builder.text(node, format.format(amounts[node]));
        }
        assertArrayEquals(amounts, builder.build(amounts.length).typed.type.numbers(), 1e-6);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    01/02/2024~13/02/2024 => 2024-02-01T00:00:00Z
                    01/02/2024~02/13/2024 => 2024-01-02T00:00:00Z
                    01.02.2024 => 2024-02-01T00:00:00Z
                    01.02.2024~12.31.2024 => 2024-01-02T00:00:00Z
                    1/31/24 1:30 PM => 2024-01-31T13:30:00Z
                    05-Jan-99 => 1999-01-05T00:00:00Z
                    June 5, 2024 => 2024-06-05T00:00:00Z
                    2024-03-01 12:00:00.25+02 => 2024-03-01T10:00:00Z
                    2025-10-22 13:56:29 UTC => 2025-10-22T13:56:29Z
                    """)
    void readsDates(String cells, Instant first) {
        assertEquals((double) first.getEpochSecond(), column(cells).typed.type.numbers()[0] * 86_400, 1e-3);
    }

    @Test
    void refusesWhatReadsTwoWaysUntilItIsSettled() {
        assertRefused("--dates day-first", () -> column("01/02/2024~03/04/2024"));
        assertEquals(31, cells("01/02/1970").dayFirst(true).build(1).typed.type.numbers()[0]);
        assertEquals(1, cells("01/02/1970").dayFirst(false).build(1).typed.type.numbers()[0]);

        assertRefused("--decimal point", () -> column("5~1,234"));
        assertRefused("--decimal point", () -> cells("1.234").decimalComma(true).build(1));
        assertEquals(
                1.234, cells("1,234").decimalComma(true).build(1).typed.type.numbers()[0]);
        assertEquals(1.5, cells("1.5").decimalComma(true).build(1).typed.type.numbers()[0]);
        assertEquals(1234, cells("1,234").decimalMark('.').build(1).typed.type.numbers()[0]);
    }

    @Test
    void refusesCellsThatDisagree() {
        assertRefused("has '2,5', but also '1.5'", () -> column("1.5~2,5"));
        assertRefused("has '02/13/2024', but also '13/02/2024'", () -> column("13/02/2024~02/13/2024"));
        assertRefused("has 'many'", () -> cells("1~many").declare(Kind.NUMBER).build(2));
        assertRefused("has '1e99'", () -> cells("1e99").declare(Kind.NUMBER).build(1));
    }

    @Test
    void aStrayAmongNumbersIsAMistakeUnlessTheyAreCategories() {
        Column.Builder amounts = Column.builder("age"), grades = Column.builder("children");
        for (int node = 0; node < 100; node++) {
            amounts.text(node, node == 7 ? "4o" : Integer.toString(node));
            grades.text(node, node == 7 ? "5+" : Integer.toString(node % 5));
        }
        CellException refusal = assertThrows(CellException.class, () -> amounts.build(100));
        assertEquals(7, refusal.node());
        assertEquals("age", refusal.column());
        assertEquals(Kind.CATEGORY, amounts.declare(Kind.CATEGORY).build(100).kind());
        assertEquals(Kind.CATEGORY, grades.build(100).kind());
    }

    @Test
    void naIsMissingOnlyAmongNumbers() {
        assertTrue(column("NA~1").isMissing(0));
        assertFalse(column("NA~US").isMissing(0));
        assertTrue(cells("US").build(2).isMissing(1));
    }

    @Test
    void anyTextGivesAColumnOrOurOwnRefusal() {
        Random random = new Random(2);
        String[] pieces = {"1", "23", "2024", ",", ".", "/", "-", " ", "e", "%", "$", "(", ")", "[", "]", "Jan", "kr"};
        List<Kind> kinds = List.of(Kind.values());
        int[] outcomes = new int[2];
        for (int trial = 0; trial < 5000; trial++) {
            StringBuilder cell = new StringBuilder();
            random.ints(random.nextInt(7), 0, pieces.length).forEach(piece -> cell.append(pieces[piece]));
            Column.Builder builder = cells(cell + "~").declare(kinds.get(trial % kinds.size()));
            try {
                Graph graph = Graph.builder(2).column(builder.build(2)).build();
                FeatureEncoding.fit(graph, FeatureScaling.AUTO);
                outcomes[0]++;
            } catch (CellException refused) {
                outcomes[1]++;
            }
        }
        assertTrue(outcomes[0] > 1000 && outcomes[1] > 1000, Arrays.toString(outcomes));
    }

    @Test
    void anArrayOfPrimitivesIsAVector() {
        Column column = Column.builder("x")
                .value(0, new double[] {0.5, 2})
                .value(1, new float[] {1.5f, -1})
                .build(2);
        assertEquals(Column.Kind.VECTOR, column.kind());
        assertEquals(Column.builder("x").value(0, List.of(1.5, -1)).build(1).cell(0), column.cell(1));
        assertRefused("has a byte[]", () -> Column.builder("x").value(0, new byte[2]));
    }

    @Test
    void refusesWhatIsNoCellOrNoTable() {
        assertRefused("node 'a': column 'x' has a byte[]", () -> Graph.builder().row("a", Map.of("x", new byte[1])));
        assertRefused("has Infinity", () -> Column.builder("x").value(0, Double.POSITIVE_INFINITY));
        assertRefused("two rows", () -> Graph.builder().row("a", Map.of()).row("a", Map.of()));
        assertRefused(
                "2 cells in column 'c' for 3 nodes", () -> Graph.builder(3).column(column("1~2")));
        Column one = column("1");
        assertRefused(
                "named 'c'", () -> Graph.builder(1).column(one).column(one).build());
    }

    @Test
    void statesItsLimits() {
        GraphBuilder wide = Graph.builder();
        IntStream.range(0, Column.MAX_COLUMNS).forEach(c -> wide.column("c" + c));
        assertRefused("more than 20000 columns", () -> wide.row("a", Map.of("another", 1)));
        List<String> names = IntStream.rangeClosed(0, Graph.MAX_CLASSES)
                .mapToObj(Integer::toString)
                .toList();
        assertRefused(
                "100001 classes",
                () -> Graph.builder(1).labels(new int[1], names).build());
    }

    @Test
    void theInternalKindsAreThePublicOnesInOrder() {
        assertEquals(Arrays.toString(Kind.values()), Arrays.toString(CellKind.values()));
    }
}
