package org.gnn4j.train;

import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Preset;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Epochs;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a model says of a graph that is not the one it was trained on. All graphs are synthetic rings. */
class NotesTest {
    private static final int NODES = 3000;

    private static Graph ring(int nodes, String prefix, IntFunction<Map<String, ?>> row) {
        GraphBuilder builder = Graph.builder();
        for (int node = 0; node < nodes; node++) {
            builder.row(prefix + node, row.apply(node))
                    .label(prefix + node, "c" + node % 2)
                    .edge(prefix + node, prefix + (node + 2) % nodes);
        }
        return builder.build();
    }

    private static Graph ring(IntFunction<Object> cell) {
        return ring(NODES, "n", node -> Map.of("a", cell.apply(node), "b", node % 5));
    }

    /** Through its description, as from a file. */
    private static Classifier train(Graph graph, String scaling) {
        Training training = Trainer.of(Gcn.defaults().with(Map.of("epochs", 1, "hidden", 2, "scaling", scaling)))
                .threads(1)
                .fit(graph, Split.stratified(graph, 0.5, 0.2, 1));
        Classifier trained = training.classifier();
        Map<String, DenseMatrix> weights =
                trained.weightNames().stream().collect(Collectors.toMap(name -> name, trained::weight));
        Classifier model = (Classifier) TrainedModel.restore(trained.description(), weights, List.of(), List.of());
        assertEquals(List.of(), model.predict(graph).notes());
        return model;
    }

    private static Classifier train(Graph graph) {
        return train(graph, "auto");
    }

    private static void assertNote(String part, Classifier model, GraphView graph) {
        List<String> notes = model.predict(graph, graph.id(0)).notes();
        assertTrue(notes.size() == 1 && notes.get(0).contains(part), notes::toString);
    }

    private static double normal(int node) {
        return new SplittableRandom(node).nextGaussian();
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "none"})
    void numbersInAnotherUnit(String scaling) {
        for (IntToDoubleFunction number : List.<IntToDoubleFunction>of(
                NotesTest::normal,
                node -> 50 + normal(node),
                node -> Math.exp(2 * normal(node)),
                node -> node % 9 == 0 ? normal(node) : 0)) {
            Classifier model = train(ring(number::applyAsDouble), scaling);
            assertEquals(List.of(), model.notes(ring(node -> 2 * number.applyAsDouble(node + 9 * NODES))));
            assertNote("times larger", model, ring(node -> 100 * number.applyAsDouble(node)));
            assertNote("times smaller", model, ring(node -> number.applyAsDouble(node) / 100));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "none"})
    void aMatrixInAnotherUnit(String scaling) {
        Graph graph = ring(node -> 1);
        Classifier model = train(
                graph.withFeatures(Matrices.dense(NODES, 3, (node, column) -> normal(3 * node + column))), scaling);
        assertNote(
                "about 100 times larger",
                model,
                graph.withFeatures(Matrices.dense(NODES, 3, (node, column) -> 100 * normal(3 * node + column))));
        assertNote(
                "about 100 times smaller",
                model,
                graph.withFeatures(Matrices.dense(NODES, 3, (node, column) -> normal(3 * node + column) / 100)));
    }

    /** A sample misses the outlier and the few common tags, and most towns have no feature. */
    @Test
    void anOddTrainingGraphRaisesNoAlarm() {
        Graph graph = ring(
                NODES,
                "n",
                node -> Map.of(
                        "size",
                        node == 7 ? 1e9 : 1,
                        "town",
                        "t" + (node % 5 == 0 ? 0 : node),
                        "tags",
                        List.of("a" + node, "b" + Math.max(node, 1))));
        assertEquals(List.of(), train(graph).notes(graph));
    }

    @Test
    void unseenCategoriesTagsAndWords() {
        assertNote(
                "2250 of 3000 categories in column 'a'",
                train(ring(node -> "k" + node % 4)),
                ring(node -> "k" + (3 + node % 4)));
        assertNote("6000 of 6000 tags", train(ring(node -> "x" + node % 4 + ";y")), ring(node -> "v;w" + node));
        assertNote(
                "words in column 'a'",
                train(ring(node -> "the red lamp " + node)),
                ring(node -> "eine rote Lampe x" + node));
        assertNote("column 'a' is empty", train(ring(node -> "k" + node % 4)), ring(node -> ""));
    }

    @Test
    void aGraphWithNothingKnownIsRefusedButOneNewNodeIsNot() {
        Graph graph = ring(NODES, "n", node -> Map.of("a", "k" + node % 4));
        Classifier model = train(graph);
        assertRefused(
                "no feature that the model knows", () -> model.predict(ring(50, "m", node -> Map.of("a", "other"))));
        assertEquals(
                List.of(),
                model.notes(Graph.builder().row("new", Map.of("a", "other")).build()));
        GraphBuilder added = Graph.builder().row("new", Map.of("a", "other")).edge("new", "n1");
        assertEquals(List.of(), model.notes(added.buildOver(graph)));
        IntStream.range(0, 20).forEach(node -> added.row("new" + node, Map.of("a", "other")));
        assertNote("among the new nodes, 21 of 21 categories", model, added.buildOver(graph));
    }

    @Test
    void hashedIdsMustBeThoseOfTraining() {
        Classifier model = train(ring(NODES, "n", node -> Map.of()));
        assertEquals(List.of(), model.notes(ring(NODES * 3 / 2, "n", node -> Map.of())));
        assertNote("of the node ids", model, ring(4 * NODES, "n", node -> Map.of()));
        assertRefused("no feature that the model knows", () -> model.predict(ring(NODES, "m", node -> Map.of())));
    }

    @Test
    void edgeWeightsInAnotherUnit() {
        IntFunction<Graph> weighing = unit -> {
            GraphBuilder builder = Graph.builder();
            IntStream.range(0, 40)
                    .forEach(node -> builder.node("n" + node, node)
                            .label("n" + node, "c" + node % 2)
                            .edge("n" + node, "n" + node / 2, unit * (1 + node % 4)));
            return builder.build();
        };
        assertNote("edge weights are about 100 times larger", train(weighing.apply(1)), weighing.apply(100));
    }

    @ParameterizedTest
    @MethodSource("org.gnn4j.model.Architectures#names")
    void aModelThatIgnoresWeightsSaysSo(String name) {
        Graph graph = Communities.of(60, 150, 3, false);
        Architecture model =
                Epochs.limited(Architectures.of(name, Preset.DEFAULT), 1).with("hidden", 8);
        int expected = List.of("sage", "gat", "mlp").contains(name) ? 1 : 0;
        if (model instanceof SelfSupervised) {
            EncoderTraining training = Trainer.of(model).fitEncoder(graph);
            assertEquals(expected, training.notes().size());
            assertEquals(training.notes(), training.encoder().embed(graph).notes());
        } else {
            Training training = Trainer.of(model).fit(graph, Split.stratified(graph, 0.5, 0.2, 1));
            assertEquals(expected, training.notes().size());
            assertEquals(training.notes(), training.classifier().predict(graph).notes());
        }
    }

    @Test
    void columnsStandInForAMatrixInTheirOrder() {
        Graph matrix = ring(20, "n", node -> Map.of())
                .withFeatures(Matrices.dense(20, 3, (node, column) -> node % (3 + column) + 0.5));
        Classifier model = train(matrix);
        IntFunction<Map<String, ?>> row = node -> {
            Map<String, Object> cells = new LinkedHashMap<>();
            cells.put("z", node % 3 + 0.5);
            cells.put("name", "x" + node);
            cells.put("rest", List.of(node % 4 + 0.5, node % 5 + 0.5));
            return cells;
        };
        Graph table = ring(20, "n", row);
        assertArrayEquals(
                model.predict(matrix).probabilities("n7"), model.predict(table).probabilities("n7"));
        assertNote("in this order: z, rest", model, table);
        assertRefused("without an order", () -> model.predict(ring(20, "n", node -> Map.copyOf(row.apply(node)))));
        assertRefused("1 numbers in its columns (z)", () -> model.predict(ring(20, "n", node -> Map.of("z", node))));
        assertRefused(
                "node 'new': column 'rest'",
                () -> model.predict(Graph.builder().row("new", Map.of("z", 1)).buildOver(table), "new"));
    }

    @Test
    void anOverlayEdgeToAMistypedIdIsRefused() {
        Graph graph = ring(node -> 1), bare = Graph.builder().edge("a", "b").build();
        assertRefused(
                "names 'N1'",
                () -> Graph.builder().node("new").edge("new", "N1").buildOver(graph));
        assertRefused("names 'N1'", () -> Graph.builder().edge("N1", "n2").buildOver(graph));
        assertRefused("names 'A'", () -> Graph.builder().edge("new", "A").buildOver(bare));
        assertEquals(3, Graph.builder().edge("new", "a").buildOver(bare).nodeCount());
    }
}
