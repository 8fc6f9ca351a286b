package org.gnn4j.train;

import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Overlay;
import org.gnn4j.graph.Repeats;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Epochs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All nodes, chosen nodes and nodes laid over a graph get the same results. */
class ServingTest {
    private static final int OLD = 90, ALL = 96;
    private static final String[] CHOSEN = {"n95", "n3", "n90", "n40", "n3", "n0", "n94"};

    /** Large enough that deep models take the way through the whole graph. */
    private static final Graph LARGE = Communities.of(3000, 12_000, 36, true);

    enum Features {
        DENSE,
        SPARSE,
        CELLS,
        NONE
    }

    static List<String> models() {
        return Architectures.names();
    }

    @ParameterizedTest
    @MethodSource("models")
    void theThreeWaysAgree(String name) {
        for (Features features : Features.values()) {
            assertAgree(name, features, features == Features.DENSE || features == Features.CELLS, Repeats.SUM);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anOverlayMergesRepeatsAsTheGraphDoes(Repeats rule) {
        assertAgree("gcn", Features.NONE, true, rule);
        assertAgree("gcn", Features.DENSE, false, rule);
    }

    @ParameterizedTest
    @MethodSource("models")
    void newNodesBesideAHubGetWhatTheWholeGraphGives(String name) {
        for (Features features : Features.values()) {
            boolean weighted = features == Features.DENSE || features == Features.NONE;
            Graph base = withHub(features, weighted);
            TrainedModel model = train(
                    name, describe(Graph.builder(), 0, OLD, features, weighted).build());
            GraphBuilder more = Graph.builder()
                    .node("a")
                    .node("b")
                    .edge("a", "n1")
                    .edge("a", "n900")
                    .edge("b", "a")
                    .edge("n1", "n900");
            Function<String, float[]> all = outputs(model, more.buildOnto(base));
            // The last two are too far from some touched node for kept layers.
            for (List<String> chosen : List.of(List.of("a"), List.of("b", "n700", "a"), List.of("n1"), List.of("n5"))) {
                Function<String, float[]> laidOver =
                        outputs(model, more.buildOver(base), chosen.toArray(String[]::new));
                chosen.forEach(id -> assertArrayEquals(all.apply(id), laidOver.apply(id), 1e-5f, features + " " + id));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-order", "gcn", "residual", "sign"})
    void theSecondNewNodeBesideAHubCostsLittle(String name) {
        Graph base = withHub(Features.SPARSE, false);
        Classifier classifier = (Classifier) train(name, base);
        Workers first = Workers.serial(), second = Workers.serial();
        classifier.predict(Graph.builder().node("a").edge("a", "n1").buildOver(base), List.of("a"), first);
        classifier.predict(Graph.builder().node("b").edge("b", "n1").buildOver(base), List.of("b"), second);
        assertTrue(3 * second.work() < first.work(), second.work() + " of " + first.work());
    }

    private static Graph withHub(Features features, boolean weighted) {
        GraphBuilder graph = describe(Graph.builder(), 0, 1500, features, weighted);
        IntStream.range(2, 300).forEach(node -> graph.edge("n1", "n" + node));
        return graph.build();
    }

    private static void assertAgree(String name, Features features, boolean weighted, Repeats rule) {
        Graph base = describe(Graph.builder().repeats(rule), 0, OLD, features, weighted)
                .build();
        GraphBuilder both = describe(Graph.builder().repeats(rule), 0, OLD, features, weighted);
        Graph rebuilt = describe(both, OLD, ALL, features, weighted).build();
        Overlay overlay =
                describe(Graph.builder(), OLD, ALL, features, weighted).buildOver(base);
        TrainedModel model = train(name, base);
        Function<String, float[]> all = outputs(model, rebuilt);
        Function<String, float[]> chosen = outputs(model, rebuilt, CHOSEN), laidOver = outputs(model, overlay, CHOSEN);
        assertEquals(rebuilt.nodeCount(), overlay.nodeCount());
        for (String id : CHOSEN) {
            String where = features + " " + id;
            assertArrayEquals(all.apply(id), chosen.apply(id), 1e-5f, where);
            assertArrayEquals(all.apply(id), laidOver.apply(id), 1e-5f, where);
            assertArrayEquals(all.apply(id), outputs(model, overlay, id).apply(id), 1e-5f, where);
        }
    }

    /** Synthetic. The last node has no edges, and the one before it no features. Each part repeats an edge of old nodes. */
    private static GraphBuilder describe(GraphBuilder builder, int from, int to, Features features, boolean weighted) {
        SplittableRandom random = new SplittableRandom(from);
        for (int node = from; node < to; node++) {
            String id = "n" + node;
            float x = random.nextFloat() + node % 3;
            builder.label(id, "class" + node % 3);
            switch (node == to - 2 ? Features.NONE : features) {
                case DENSE -> builder.node(id, x, random.nextFloat());
                case SPARSE -> builder.sparseNode(id, 40, new int[] {node % 3, 3 + node % 37}, new float[] {1, x});
                case CELLS ->
                    builder.node(id, x)
                            .row(id, node < OLD ? Map.of("size", x, "kind", "k" + node % 4) : Map.of("size", x));
                case NONE -> {}
            }
        }
        for (int edge = 0; edge < 2 * (to - from); edge++) {
            String source = edge < 2 ? "n0" : "n" + random.nextInt(from, to - 1),
                    target = edge < 2 ? "n3" : "n" + random.nextInt(to - 1);
            if (weighted) {
                builder.edge(source, target, edge == 5 ? 1e6 : random.nextDouble(1, 10 + from));
            } else {
                builder.edge(source, target);
            }
        }
        return builder;
    }

    @ParameterizedTest
    @MethodSource("models")
    void sixteenThreadsGetWhatOneGets(String name) throws InterruptedException, ExecutionException {
        TrainedModel model = train(name, LARGE);
        Function<String, float[]> all = outputs(model, LARGE);
        Graph untouched = LARGE.withSplits(List.of());
        List<Callable<float[]>> calls = new ArrayList<>();
        for (int node = 0; node < 64; node++) {
            String id = LARGE.id(node);
            calls.add(() -> outputs(model, untouched, id).apply(id));
        }
        ExecutorService threads = Executors.newFixedThreadPool(16);
        try {
            List<Future<float[]>> results = threads.invokeAll(calls);
            for (int node = 0; node < results.size(); node++) {
                String id = LARGE.id(node);
                assertArrayEquals(
                        outputs(model, LARGE, id).apply(id), results.get(node).get());
                assertArrayEquals(all.apply(id), results.get(node).get(), 1e-5f);
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void aNewNodeCostsNothingThatFollowsTheGraph() {
        int nodes = 300_000;
        Graph large = Communities.of(nodes, nodes, 2, false);
        Classifier classifier = (Classifier) train("gcn", Communities.of(90, 200, 2, false));
        Runnable call = () -> classifier.predict(
                Graph.builder().node("new", 1, 2).edge("new", "7").buildOver(large), "new", "8");
        call.run();
        ThreadMXBean jvm = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = jvm.getCurrentThreadAllocatedBytes();
        call.run();
        long bytes = jvm.getCurrentThreadAllocatedBytes() - before;
        assertTrue(bytes < 2L * nodes, () -> bytes + " bytes");
    }

    @Test
    void mistakesAreNamed() {
        Graph base = describe(Graph.builder(), 0, OLD, Features.CELLS, false).build();
        Classifier classifier = (Classifier) train("gcn", base);
        assertRefused("no node has the id 'x'", () -> classifier.predict(base, "x"));
        assertRefused("at least one id", () -> classifier.predict(base, List.of(), Workers.serial()));
        assertRefused(
                "already has the node 'n1'", () -> Graph.builder().node("n1", 1).buildOver(base));
        assertRefused("have 2 features", () -> Graph.builder().node("x", 1, 2).buildOver(base));
        assertRefused(
                "'sise', which the graph lacks",
                () -> Graph.builder().row("x", Map.of("sise", 1)).buildOver(base));
        Overlay unreadable = Graph.builder().row("x", Map.of("SIZE", "large")).buildOver(base);
        assertRefused("node 'x': column 'SIZE' has 'large'", () -> classifier.predict(unreadable, "x"));
        Graph directed = Graph.builder().edge("a", "b").countDirections(true).build();
        assertRefused(
                "cannot count directions", () -> Graph.builder().edge("a", "c").buildOver(directed));
    }

    private static TrainedModel train(String name, Graph graph) {
        Architecture model =
                Epochs.limited(Architectures.of(name, Preset.DEFAULT), 3).with("hidden", 16);
        Trainer trainer = Trainer.of(model).threads(1);
        return model instanceof SelfSupervised
                ? trainer.fitEncoder(graph).encoder()
                : trainer.fit(graph, Split.stratified(graph, 0.3, 0.1, 1)).classifier();
    }

    private static Function<String, float[]> outputs(TrainedModel model, Graph graph) {
        return model instanceof Encoder encoder
                ? encoder.embed(graph)::vector
                : ((Classifier) model).predict(graph)::probabilities;
    }

    private static Function<String, float[]> outputs(TrainedModel model, GraphView graph, String... ids) {
        return model instanceof Encoder encoder
                ? encoder.embed(graph, ids)::vector
                : ((Classifier) model).predict(graph, ids)::probabilities;
    }
}
