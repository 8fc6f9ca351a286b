package org.gnn4j.io;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;

/** What tests ask of a reading of tables. */
final class Readings {
    static final Path CASES = Path.of("testdata/cases");

    private Readings() {}

    /** The numbers of nodes, edges, labelled nodes and classes. */
    static String sizes(Tables tables) throws IOException {
        Graph graph = tables.read().graph();
        return graph.nodeCount() + " " + graph.edgeCount() + " " + graph.labelledCount() + " "
                + graph.classNames().size();
    }

    static List<String> ids(Tables tables) throws IOException {
        Graph graph = tables.read().graph();
        return IntStream.range(0, graph.nodeCount()).mapToObj(graph::id).toList();
    }

    static List<String> columns(Tables tables) throws IOException {
        return tables.read().graph().columns().stream().map(Column::name).toList();
    }

    static void assertNoted(Tables tables, String part) throws IOException {
        List<String> notes = tables.read().notes();
        assertTrue(notes.stream().anyMatch(note -> note.contains(part)), notes::toString);
    }

    static void assertFault(Tables tables, String... parts) {
        String message = assertThrows(InputException.class, tables::read).getMessage();
        for (String part : parts) {
            assertTrue(message.contains(part), message);
        }
    }
}
