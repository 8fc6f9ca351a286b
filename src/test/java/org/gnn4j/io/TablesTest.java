package org.gnn4j.io;

import static org.gnn4j.testing.GraphAssertions.assertRefused;
import static org.gnn4j.testing.GraphAssertions.assertSameEntries;
import static org.gnn4j.testing.GraphAssertions.cells;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.graph.MergeCounts;
import org.gnn4j.graph.Repeats;
import org.gnn4j.io.table.LabelCells;
import org.gnn4j.testing.RealGraphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablesTest {
    private static final String NODES = """
            Customer ID,Segment,Country,Spend,Split
            007,retail,NA,1.5,train
            7,trade,DE,,test
            12345678901234567890,,DE,3,
            """;
    private static final String EDGES = "payer,payee,amount\n007,7,2\n7,007,4\n7,7,1\n7,12345678901234567890,3\n";

    @TempDir
    Path folder;

    @Test
    void idsStayTextAndColumnsFindTheirUse() throws IOException {
        Graph graph = tables(NODES, EDGES).label("segment").read().graph();
        assertEquals(List.of("007", "7", "12345678901234567890"), ids(graph));
        assertArrayEquals(new int[] {0, 1, Graph.UNLABELLED}, graph.labels());
        assertEquals(
                "[Column[Country, CATEGORY], Column[Spend, NUMBER], Column[amount of edges, NUMBER]]",
                graph.columns().toString());
        assertEquals("NA", graph.columns().get(0).cell(0));
        assertEquals("[Split[1 train, 0 validation, 1 test]]", graph.splits().toString());
        assertEquals(new MergeCounts(1, 0, 1, 0, 0), graph.merged());
        assertEquals(1, graph.weightScale());

        Tables told = tables(NODES, EDGES).ignore("segment", "COUNTRY").type("spend", Column.Kind.CATEGORY);
        assertEquals(
                "[Column[Spend, CATEGORY], Column[amount of edges, NUMBER]]",
                told.read().graph().columns().toString());
        assertTrue(told.countDirections(true).read().graph().columns().size() > 2);
    }

    @Test
    void weightsMergeAsAsked() throws IOException {
        assertEquals(6, firstWeight(tables(NODES, EDGES)), 1e-5);
        assertEquals(4, firstWeight(tables(NODES, EDGES).repeats(Repeats.MAX)), 1e-5);
        assertEquals(2, firstWeight(tables(NODES, EDGES).repeats(Repeats.COUNT)), 1e-5);
        assertEquals(2.25, firstWeight(tables(NODES, "from;to;amount\n007;7;2,25\n")), 1e-5);
        for (String bad : List.of("-1", "", "NaN", "1e99", "\"1,234\"")) {
            assertFault(tables(NODES, EDGES + "7,007," + bad).weight("amount"), "edges.csv: line 6, column 3 (amount)");
        }
    }

    @Test
    void unknownEndsAreKeptUnlessTheIdColumnIsWrong() throws IOException {
        Graph graph = tables(NODES, EDGES + "7,stranger,1\n").read().graph();
        assertEquals("stranger", graph.id(3));
        assertEquals(new MergeCounts(1, 0, 1, 1, 1), graph.merged());

        Tables wrong = tables("id,code\n1,ATL\n2,NAN\n3,AUS\n", "from,to\nATL,NAN\nAUS,NAN\n");
        assertFault(wrong, "2 of 2 ids in column from", "--id code");
        assertEquals(List.of("ATL", "NAN", "AUS"), ids(wrong.id("code").read().graph()));
    }

    @Test
    void nodesTellTheEndsAndAFirstEdgeFromAHeader() throws IOException {
        String nodes = "id\nann\nbob\ncy\ndi\n";
        assertEquals(2, tables(nodes, "ann,bob\ncy,di\n").read().graph().edgeCount());
        Graph graph = tables(nodes, "ref,buyer,day,seller\nx,ann,1,bob\ny,cy,2,di\n")
                .read()
                .graph();
        assertEquals("4 2", graph.nodeCount() + " " + graph.edgeCount());
        assertEquals(0, tables(nodes, "source,target\n").read().graph().edgeCount());
    }

    @Test
    void aLastRowOfSumsIsSkippedUnlessItIsLinked() throws IOException {
        List<String> clean = ids(tables(NODES, EDGES).read().graph());
        GraphReading reading = tables(NODES + "Total:,3,,4.5,2\n,,,,\n", EDGES)
                .label("segment")
                .read();
        assertEquals(clean, ids(reading.graph()));
        assertEquals(List.of("retail", "trade"), reading.graph().classNames());
        assertTrue(
                reading.notes().get(0).contains("skipped line 5"),
                reading.notes().toString());

        GraphReading linked = tables(NODES + "Total,trade,FR,4.5,\n", EDGES + "7,Total,1\n")
                .weight("amount")
                .read();
        assertEquals("FR", linked.graph().columns().get(1).cell(linked.graph().indexOf("Total")));
        assertEquals(List.of(), linked.notes());
        assertEquals(
                "sum", tables(NODES + "sum,,,,\nx,,,,\n", EDGES).read().graph().id(3));
    }

    @Test
    void aTypedArrayOfFractionsIsAVector() throws IOException {
        String nodes = ":ID,at:float[],codes:int[]\na,0.5;1,1;2\nb,2;-1.5,2;3\n";
        assertEquals(
                "[Column[at, VECTOR], Column[codes, TAGS]]",
                tables(nodes, "source,target\na,b\n").read().graph().columns().toString());
    }

    @Test
    void mistakesAreNamed() throws IOException {
        assertFault(tables(NODES, EDGES).label("sector"), "no column 'sector' for --label", "Segment");
        assertFault(tables(NODES, EDGES).ignore("age"), "no column 'age' for --ignore");
        assertFault(tables(NODES + "7,,,,\n", EDGES), "line 5, column 1", "also on line 3");
        assertFault(tables(NODES + "8,,,,later\n", EDGES), "line 5, column 5 (Split)", "'later'");
        assertFault(tables(NODES + ",trade,,,\n", EDGES), "line 5, column 1", "empty cell");
        assertFault(tables(NODES + "8,,,many,\n", EDGES).type("spend", Column.Kind.NUMBER), "line 5, column 4");
        assertFault(tables("id,age\n", EDGES), "a header only");
        StringBuilder many = new StringBuilder("id,label\n");
        IntStream.rangeClosed(0, LabelCells.MOST_CLASSES).forEach(node -> many.append(node + ",c" + node + "\n"));
        assertFault(tables(many.toString(), EDGES), "limit of 10000 classes");
    }

    @Test
    void idSpacesKeepEqualIdsApartAndTypesFilter() throws IOException {
        write("people.csv", "no:ID(Person),age:int,likes:string[],:LABEL\n1,30,a;b,Person\n2,40,b,Person;Staff\n");
        write("shops.csv", ":ID(Shop),:LABEL\n1,Shop\n");
        write("buys.csv", ":START_ID(Person),:END_ID(Shop),:TYPE\n1,1,BUYS\n2,1,WORKS_AT\n");
        write("knows.csv", ":START_ID(Person),:END_ID(Person)\n1,2\n");
        write("README.txt", "About these files");
        GraphReading all = Tables.at(folder).read();
        assertEquals(List.of("Person:1", "Person:2", "Shop:1"), ids(all.graph()));
        assertEquals(3, all.graph().edgeCount());
        assertEquals(
                List.of("age", "likes", "node type", "type of edges"),
                all.graph().columns().stream().map(Column::name).toList());
        assertEquals(List.of(folder.resolve("README.txt")), all.unread());
        assertEquals(
                2, Tables.at(folder).edgeTypes("BUYS", "knows").read().graph().edgeCount());
        Graph people = Tables.at(folder).nodeTypes("Person").read().graph();
        assertEquals("2 1", people.nodeCount() + " " + people.edgeCount());
        assertFault(Tables.at(folder).edgeTypes("SELLS"), "'SELLS'", "BUYS, WORKS_AT, knows");
    }

    @Test
    void plainTablesThatShareIdsNeedSpaces() throws IOException {
        Path a = write("a.csv", "id\n1\n"), b = write("b.csv", "id\n1\n"), edges = write("c.csv", "from,to\n1,1\n");
        assertFault(Tables.create().nodes(a).nodes(b).edges(edges), "--nodes SPACE=FILE");
        assertFault(Tables.at(folder), "2 tables that could be the nodes");
        assertFault(Tables.create().nodes(a, "a").nodes(b, "b").edges(edges), "--edges SOURCE:TARGET=FILE");
        assertEquals(
                1,
                Tables.create()
                        .nodes(a, "a")
                        .nodes(b, "b")
                        .edges(edges, "a", "b")
                        .read()
                        .graph()
                        .edgeCount());
    }

    @Test
    void labelsAndSparseFeaturesComeFromTheirOwnFiles() throws IOException {
        Path edges = write("edges.txt", "a b\nb c\n"), labels = write("labels.txt", "c 10\nb 2\na NA\n");
        Path rows = write("rows.csv", "node,feature,value\na,2,1\nc,0,1\na,1,1\n");
        for (Path features : List.of(rows, write("lists.json", "{\"\\u0061\": [2, 1], \"b\": [], \"c\": [0]}"))) {
            Graph graph = Tables.create()
                    .edges(edges)
                    .labels(labels)
                    .features(features)
                    .read()
                    .graph();
            assertEquals(List.of("2", "10"), graph.classNames());
            assertArrayEquals(new int[] {1, 0, Graph.UNLABELLED}, graph.labels());
            assertArrayEquals(new float[][] {{1, 0, 0}, {0, 0, 0}, {0, 1, 1}}, cells(graph.features()));
        }
        assertFault(Tables.at(edges).features(write("a.json", "{\"a\":\n[1,]}")), "line 2, column 4");
        assertFault(Tables.at(edges).features(write("a.json", "{\"a\":" + "[".repeat(99_999))), "limit of 64 levels");
        assertFault(Tables.at(edges).labels(write("other.csv", "id,label\nx,1\n")), "1 of its 1 ids are in no edge");
    }

    /** The longest list is read in pieces. */
    @Test
    void aRandomEdgeListGivesWhatTheBuilderGives() throws IOException {
        Random random = new Random(2);
        List<String> prefixes = List.of("", "0", "-", "9000000", "é", "a-rather-long-prefix-", "1234567890123456");
        for (int edges : new int[] {1, 30, 513, 200_000}) {
            GraphBuilder expected = Graph.builder();
            StringBuilder text = new StringBuilder("source,target,weight\n");
            for (int edge = 0; edge < edges; edge++) {
                String source = prefixes.get(random.nextInt(prefixes.size())) + random.nextInt(1 + edges / 20);
                String target = prefixes.get(random.nextInt(prefixes.size())) + random.nextInt(1 + edges / 20);
                double weight = random.nextInt(1000) / 100.0;
                expected.edge(source, target, weight);
                text.append(source + "," + target + "," + weight + "\n");
            }
            Graph graph = Tables.at(write("edges.csv", text.toString()))
                    .weight("weight")
                    .read()
                    .graph();
            assertEquals(ids(expected.build()), ids(graph));
            assertSameEntries(expected.build().adjacency(), graph.adjacency());
        }
    }

    @Test
    void damagedFilesYieldOnlyInputErrors() throws IOException {
        Random random = new Random(3);
        byte[] hazards = "\",;\t \n\r#:~-.0e[{}\\\0é".getBytes(StandardCharsets.ISO_8859_1);
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            Tables tables = tables(NODES, EDGES).label("segment").weight("amount");
            tables.features(write("features.json", "{\"7\": [1, 2], \"007\": [0]}"));
            Path victim = folder.resolve(
                    List.of("nodes.csv", "edges.csv", "features.json").get(round % 3));
            byte[] bytes = Files.readAllBytes(victim);
            for (int hit = random.nextInt(6); hit >= 0; hit--) {
                bytes[random.nextInt(bytes.length)] = hazards[random.nextInt(hazards.length)];
            }
            Files.write(victim, round % 4 == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes);
            try {
                assertTrue(tables.read().graph().nodeCount() > 0);
            } catch (InputException expected) {
                assertTrue(expected.getMessage().startsWith(folder.toString()), expected.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 500, refused + " refused");
    }

    @Test
    void publicFoldersGiveTheirPublishedCounts() throws IOException {
        assertEquals(
                "Graph[7126 nodes, 35324 edges, 3170 features, 2 classes, 7126 labelled]",
                GraphFiles.read(RealGraphs.path("tables/twitch")).toString());
        assertEquals(
                "Graph[1005 nodes, 16064 edges, 0 features, 42 classes, 1005 labelled]",
                GraphFiles.read(RealGraphs.path("tables/email-eu-core")).toString());
        GraphReading air =
                Tables.at(RealGraphs.path("tables/air-routes")).label("country").read();
        assertEquals(3749, air.graph().nodeCount());
        assertEquals(
                1,
                air.notes().stream()
                        .filter(note -> note.contains("give the label away"))
                        .count());
        assertTrue(air.notes().toString().contains("'contains' give the label away"));
    }

    private static double firstWeight(Tables tables) throws IOException {
        Graph graph = tables.weight("amount").read().graph();
        return graph.adjacency().get(0, 1) * graph.weightScale();
    }

    private static List<String> ids(Graph graph) {
        return IntStream.range(0, graph.nodeCount()).mapToObj(graph::id).toList();
    }

    private static void assertFault(Tables tables, String... parts) {
        assertRefused(InputException.class, tables::read, parts);
    }

    private Tables tables(String nodes, String edges) throws IOException {
        return Tables.create().nodes(write("nodes.csv", nodes)).edges(write("edges.csv", edges));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
