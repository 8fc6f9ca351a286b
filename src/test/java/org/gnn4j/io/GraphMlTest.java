package org.gnn4j.io;

import static org.gnn4j.io.Fixtures.assertUnreadable;
import static org.gnn4j.testing.GraphAssertions.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.testing.FileServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphMlTest {
    @TempDir
    Path folder;

    @Test
    void nodeDataBecomeColumnsWithTheirDefaults() throws IOException {
        TextFixtures.graphMl(folder);
        Graph graph = GraphFiles.read(folder);
        assertEquals(List.of("kettle", "rake", "pot"), List.of(graph.id(0), graph.id(1), graph.id(2)));
        assertEquals(
                List.of("price", "colour", "orders of edges"),
                graph.columns().stream().map(Column::name).toList());
        assertEquals(List.of("1.250", "1.5", "1.5"), cells(graph, 0));
        assertEquals(List.of("", "red", "black & weiß"), cells(graph, 1));
        assertArrayEquals(new int[] {1, 0, Graph.UNLABELLED}, graph.labels());
        assertEquals(2, graph.degree(2));
        assertEquals(1, graph.weightScale());
    }

    @Test
    void theOptionsOfTablesNameItsKeys() throws IOException {
        Path file = TextFixtures.graphMl(folder);
        Tables tables = Tables.at(file).label("Colour").weight("orders").ignore("class");
        Graph graph = tables.read().graph();
        assertEquals(List.of("black & weiß", "red"), graph.classNames());
        assertEquals(1, graph.columns().size());
        assertTrue(graph.isWeighted());
        assertRefused(InputException.class, tables.label("color")::read, "'color'", "price:double, class:string");
    }

    @Test
    void manyEscapesAreRead() throws IOException {
        String body = IntStream.range(0, 1100)
                .mapToObj(node -> "<node id='" + node + "&amp;".repeat(100) + "'/>")
                .collect(Collectors.joining());
        assertEquals(1100, GraphFiles.read(write("", body)).nodeCount());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <node id='a'/><node id='a'/>                     | the id 'a' is also on line 2
            <node/>                                          | line 2, column 8: <node> needs the attribute 'id'
            <node id='a'><data key='q'/></node>              | the key 'q'; declare it
            <node id='a'><data key='k'>many</data></node>    | line 2: column 'k'
            <node id='a'>                                    | cannot read the XML
            <hyperedge/>                                     | expected edges, each between two nodes
            </graph><graph>                                  | a second <graph>
            <desc/>                                          | no nodes
            """)
    void faultsAreLocated(String body, String message) throws IOException {
        assertUnreadable(write("", body), "a.graphml: ", message);
    }

    @Test
    void nestingAndValuesHaveLimits() throws IOException {
        assertUnreadable(write("", "<desc>".repeat(100_000)), "more than 100 deep");
        assertUnreadable(write("", "<node id='a'><data key='k'>" + "1".repeat(1 << 21)), "over 1048576 characters");
    }

    @Test
    void nothingOutsideTheFileIsRead() throws IOException {
        try (FileServer server = new FileServer()) {
            String outside = "SYSTEM '" + server.address() + "/outside'";
            assertUnreadable(write("<!DOCTYPE graphml " + outside + ">", "<node id='a'/>"), "DOCTYPE");
            assertUnreadable(write("<!DOCTYPE graphml [<!ENTITY e " + outside + ">]>", "&e;"), "DOCTYPE");
            assertEquals(List.of(), server.requests());
        }
    }

    private Path write(String prolog, String body) throws IOException {
        String text = prolog + "<graphml><key id='k' attr.type='int'/><graph>\n" + body + "</graph></graphml>";
        return Files.writeString(folder.resolve("a.graphml"), text);
    }

    private static List<String> cells(Graph graph, int column) {
        return IntStream.range(0, graph.nodeCount())
                .mapToObj(graph.columns().get(column)::cell)
                .toList();
    }
}
