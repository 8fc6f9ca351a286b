package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.DualView;
import org.gnn4j.model.FastRp;
import org.gnn4j.model.Gat;
import org.gnn4j.model.Preset;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** On small graphs, counts of nodes and widths of layers often coincide. */
class SmallGraphsTest {
    private static final int GRAPHS = 40;

    @ParameterizedTest
    @MethodSource("org.gnn4j.model.Architectures#names")
    void everyModelTrainsOnRandomGraphs(String name) {
        SplittableRandom random = new SplittableRandom(name.hashCode());
        for (int round = 0; round < GRAPHS; round++) {
            Graph graph = graph(round == 0 ? 2 : random.nextInt(2, 81), random);
            int nodes = graph.nodeCount(), training = random.nextInt(1, nodes + 1);
            Split split = split(graph, training, random.nextInt(nodes - training + 1));
            Architecture model = model(name, random);
            int batches = random.nextInt(1, Math.min(3, nodes / 2) + 1);
            Trainer trainer = Trainer.of(model).threads(1).batches(batches);
            List<Epoch> epochs = assertDoesNotThrow(
                    () -> model instanceof SelfSupervised
                            ? trainer.fitEncoder(graph).epochs()
                            : trainer.fit(graph, split).epochs(),
                    model + " on " + graph + " with " + split + " in " + batches + " batches");
            assertEquals(model.training().epochs(), epochs.size());
        }
    }

    @Test
    void theSampleTrainsWithFifteenNodesInEachSet() throws IOException {
        Graph graph = GraphFiles.read(Path.of("testdata/sample"));
        for (Preset preset : Preset.values()) {
            Trainer trainer = Trainer.of(Architectures.of("two-order", preset).with("epochs", 2));
            assertEquals(2, trainer.fit(graph, split(graph, 15, 15)).epochs().size());
        }
    }

    @Test
    void twentyNodesWithEighteenColumnsTrain() {
        Graph graph = Communities.of(20, 40, 18, false);
        Trainer trainer = Trainer.of(TwoOrder.defaults().with("epochs", 2));
        assertEquals(2, trainer.fit(graph, split(graph, 12, 4)).epochs().size());
    }

    /** An encoder rehearses on 19 nodes. */
    @Test
    void aWidthThatEqualsACountOfNodesDoesNotGrowWithTheGraph() {
        Graph graph = Communities.of(20_000, 10, 3, false);
        List<Plan> plans = new ArrayList<>();
        for (int hidden : new int[] {19, 20}) {
            Trainer.of(DualView.defaults().with("hidden", hidden).with("epochs", 0))
                    .onPlan(plans::add)
                    .fitEncoder(graph);
        }
        assertTrue(plans.get(0).bytes() <= plans.get(1).bytes(), plans.toString());
    }

    private static Architecture model(String name, SplittableRandom random) {
        Architecture model = Architectures.of(name, random.nextBoolean() ? Preset.DEFAULT : Preset.PAPER);
        int hidden = model instanceof Gat gat ? gat.heads() * random.nextInt(1, 7) : random.nextInt(1, 49);
        model = model instanceof FastRp
                ? model.with("hidden", hidden)
                : model.with(Map.of("hidden", hidden, "epochs", 2, "patience", 0));
        return model.settings().containsKey("layers") ? model.with("layers", random.nextInt(1, 4)) : model;
    }

    private static Graph graph(int nodes, SplittableRandom random) {
        int edges = random.nextInt(3 * nodes), features = random.nextInt(1, 49), classes = random.nextInt(2, 25);
        Matrices.Entries entries = Matrices.random(0.3, random.nextInt());
        return Graph.builder(nodes)
                .edges(
                        random.ints(edges, 0, nodes).toArray(),
                        random.ints(edges, 0, nodes).toArray())
                .features(
                        random.nextBoolean()
                                ? Matrices.sparse(nodes, features, entries)
                                : Matrices.dense(nodes, features, entries))
                .labels(
                        random.ints(nodes, 0, classes).toArray(),
                        IntStream.range(0, classes).mapToObj(c -> "c" + c).toList())
                .build();
    }

    private static Split split(Graph graph, int training, int validation) {
        int[] labelled = Arrays.stream(graph.nodes())
                .filter(node -> graph.label(node) != Graph.UNLABELLED)
                .toArray();
        return Split.of(
                graph,
                Arrays.copyOf(labelled, training),
                Arrays.copyOfRange(labelled, training, training + validation),
                Arrays.copyOfRange(labelled, training + validation, labelled.length));
    }
}
