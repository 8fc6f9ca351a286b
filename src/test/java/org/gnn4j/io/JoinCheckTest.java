package org.gnn4j.io;

import static org.gnn4j.io.Readings.CASES;
import static org.gnn4j.io.Readings.assertFault;
import static org.gnn4j.io.Readings.assertNoted;
import static org.gnn4j.io.Readings.ids;
import static org.gnn4j.io.Readings.sizes;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which cells name the same node. */
class JoinCheckTest {
    @TempDir
    Path folder;

    @Test
    void aDeclaredSpaceHoldsWithOrWithoutItsTable() throws IOException {
        Path orders = CASES.resolve("two-id-spaces/orders.csv"),
                customers = CASES.resolve("two-id-spaces/customers.csv");
        assertEquals("120 310 0 0", sizes(Tables.create().edges(orders, "c", "v")));
        assertEquals(
                "120 310 90 3", sizes(Tables.create().edges(orders, "c", "v").nodes(customers, "c")));
        assertEquals(
                "120 310 90 3", sizes(Tables.create().edges(orders, "c", "v").labels(customers, "c")));
        assertFault(Tables.create().edges(orders, "c", "v").nodes(customers), "--nodes c=FILE");
        assertFault(Tables.create().edges(orders, "c", "v").labels(customers), "--labels SPACE=FILE");
        assertNoted(Tables.create().edges(orders), "if they name different things");
        assertEquals(List.of("A:1", "B:1"), ids(edges(":START_ID(A),:END_ID(B)\n1,1\n")));
        assertEquals(List.of(), edges("user,other_user\n1,2\n2,3\n").read().notes());
    }

    @Test
    void aRowIndexGivesWayToAColumnThatMatches() throws IOException {
        assertEquals(ids(Tables.at(CASES.resolve("row-index")).id("user")), ids(Tables.at(CASES.resolve("row-index"))));
        String links = "source,target\n0,1\n1,2\n";
        assertEquals(List.of("2", "0", "1"), ids(tables("Unnamed: 0,user,age\n0,2,30\n1,0,40\n2,1,50\n", links)));
        assertEquals(List.of("0", "1", "2"), ids(tables(",shop_id,age\n0,7,30\n1,8,40\n2,9,50\n", links)));
    }

    @Test
    void wholeFloatsAreWholeNumbersUnlessIdsHaveFractions() throws IOException {
        assertEquals(
                List.of("9", "007", "100000", "7", "15000000", "1.000", "12e3"),
                ids(edges("source,target\n9.0,007\n9,1e+05\n7.00,1.5E7\n1.000,12e3\n")));
        assertEquals(List.of("1.0", "1.1", "1"), ids(edges("source,target\n1.0,1.1\n1.0,1\n")));
        assertEquals("2 1 0 0", sizes(tables("id\n1.0\n2.0\n", "source;target\n1;2,0\n")));
    }

    @Test
    void aNullMarkIsNoNodeUnlessItIsDeclaredOrSpelledLikeOne() throws IOException {
        assertNoted(Tables.at(CASES.resolve("null-ends")), "60 rows have an end that is empty or a mark");
        assertEquals(List.of("1", "2"), ids(edges("source,target\n1,2\n1,NA\n,2\nnan,1\nNone,2\n")));
        assertEquals(List.of("DE", "NA", "NAN"), ids(edges("source,target\nDE,NA\nNAN,DE\nDE,NULL\n")));
        assertEquals("2 1 0 0", sizes(tables("id\nann\nNA\n\\N\n", "source,target\nann,NA\nann,\\N\n")));
        assertEquals(List.of("DE", "FR"), ids(tables("id\nDE\nFR\n", "source,target\nDE,FR\nDE,NA\n")));
        assertFault(edges("source,target\n1,\n2,\n"), "and 0 rows are edges");
    }

    @Test
    void oneEndThatIsOftenUnknownIsRefusedWithExamples() throws IOException {
        String nodes = "id,a\n" + rows(40, node -> "n" + node + ",1");
        Tables tables = tables(
                nodes, "source,target\n" + rows(40, node -> "n" + node + (node < 12 ? ",N" : ",n") + (39 - node)));
        assertFault(tables, "12 of 40 ids in column target", "'N39', 'N38', 'N37'", "--keep-unknown");
        assertNoted(tables.keepUnknown(), "12 edges name 12 ids that have no row");
        assertFalse(tables(nodes, "source,target\n" + rows(40, node -> "n" + node + (node < 4 ? ",N1" : ",n1")))
                .read()
                .notes()
                .isEmpty());
    }

    @Test
    void aFewUnknownEndsAreRefusedWhereAnotherColumnHasThemAll() throws IOException {
        Tables tables = tables(
                "id,code\n" + rows(40, node -> node + "," + (node + 1)),
                "source,target\n" + rows(39, node -> (node + 1) + "," + (node + 2)));
        assertFault(tables, "--id code");
        assertTrue(tables.id("code").read().notes().isEmpty());
    }

    private static String rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining("\n"));
    }

    private Tables tables(String nodes, String edges) throws IOException {
        return edges(edges).nodes(Files.writeString(folder.resolve("nodes.csv"), nodes));
    }

    private Tables edges(String text) throws IOException {
        return Tables.create().edges(Files.writeString(folder.resolve("edges.csv"), text));
    }
}
