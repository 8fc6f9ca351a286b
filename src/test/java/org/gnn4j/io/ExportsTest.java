package org.gnn4j.io;

import static org.gnn4j.io.Readings.CASES;
import static org.gnn4j.io.Readings.assertFault;
import static org.gnn4j.io.Readings.assertNoted;
import static org.gnn4j.io.Readings.columns;
import static org.gnn4j.io.Readings.ids;
import static org.gnn4j.io.Readings.sizes;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables as data frames, databases and graph tools export them. */
class ExportsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "row-index, 120 400 120 3",
        "float-ids, 120 400 120 3",
        "null-ends, 120 400 120 3",
        "neo4j-options, 123 120 120 3",
        "neo4j-ignores, 120 400 120 3",
        "apoc-one-file, 120 400 120 3",
        "apoc-one-file/all.csv, 120 400 120 3",
        "spark-parts, 120 400 120 3",
        "minus-one, 150 427 50 3",
        "masks, 150 427 150 3",
        "not-edge-lists/t.edgelist, 150 427 0 0",
        "not-edge-lists/w.edgelist, 150 427 0 0",
        "not-edge-lists/two-attributes.edgelist, 120 400 0 0",
        "graphml/gephi.graphml, 120 400 120 3",
        "graphml/igraph.graphml, 120 400 60 3",
        "graphml/nan-label.graphml, 120 400 60 3",
        "mtx/one-percent.mtx, 5 4 0 0",
        "mtx/quote.mtx, 120 400 0 0",
        "mtx/unsigned.mtx, 120 400 0 0"
    })
    void eachGivesItsGraphWithNoOption(String name, String expected) throws IOException {
        assertEquals(expected, sizes(at(name)));
    }

    @ParameterizedTest
    @CsvSource({"adj.csv, adjacency matrix", "named.csv, adjacency matrix", "g.adjlist, each node's neighbours"})
    void whatIsNoEdgeListIsRefused(String name, String cause) {
        assertFault(Tables.create().edges(CASES.resolve("not-edge-lists").resolve(name)), cause);
    }

    @Test
    void otherShapesAreNoEdgeListsEither() throws IOException {
        assertFault(edges("0,3,1\n3,0,2\n1,2,0\n"), "adjacency matrix");
        assertFault(edges("0 1 2 3\n1 0 2 4\n2 0 1 5\n3 0 4 5\n4 1 3 5\n5 2 3 4\n"), "each node's neighbours");
        assertFault(edges("name,age,height\nann,31.5,1.72\nbob,40.2,1.81\n"), "do not both hold ids");
        assertEquals("4 3 0 0", sizes(edges("1 0 1 1700\n2 0 1 1800\n3 0 5 1900\n")));
    }

    @Test
    void aSeparateHeaderNamesTheColumnsOfItsParts() throws IOException {
        assertEquals("150 427 150 3", sizes(at("separate-headers").label("kind")));
        assertEquals(List.of("a", "b", "c"), columns(at("separate-headers").label("kind")));
        Files.writeString(folder.resolve("n_header.csv"), ":ID,a:int\n");
        assertFault(
                Tables.create().nodes(Files.writeString(folder.resolve("n_0.csv"), "1,2\n2,3\n3\n")),
                "n_0.csv: line 3");
    }

    @Test
    void partsAreOneTableWhoseNameIsNoFeature() throws IOException {
        Path spark = CASES.resolve("spark-parts");
        Tables byFolder = Tables.create().nodes(spark.resolve("parts")), byFile = Tables.create();
        for (int part = 0; part < 3; part++) {
            byFile.nodes(spark.resolve("parts/part-0000" + part + "-1f.csv"));
        }
        for (Tables parts : List.of(byFolder, byFile)) {
            assertEquals("120 400 120 3", sizes(parts.edges(spark.resolve("edges.csv"))));
            assertEquals(ids(at("spark-parts")), ids(parts));
            assertEquals(List.of("f0", "f1"), columns(parts));
        }
        for (String part : List.of(
                "nodes/part-0.csv:id,a\n1,2",
                "nodes/part-1.csv:",
                "nodes/part-2.csv:a,id\n3,2",
                "edges/part-0.csv:from,to\n1,2")) {
            Path file = folder.resolve(part.split(":", -1)[0]);
            Files.createDirectories(file.getParent());
            Files.writeString(file, part.split(":", -1)[1]);
        }
        assertEquals("2 1 0 0", sizes(Tables.at(folder)));
    }

    @Test
    void otherQuotesAreRefusedWithTheOptionThatReadsThem() throws IOException {
        assertFault(at("backslash-quotes"), "--quotes backslash");
        assertEquals(
                "15\" screen",
                at("backslash-quotes")
                        .quotes(Tables.Quotes.BACKSLASH)
                        .read()
                        .graph()
                        .columns()
                        .get(2)
                        .cell(0));
        assertFault(postgres("quote"), "--quotes none");
        for (Tables tables :
                List.of(postgres("plain"), postgres("split"), postgres("quote").quotes(Tables.Quotes.NONE))) {
            assertEquals("120 120 60 3", sizes(tables));
        }
        Tables swallowing = Tables.create()
                .nodes(Files.writeString(folder.resolve("a.tsv"), "id\tnick\n1\t\"Big\n2\tJoe\n3\t12\"\n"));
        assertFault(swallowing, "line 2", "2 more rows");
        assertEquals(List.of("1", "2", "3"), ids(swallowing.quotes(Tables.Quotes.NONE)));
    }

    @Test
    void masksAndKeysGiveTheSplitAndNoFeature() throws IOException {
        assertEquals(
                "[Split[30 train, 30 validation, 90 test]]",
                at("masks").read().graph().splits().toString());
        assertEquals(List.of("feat"), columns(at("masks")));
        assertEquals(
                "[Split[60 train, 30 validation, 30 test]]",
                at("graphml/split.graphml").read().graph().splits().toString());
        assertEquals(List.of("vip", "score", "weight of edges"), columns(at("graphml/split.graphml")));
    }

    @Test
    void graphMlKeysAreColumns() throws IOException {
        Graph shared = at("graphml/shared-key.graphml").label("segment").read().graph();
        assertEquals(
                "amount -0.44",
                shared.columns().get(1).name() + " " + shared.columns().get(1).cell(0));
        assertEquals(
                List.of("p0", "p1"),
                ids(at("graphml/igraph.graphml").id("name")).subList(0, 2));
        assertEquals("120 400 60 3", sizes(at("graphml/igraph.graphml").id("name")));
        assertEquals(List.of("label", "weight of edges"), columns(at("graphml/gephi.graphml")));
        assertTrue(columns(at("graphml/gephi.graphml").type("x", Column.Kind.NUMBER))
                .contains("x"));
    }

    @Test
    void whatIsNotUsedIsNamedWithItsOption() throws IOException {
        Files.writeString(folder.resolve("edges.csv"), "source,target,paid,memo\na,b,3,x\n");
        Files.writeString(folder.resolve("labels.csv"), "id,label\na,x\nb,y\n");
        Files.writeString(folder.resolve("more.csv"), "a,1\nb,2\n");
        Files.writeString(folder.resolve("x.npy"), "");
        Files.writeString(folder.resolve("model.safetensors"), "");
        List<String> notes = GraphFiles.read(folder).origin().notes();
        assertEquals(3, notes.size(), notes::toString);
        assertNoted(Tables.at(folder), "more.csv: was not read; to use it, name it with --nodes");
        assertNoted(Tables.at(folder), "x.npy: was not read");
        assertNoted(Tables.at(folder), "the column memo is not used");
        assertFalse(Tables.at(folder)
                .weight("paid")
                .ignore("memo")
                .read()
                .notes()
                .toString()
                .contains("edges.csv"));
        TextFixtures.matrixMarket(folder);
        assertNoted(Tables.at(folder), "edges.csv: was not read");
    }

    @Test
    void ourOwnOutputsAreNoDataUnlessNamed() throws IOException {
        Files.writeString(folder.resolve("edges.csv"), "source,target\na,b\n");
        Path predictions =
                Files.writeString(folder.resolve("nodes.csv"), "id,label,confidence,p(x),p(y)\na,x,1,1,0\nb,y,1,0,1\n");
        Files.writeString(folder.resolve("vectors.csv"), "id,e0,e1\na,1,2\nb,2,3\n");
        Files.writeString(folder.resolve("vectors.ids.csv"), "id\na\nb\n");
        assertEquals("2 1 0 0", sizes(Tables.at(folder)));
        assertEquals(List.of(), columns(Tables.at(folder)));
        assertNoted(Tables.at(folder), "own output");
        assertEquals("2 1 2 2", sizes(Tables.at(folder).nodes(predictions)));
    }

    @Test
    void columnsAreIgnoredByTheNamesThatTheyAreShownBy() throws IOException {
        Path nodes = Files.writeString(
                folder.resolve("nodes.csv"), "id,,\"price, net\",a,b,:LABEL\n1,2,3,4,5,P\n2,3,4,5,6,Q\n");
        Tables tables = edges("source,target\n1,2\n").nodes(nodes).countDirections(true);
        assertEquals(
                List.of("column 2", "price, net", "a", "b", "node type", "edges in", "edges out"), columns(tables));
        assertEquals(
                List.of("edges out"), columns(tables.ignore("column 2", "price, net", "a,b", "node type", "edges in")));
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aPipeIsReadOnceAndWhole() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
        String text = IntStream.range(0, 50_000)
                .mapToObj(node -> "n" + node + ",n" + (node + 1) + "\n")
                .collect(Collectors.joining());
        FutureTask<Path> writer = new FutureTask<>(() -> Files.writeString(pipe, text));
        new Thread(writer).start();
        assertEquals("50001 50000 0 0", sizes(Tables.at(pipe)));
        writer.get();
    }

    private Tables edges(String text) throws IOException {
        return Tables.create().edges(Files.writeString(folder.resolve("edges.txt"), text));
    }

    private static Tables postgres(String name) {
        return Tables.create()
                .nodes(CASES.resolve("postgres-text/" + name + ".tsv"))
                .edges(CASES.resolve("postgres-text/edges.csv"));
    }

    private static Tables at(String name) {
        return Tables.at(CASES.resolve(name));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1200.5 | 3 | 1200.5 | 3",
                "$1,200.50 | ($3) | 1200.5 | -3",
                "12% | 7.5 % | 0.12 | 0.075",
                "1.200 | 3.000,5 EUR | 1200 | 3000.5",
                "1,200 | 0.5 | 1200 | 0.5",
                "1.200 | 3 | 1.2 | 3",
                "1,200 | 3.00 | 1200 | 3",
                "007 | 1700000000000000 | 7 | 1.7e15"
            })
    void anEdgesNumbersReadAsANodesDo(String first, String second, float one, float other) throws IOException {
        Path edges = Files.writeString(
                folder.resolve("edges.csv"),
                "source,target,amount\na,b,\"" + first + "\"\nc,d,\"" + second + "\"\ne,f,NA\n");
        Graph graph = GraphFiles.read(edges);

        assertEquals(one, number(graph, "amount of edges", "a"), 1e-3);
        assertEquals(other, number(graph, "amount of edges", "d"), 1e-3);
        assertTrue(graph.column("amount of edges").orElseThrow().isMissing(graph.indexOf("e")));
    }

    private static float number(Graph graph, String column, String id) {
        return Float.parseFloat(graph.column(column).orElseThrow().cell(graph.indexOf(id)));
    }

    @Test
    void eachEdgeFileHasItsOwnDecimalMark() throws IOException {
        Graph graph = Tables.create()
                .edges(Files.writeString(folder.resolve("a.csv"), "source,target,amount\na,b,1.5\n"))
                .edges(Files.writeString(folder.resolve("b.csv"), "source;target;amount\nc;d;1,125\n"))
                .read()
                .graph();
        assertEquals(1.5f, number(graph, "amount of edges", "a"));
        assertEquals(1.125f, number(graph, "amount of edges", "c"));
    }

    @Test
    void anEdgesNumberThatReadsTwoWaysWaitsForTheOption() throws IOException {
        Path edges = Files.writeString(folder.resolve("edges.csv"), "source,target,amount\na,b,\"1,200\"\nc,d,3\n");
        String notes = GraphFiles.read(edges).origin().notes().toString();
        assertTrue(notes.contains("amount is not used") && notes.contains("--decimal"), notes);
        Graph graph = Tables.at(edges).decimalComma(false).read().graph();
        assertEquals(1200, number(graph, "amount of edges", "a"));
    }

    @Test
    void apocsColumnsMayStandInAnyOrder() throws IOException {
        StringBuilder text = new StringBuilder("paid,_end,age,_type,_start,label,_labels,_id,age\n");
        // The edges and the only age come after the rows that are sampled.
        for (int node = 0; node < 120; node++) {
            text.append(",," + (node == 119 ? "40" : "") + ",,," + (node % 2 == 0 ? "red" : "blue") + ",:Person," + node
                    + ",\n");
        }
        for (int node = 1; node < 120; node++) {
            text.append((node % 3 == 0 ? "card," : "cash,") + node + ",,KNOWS," + (node - 1) + ",,,,\n");
        }
        Tables tables = Tables.at(Files.writeString(folder.resolve("all.csv"), text));
        assertEquals("120 119 120 2", sizes(tables));
        Graph graph = tables.read().graph();
        assertEquals(40, number(graph, "age", "119"));
        assertEquals(
                Column.Kind.TAGS, graph.column("paid of edges").orElseThrow().kind());
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void oddRowsAmongPlainNumbersReadAsTheyDoInQuotes(String lineEnd) throws IOException {
        List<String> odd = List.of("007", "9.0", "-4", "NULL", "12a", "1234567890123456789012", "0");
        SplittableRandom random = new SplittableRandom(1);
        Supplier<String> id =
                () -> random.nextInt(300) == 0 ? odd.get(random.nextInt(odd.size())) : "" + random.nextInt(900);
        String text = "source,target"
                + Stream.generate(() -> lineEnd + id.get() + "," + id.get())
                        .limit(5000)
                        .collect(Collectors.joining());
        Graph plain = GraphFiles.read(Files.writeString(folder.resolve("plain.csv"), text));
        Graph quoted = GraphFiles.read(
                Files.writeString(folder.resolve("quoted.csv"), text.replaceAll("[^,\r\n]+", "\"$0\"")));
        SameGraph.assertSameById(quoted, plain);
        assertFault(Tables.at(Files.writeString(folder.resolve("cut.csv"), text + lineEnd + "5")), "line 5002");
    }

    @Test
    void aHeaderOfNumbersIsAnEdgeWhenItComesAgain() throws IOException {
        Path edges = Files.writeString(folder.resolve("edges.csv"), "0,1\n0,1\n2,3\n");
        assertEquals("4 2 0 0", sizes(Tables.at(edges).header(true)));
    }
}
