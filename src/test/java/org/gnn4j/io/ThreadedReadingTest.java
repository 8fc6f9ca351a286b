package org.gnn4j.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables that are long enough to be read in several pieces. */
class ThreadedReadingTest {
    private static final int ROWS = 140_000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anyThreadsGiveWhatTheBuilderGives(String lineEnd) throws IOException {
        Random random = new Random(1);
        GraphBuilder builder = Graph.builder();
        Path file = write("source,target", lineEnd, row -> {
            String source = "n" + random.nextInt(3000), target = Integer.toString(random.nextInt(3000));
            // Only the middle of the file has quotes.
            boolean quoted = row / (ROWS / 3) == 1 && row % 2 == 0;
            builder.edge(quoted ? source + ",\"\n" : source, target);
            return (quoted ? "\"" + source + ",\"\"\n\"" : source) + "," + target;
        });
        Graph expected = builder.build();
        for (int threads : new int[] {1, 3}) {
            assertSame(expected, Tables.at(file).threads(threads).read().graph());
        }
    }

    @Test
    void weightsTypesAndColumnsKeepTheirOrder() throws IOException {
        Random random = new Random(2);
        Path file = write(
                "source,target,amount,type,size",
                "\n",
                row -> random.nextInt(900) + "," + random.nextInt(900) + "," + random.nextInt(99) / 7f + ",t"
                        + random.nextInt(1 + row / 30_000) + "," + random.nextInt(9));
        Graph expected = Tables.at(file).weight("amount").threads(1).read().graph();
        ForkJoinPool pool = new ForkJoinPool(4);
        Graph actual = Tables.at(file).weight("amount").pool(pool).read().graph();
        pool.shutdown();
        assertSame(expected, actual);
        assertEquals(expected.weightScale(), actual.weightScale());
        assertEquals(2, actual.columns().size());
        SameGraph.assertSameById(expected, actual);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1,\"2\"x", "1,\u00ff"})
    void theFirstFaultIsReportedWithItsLine(String faulty) throws IOException {
        Path file =
                write("source,target", "\r\n", row -> row >= 90_000 ? faulty : row == 500 ? "\"a\nb\",1" : row + ",7");
        for (int threads : new int[] {1, 4}) {
            String message = assertThrows(InputException.class, Tables.at(file).threads(threads)::read)
                    .getMessage();
            assertTrue(message.contains("line 90003, column 2"), message);
        }
    }

    @Test
    void skippedRowsAreCountedAcrossPieces() throws IOException {
        Path file = write("source,target", "\n", row -> row + (row % 40_000 == 39_999 ? "," : ",7"));
        String notes = Tables.at(file).threads(3).read().notes().toString();
        assertTrue(notes.contains("3 rows have an end that is empty or a mark such as NULL, from line 40001"), notes);
    }

    @Test
    void oneThreadStartsNoOtherAndTellsOfEachPhase() throws IOException {
        Path file = write("source,target", "\n", row -> row + ",7");
        Set<Thread> before = Thread.getAllStackTraces().keySet(), during = new HashSet<>();
        List<String> told = new ArrayList<>();
        Tables.at(file)
                .threads(1)
                .listener((phase, share) -> {
                    told.add(phase + " " + share);
                    during.addAll(Thread.getAllStackTraces().keySet());
                })
                .read();
        during.removeAll(before);
        assertEquals(Set.of(), during);
        assertEquals(
                List.of("reading edges.csv 1.0", "merging the edges NaN"), told.subList(told.size() - 2, told.size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"reading", "merging"})
    void anInterruptEndsTheReading(String when) throws IOException {
        Tables tables = Tables.at(write("source,target", "\n", row -> row + ",7"))
                .threads(3)
                .listener((phase, share) -> {
                    // Past the head, which the caller reads alone, a reading may tell nothing before it merges.
                    if (phase.startsWith("merging") || (phase.startsWith(when) && share > 0.1)) {
                        Thread.currentThread().interrupt();
                    }
                });
        try {
            assertInstanceOf(
                    InterruptedIOException.class,
                    assertThrows(InputException.class, tables::read).getCause());
        } finally {
            assertTrue(Thread.interrupted());
        }
    }

    private Path write(String header, String lineEnd, IntFunction<String> rows) throws IOException {
        StringBuilder text = new StringBuilder(header);
        for (int row = 0; row < ROWS; row++) {
            text.append(lineEnd).append(rows.apply(row));
        }
        return Files.writeString(folder.resolve("edges.csv"), text, StandardCharsets.ISO_8859_1);
    }

    private static void assertSame(Graph expected, Graph actual) {
        assertEquals(expected.merged(), actual.merged());
        assertEquals(expected.nodeCount(), actual.nodeCount());
        for (int node = 0; node < expected.nodeCount(); node++) {
            assertEquals(expected.id(node), actual.id(node));
            assertEquals(expected.adjacency().rowEnd(node), actual.adjacency().rowEnd(node));
        }
        for (int entry = 0; entry < expected.adjacency().nonZeros(); entry++) {
            assertEquals(
                    expected.adjacency().columnAt(entry), actual.adjacency().columnAt(entry));
            assertEquals(expected.adjacency().valueAt(entry), actual.adjacency().valueAt(entry));
        }
    }
}
