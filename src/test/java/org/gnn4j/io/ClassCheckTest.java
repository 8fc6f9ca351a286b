package org.gnn4j.io;

import static org.gnn4j.io.Readings.CASES;
import static org.gnn4j.io.Readings.assertFault;
import static org.gnn4j.io.Readings.assertNoted;
import static org.gnn4j.io.Readings.columns;
import static org.gnn4j.io.Readings.sizes;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gnn4j.graph.Column;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which labels are classes. */
class ClassCheckTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
        0 1 -1 2                 > [0, 1, 2]
        -1 1                     > [1, -1]
        -2 -1 0 1                > [0, 1, -1, -2]
        1 1.0 2.00 10 nan -1.0   > [1, 2, 10]
        1 2 NA None ? NONE       > [1, 2]
        oak elm NA None \\N NULL > [elm, oak]
        oak elm none             > [elm, none, oak]
        EU AS NA AF              > [AF, AS, EU, NA]
        oak oak Oak elm a A      > [A, a, elm, oak]
        oak; elm ash ash.        > [ash, elm, oak;]
        007 7 1.10 1.1           > [7, 007, 1.1, 1.10]
        """)
    void marksAreNoLabelAndSpellingsAreOneClass(String labels, String classes) throws IOException {
        assertEquals(
                classes,
                labelled(labels.split(" +", -1)).read().graph().classNames().toString());
    }

    @Test
    void whatCannotBeSeenDoesNotCount() throws IOException {
        Tables tables =
                labelled("caf\u00e9", "cafe\u0301", "\u200Bcaf\u00e9\u2009", "new\u00A0york", "new  york", "\uFEFF");
        assertEquals(List.of("caf\u00e9", "new york"), tables.read().graph().classNames());
        assertEquals("6 0 5 2", sizes(tables));
    }

    @ParameterizedTest
    @CsvSource({"EMEA APAC NA, NA", "Mild Severe None, None", "1 2 unknown, unknown", "EU AS NA NA NA, NA"})
    void whatReadsBothWaysIsRefusedUntilAnOptionSettlesIt(String labels, String doubtful) throws IOException {
        String[] cells = labels.split(" ", -1);
        assertFault(labelled(cells), "--unlabelled " + doubtful, "--type label=category");
        assertFalse(
                labelled(cells).unlabelled(doubtful).read().graph().classNames().contains(doubtful));
        assertTrue(labelled(cells)
                .type("label", Column.Kind.CATEGORY)
                .read()
                .graph()
                .classNames()
                .contains(doubtful));
    }

    @Test
    void aNamedMarkLeavesTheFeaturesInUse() throws IOException {
        Tables tables = Tables.at(CASES.resolve("unknown-class")).unlabelled("unknown");
        assertEquals("400 1179 100 2", sizes(tables));
        assertEquals(4, columns(tables).size());
    }

    @Test
    void quantitiesCaptionsAndListsAreNoClasses() throws IOException {
        assertFault(Tables.at(CASES.resolve("number-label")), "quantities");
        assertFault(Tables.at(CASES.resolve("several-labels")), "lists");
        assertFault(labelled(cells(30, node -> "Person " + node)), "captions");
        assertFault(labelled(cells(600, node -> String.valueOf(18 + node % 60))), "quantities");
        assertEquals("600 0 600 60", sizes(labelled(cells(600, node -> String.valueOf(node % 60)))));
        assertEquals("600 0 600 10", sizes(labelled(cells(600, node -> String.valueOf(0.5 + node % 10 / 2.0)))));
        assertEquals(
                "150 427 150 9",
                sizes(Tables.at(CASES.resolve("several-labels")).type("label", Column.Kind.CATEGORY)));
        assertEquals(
                "150 427 0 0", sizes(Tables.at(CASES.resolve("number-label")).labelsIfClasses()));
        assertNoted(Tables.at(CASES.resolve("number-label")).labelsIfClasses(), "quantities");
    }

    @Test
    void otherFormatsGetTheSameCheck() throws IOException {
        Path content = TextFixtures.linqs(folder), matrix = TextFixtures.matrixMarket(folder);
        Files.writeString(content, "007\t1\t0\n7\t0\t-1\nlee99\t1\t1.0\nghost\t1\tnan\n");
        assertEquals(List.of("0", "1"), GraphFiles.read(content).classNames());
        Files.writeString(folder.resolve("web.labels"), "3 0\n1 1\n4 -1\n2 9\n");
        assertEquals(
                List.of("0", "1"),
                Tables.at(matrix).unlabelled("9").read().graph().classNames());
    }

    @Test
    void besideATableOfLabelsTheNodesOwnAreNoFeature() throws IOException {
        Tables tables = Tables.create()
                .nodes(Files.writeString(folder.resolve("n.csv"), "id,label,kind,age\n1,a,x,3\n2,b,y,4\n"));
        assertEquals(List.of("kind", "age"), columns(tables.withoutLabels()));
        tables = Tables.create()
                .nodes(folder.resolve("n.csv"))
                .labels(Files.writeString(folder.resolve("l.csv"), "id,kind\n1,x\n2,y\n"));
        assertEquals(List.of("age"), columns(tables));
        assertEquals(List.of("x", "y"), tables.read().graph().classNames());
        assertNoted(tables, "the columns label, kind are not used");
    }

    private static String[] cells(int count, IntFunction<String> cell) {
        return IntStream.range(0, count).mapToObj(cell).toArray(String[]::new);
    }

    private Tables labelled(String... labels) throws IOException {
        StringBuilder text = new StringBuilder("id,label\n");
        for (int node = 0; node < labels.length; node++) {
            text.append("n").append(node).append(',').append(labels[node]).append('\n');
        }
        return Tables.create().nodes(Files.writeString(folder.resolve("nodes.csv"), text));
    }
}
