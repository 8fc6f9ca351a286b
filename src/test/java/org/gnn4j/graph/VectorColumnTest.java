package org.gnn4j.graph;

import static org.gnn4j.testing.GraphAssertions.cells;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.gnn4j.graph.Column.Kind;
import org.gnn4j.graph.inspect.FeatureNames;
import org.junit.jupiter.api.Test;

class VectorColumnTest {
    private static final int NODES = 40;

    private static final List<IntFunction<Object>> SPELLINGS = List.of(
            node -> x(node) + ";" + y(node),
            node -> (x(node) + ";" + y(node)).replace('.', ','),
            node -> x(node) + "|" + y(node),
            node -> "[" + x(node) + ", " + y(node) + "]",
            node -> "(" + x(node) + "," + y(node) + ")",
            node -> "[ " + x(node) + "\n  " + y(node) + "]",
            node -> List.of(x(node), y(node)));

    private static double x(int node) {
        return node / 8.0 - 2;
    }

    private static double y(int node) {
        return node * 7 % 11 / 4.0;
    }

    private static Graph rows(Kind declared, IntFunction<Map<String, ?>> row) {
        GraphBuilder builder = Graph.builder();
        if (declared != null) {
            builder.column("c").declare(declared);
        }
        for (int node = 0; node < NODES; node++) {
            builder.row("n" + node, row.apply(node));
        }
        return builder.build();
    }

    private static Graph column(Kind declared, IntFunction<Object> cell) {
        return rows(declared, node -> Map.of("c", cell.apply(node)));
    }

    private static FeatureEncoding saved(Graph graph) {
        return FeatureEncoding.restore(
                FeatureEncoding.fit(graph, FeatureScaling.AUTO).snapshot());
    }

    private static float[][] encode(FeatureEncoding encoding, Graph graph) {
        return cells(encoding.encode(graph, graph.nodes()));
    }

    private static Kind kind(Kind declared, IntFunction<Object> cell) {
        return column(declared, cell).columns().get(0).kind();
    }

    @Test
    void everySpellingEncodesAsSeparateColumnsDo() {
        Graph separate = rows(null, node -> Map.of("x", x(node), "y", y(node)));
        float[][] expected = encode(saved(separate), separate);
        for (IntFunction<Object> trained : SPELLINGS) {
            FeatureEncoding encoding = saved(column(null, trained));
            for (IntFunction<Object> given : SPELLINGS) {
                assertArrayEquals(
                        expected, encode(encoding, column(null, given)), trained.apply(1) + " " + given.apply(1));
            }
        }
    }

    @Test
    void codesStayTagsUnlessDeclared() {
        assertEquals(Kind.TAGS, kind(null, node -> node % 3 + ";" + node % 5));
        assertEquals(Kind.VECTOR, kind(Kind.VECTOR, node -> node % 3 + ";" + node % 5));
        assertEquals(Kind.TAGS, kind(null, node -> "250.01;401.9" + (node % 2 == 0 ? ";272.4" : "")));
        assertEquals(Kind.TAGS, kind(Kind.TAGS, SPELLINGS.get(0)));
    }

    @Test
    void aModelThatReadTagsStillDoes() {
        for (IntFunction<Object> trained : List.of(SPELLINGS.get(2), SPELLINGS.get(6))) {
            FeatureEncoding encoding = saved(column(Kind.TAGS, trained));
            for (IntFunction<Object> given : List.of(SPELLINGS.get(2), SPELLINGS.get(6))) {
                assertArrayEquals(encode(encoding, column(Kind.TAGS, given)), encode(encoding, column(null, given)));
            }
        }
    }

    @Test
    void gapsAreMarkedAndPlacesNamed() {
        Graph graph = column(
                null,
                node -> node < 3
                        ? List.of("", "NA", "[]").get(node)
                        : SPELLINGS.get(0).apply(node));
        FeatureEncoding encoding = saved(graph);
        assertEquals(
                new FeatureEncoding.Reading("c", "vector", 3, 3),
                encoding.readings().get(0));
        assertArrayEquals(new float[] {0, 0, 1}, encode(encoding, graph)[2]);
        assertEquals("c[1]", new FeatureNames(encoding, graph, graph.nodes()).of(1));
    }

    @Test
    void anotherLengthIsRefused() {
        IntFunction<Object> pairs = SPELLINGS.get(0), oneLonger = node -> node == 5 ? "0.5;1;2" : pairs.apply(node);
        assertRefused("'0.5;1;2', but holds vectors of 2", () -> saved(column(null, oneLonger)));
        assertRefused("'red'", () -> saved(column(Kind.VECTOR, node -> "red")));
        FeatureEncoding encoding = saved(column(null, pairs));
        assertRefused("trained on vectors of 2", () -> encode(encoding, column(null, node -> "0.5;1;2")));
    }
}
