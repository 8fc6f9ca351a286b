package org.gnn4j.graph;

import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gnn4j.matrix.DenseMatrix;
import org.junit.jupiter.api.Test;

class GraphChangesTest {
    private record Edge(String source, String target, double weight, String type) {
        boolean joins(String a, String b) {
            return (source.equals(a) && target.equals(b)) || (source.equals(b) && target.equals(a));
        }
    }

    /** The caller's own copy, from which a graph can be built anew. Each change also goes to a builder. */
    private static final class World {
        final Random random;
        final boolean weighted, typed, sparse, numbered;
        final Repeats rule;
        final Map<String, float[]> features = new LinkedHashMap<>();
        final Map<String, Map<String, Object>> cells = new HashMap<>();
        final Map<String, String> labels = new HashMap<>();
        final List<Edge> edges = new ArrayList<>();
        int made;

        World(int seed) {
            random = new Random(seed);
            weighted = (seed & 1) != 0;
            typed = (seed & 2) != 0;
            sparse = (seed & 4) != 0;
            numbered = (seed & 8) != 0;
            rule = List.of(Repeats.SUM, Repeats.MAX, Repeats.COUNT).get(seed % 3);
        }

        String any() {
            return List.copyOf(features.keySet()).get(random.nextInt(features.size()));
        }

        void change(GraphBuilder to, int newNodes, int changedNodes, int newEdges) {
            Set<String> ids = new LinkedHashSet<>();
            IntStream.range(0, changedNodes).forEach(i -> ids.add(any()));
            IntStream.range(0, newNodes).forEach(i -> ids.add((numbered ? "" : "n") + made++));
            for (String id : ids) {
                boolean isNew = !features.containsKey(id);
                if (isNew || random.nextBoolean()) {
                    features.put(id, new float[] {random.nextInt(3), 0, random.nextFloat()});
                    node(to, id);
                }
                Map<String, Object> row = new TreeMap<>(Map.of("tags", List.of("t" + random.nextInt(3), "u")));
                if (isNew || random.nextBoolean()) {
                    row.put("price", random.nextInt(5) == 0 ? null : (Object) (random.nextInt(99) / 4.0));
                }
                cells.computeIfAbsent(id, absent -> new TreeMap<>()).putAll(row);
                to.row(id, row);
                if (random.nextBoolean()) {
                    labels.put(id, "c" + random.nextInt(made));
                    to.label(id, labels.get(id));
                }
            }
            for (int i = 0; i < newEdges; i++) {
                Edge edge = new Edge(any(), any(), 1 + random.nextInt(50), "e" + random.nextInt(2));
                // One direction only, so that no list counts as mirrored.
                if (edge.source.compareTo(edge.target) <= 0) {
                    edges.add(edge);
                    edge(to, edge);
                }
            }
        }

        void node(GraphBuilder to, String id) {
            if (sparse) {
                to.sparseNode(id, 3, new int[] {0, 1, 2}, features.get(id));
            } else {
                to.node(id, features.get(id));
            }
            if (typed) {
                to.type(id, "kind" + (id.hashCode() & 1));
            }
        }

        void edge(GraphBuilder to, Edge edge) {
            if (weighted) {
                to.edge(edge.source, edge.target, edge.weight);
            } else {
                to.edge(edge.source, edge.target);
            }
            if (typed) {
                to.edgeType(edge.type);
            }
        }

        Graph anew() {
            GraphBuilder all = Graph.builder().repeats(rule);
            for (String id : features.keySet()) {
                node(all, id);
                all.row(id, cells.get(id)).label(id, labels.get(id));
            }
            edges.forEach(edge -> edge(all, edge));
            return all.build();
        }
    }

    @Test
    void anyRunOfChangesGivesTheGraphThatIsBuiltAnew() {
        for (int seed = 0; seed < 48; seed++) {
            World world = new World(seed);
            world.change(Graph.builder(), 12, 0, 40);
            Graph graph = world.anew();
            for (int step = 0; step < 20; step++) {
                int choice = world.random.nextInt(4);
                if (choice == 0 && graph.nodeCount() > 4) {
                    List<String> gone = List.of(world.any(), world.any());
                    gone.forEach(world.features::remove);
                    world.edges.removeIf(edge -> gone.contains(edge.source) || gone.contains(edge.target));
                    graph = graph.withoutNodes(gone);
                    assertFalse(graph.contains(gone.get(0)));
                } else if (choice == 1) {
                    String a = world.any();
                    Neighbours around = graph.neighbours(graph.indexOf(a));
                    if (around.count() > 0) {
                        String b = graph.id(around.node(0));
                        world.edges.removeIf(edge -> edge.joins(a, b));
                        graph = graph.withoutEdges(List.of(a), List.of(b));
                    }
                } else {
                    GraphBuilder changes = Graph.builder();
                    world.change(
                            changes, world.random.nextInt(4), world.random.nextInt(4), 8 * world.random.nextInt(3));
                    graph = changes.buildOnto(graph);
                }
                assertEqualGraphs(world.anew(), graph);
            }
        }
    }

    private static void assertEqualGraphs(Graph expected, Graph found) {
        assertEquals(expected.nodeCount(), found.nodeCount());
        assertEquals(expected.edgeCount(), found.edgeCount());
        assertEquals(expected.weightUnit(), found.weightUnit(), 1e-5 * expected.weightUnit());
        assertEquals(expected.relations(), found.relations());
        assertEquals(expected.features().getClass(), found.features().getClass());
        for (int node = 0; node < expected.nodeCount(); node++) {
            assertEquals(expected.id(node), found.id(node));
            assertEquals(node, found.indexOf(expected.id(node)));
            assertEquals(describe(expected, node), describe(found, node));
            assertEquals(expected.degree(node), found.degree(node), 1e-4);
            for (int other = 0; other < expected.nodeCount(); other++) {
                assertEquals(
                        expected.adjacency().get(node, other), found.adjacency().get(node, other), 1e-5);
            }
        }
    }

    private static List<Object> describe(Graph graph, int node) {
        List<Object> facts = new ArrayList<>(List.of(
                graph.nodeType(node),
                Arrays.toString(DenseMatrix.copyOf(graph.features()).row(node))));
        facts.add(graph.label(node) < 0 ? "" : graph.classNames().get(graph.label(node)));
        Map<Relation, String> relations = new HashMap<>();
        graph.neighboursByRelation(node).forEach((relation, nodes) -> relations.put(relation, Arrays.toString(nodes)));
        facts.add(relations);
        for (Column column : graph.columns()) {
            if (!column.name().endsWith(" of edges")) {
                double[] numbers = column.typed.type.numbers();
                facts.add(
                        List.of(column.name(), column.kind(), column.cell(node), numbers == null ? 0 : numbers[node]));
            }
        }
        return facts;
    }

    @Test
    void javaValuesReadAsTheTextOfAFileDoes() {
        Map<String, Object> text = Map.of("at", "[0.5, 2]", "day", "25/03/2024", "new", "yes", "tags", "t1;t2");
        Map<String, Object> values = Map.of(
                "at", List.of(0.5, 2.0), "day", LocalDate.of(2024, 3, 25), "new", true, "tags", List.of("t1", "t2"));
        GraphBuilder rows = Graph.builder().row("text", text);
        for (int i = 0; i < 40; i++) {
            rows.row(
                    "n" + i,
                    Map.of(
                            "at",
                            "[" + i + ", " + i % 7 + ".5]",
                            "day",
                            (13 + i % 9) + "/04/2023",
                            "new",
                            i % 2 == 0 ? "yes" : "no",
                            "tags",
                            "t" + i % 3 + ";t" + (3 + i % 2)));
        }
        Graph old = rows.build();
        Graph next = Graph.builder()
                .row("n0", values)
                .row("values", values)
                .node("blank")
                .buildOnto(old);
        DenseMatrix x =
                DenseMatrix.copyOf(FeatureEncoding.fit(old, FeatureScaling.AUTO).encode(next, next.nodes()));

        assertArrayEquals(x.row(0), x.row(next.indexOf("n0")));
        assertArrayEquals(x.row(0), x.row(next.indexOf("values")));
        next.columns().forEach(column -> assertTrue(column.isMissing(next.indexOf("blank")), column.name()));
        assertRefused(
                "column 'at'",
                () -> Graph.builder()
                        .row("n1", Map.of("at", List.of(1.0, 2.0, 3.0)))
                        .buildOnto(old));
    }

    private static Graph shop() {
        return Graph.builder()
                .row("a", new TreeMap<>(Map.of("price", "1,5", "tags", "x;y")))
                .label("a", "p")
                .row("b", new TreeMap<>(Map.of("price", "2,25", "tags", "x;z")))
                .label("b", "q")
                .row("c", new TreeMap<>(Map.of("price", "3", "tags", "y;z")))
                .label("c", "p")
                .edge("a", "b", 2)
                .edgeCell("stars", 4)
                .edge("b", "a", 2)
                .edgeCell("stars", 4)
                .edge("b", "c", 6)
                .edgeCell("stars", 1)
                .edge("c", "b", 6)
                .edgeCell("stars", 1)
                .build();
    }

    @Test
    void keepsSplitsOriginNotationAndTheRuleOfMirrors() {
        Graph old = shop();
        old = old.withSplits(List.of(Split.of(old, new int[] {1}, new int[] {0}, new int[] {2})))
                .withOrigin(new Origin(Map.of(), List.of("a note")));
        Graph next = Graph.builder()
                .row("d", Map.of("price", 7.5))
                .label("d", "o")
                .edge("d", "c", 4)
                .edgeCell("stars", 5)
                .edge("c", "d", 4)
                .edgeCell("stars", 5)
                .buildOnto(old.withoutNodes(List.of("a")));

        assertEquals(List.of(Split.of(next, new int[] {0}, new int[0], new int[] {1})), next.splits());
        assertEquals(old.origin(), next.origin());
        assertEquals(List.of("p", "q", "o"), next.classNames());
        assertEquals(5, next.weightScale(), 1e-6);
        assertArrayEquals(
                new double[] {2.25, 3, 7.5}, next.data.find("price").type.numbers());
        assertArrayEquals(
                new double[] {2.5, 1, 5}, next.data.find("stars of edges").type.numbers());
        assertEquals(3, old.nodeCount());
    }

    @Test
    void sharesWhatDoesNotChangeAndDoesNotGrowWithChanges() {
        Graph old = shop(), next = old;
        for (int i = 0; i < 500; i++) {
            next = Graph.builder().row("a", Map.of("price", i)).buildOnto(next);
        }
        assertSame(old.adjacency(), next.adjacency());
        assertSame(old.data.find("tags"), next.data.find("tags"));
        assertTrue(next.bytes() < old.bytes() + 20);
    }

    @Test
    void refusesWhatCannotBeRight() {
        Graph shop = shop();
        Graph directed = Graph.builder()
                .node("a", 1)
                .node("b", 2)
                .edge("a", "b")
                .countDirections(true)
                .build();
        assertRefused(
                "node 'b': column 'price' has 'dear'",
                () -> Graph.builder().row("b", Map.of("price", "dear")).buildOnto(shop));
        assertRefused(
                "remove it and add it again",
                () -> Graph.builder().type("a", "shelf").buildOnto(shop));
        assertRefused(
                "neither in the graph", () -> Graph.builder().edge("a", "z").buildOnto(shop));
        assertRefused(
                "which the graph's lack",
                () -> Graph.builder().edge("a", "c").edgeCell("km", 1).buildOnto(shop));
        assertRefused("no edge between 'a' and 'c'", () -> shop.withoutEdges(List.of("a"), List.of("c")));
        assertRefused("no node has the id 'z'", () -> shop.withoutNodes(List.of("z")));
        assertRefused("at least one", () -> shop.withoutNodes(List.of("a", "b", "c")));
        assertRefused("count directions", () -> directed.withoutNodes(List.of("a")));
        assertRefused(
                "count directions",
                () -> Graph.builder().edge("b", "a").node("c", 1).buildOnto(directed));
        assertEquals(
                5, Graph.builder().node("a", 5).buildOnto(directed).features().get(0, 0));
    }
}
