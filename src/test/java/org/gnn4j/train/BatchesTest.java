package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.DualView;
import org.gnn4j.model.DynamicDeep;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Sign;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Refusals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BatchesTest {
    private final Graph graph = Communities.of(600, 2400, 36, true);
    private final Split split = Split.stratified(graph, 0.3, 0.2, 1);

    /** Rings of 10 nodes. Batches of whole rings lose no edge. */
    private Graph rings() {
        int[] from = graph.nodes(),
                to =
                        Arrays.stream(from)
                                .map(node -> node - node % 10 + (node + 1) % 10)
                                .toArray();
        int[] chords = Arrays.stream(from).map(node -> node - node % 10).toArray();
        return Graph.builder(600)
                .edges(
                        IntStream.concat(Arrays.stream(from), Arrays.stream(from))
                                .toArray(),
                        IntStream.concat(Arrays.stream(to), Arrays.stream(chords))
                                .toArray())
                .features(graph.features())
                .labels(graph.labels(), graph.classNames())
                .build();
    }

    static List<Architecture> classifiers() {
        List<Architecture> models = new ArrayList<>(ExplanationTest.builtIn());
        // Its scales are taken from one batch.
        models.removeIf(Sign.class::isInstance);
        models.add(Gcn.defaults().with("balance", "on"));
        models.add(Gcn.defaults().with(Map.of("consistency", 0.7, "dropNode", 0.3)));
        return models;
    }

    @ParameterizedTest
    @MethodSource("classifiers")
    void batchesThatLoseNoEdgeTrainAsTheWholeGraphDoes(Architecture model) {
        Trainer trainer = Trainer.of(model.with("epochs", 3)).threads(1);
        List<Epoch> whole = trainer.batches(1).fit(rings(), split).epochs(),
                batched = trainer.batches(4).fit(rings(), split).epochs();
        assertEquals(3, batched.size());
        for (int i = 0; i < 3; i++) {
            assertEquals(whole.get(i).loss(), batched.get(i).loss(), 2e-4);
            assertEquals(whole.get(i).validationLoss(), batched.get(i).validationLoss(), 2e-4);
            assertEquals(
                    whole.get(i).validationAveragePrecision(), batched.get(i).validationAveragePrecision(), 5e-3);
        }
    }

    @Test
    void learnsAndIsScoredOnTheWholeGraph() {
        Training training =
                Trainer.of(TwoOrder.defaults().with("epochs", 30)).batches(4).fit(graph, split);
        assertTrue(training.test().accuracy() > 0.8, training.test().toString());
        assertEquals(
                Evaluation.of(training.classifier(), graph, split.test(), Workers.serial())
                        .metrics()
                        .accuracy(),
                training.test().accuracy());
    }

    @Test
    void threadsAndTestLabelsChangeNoWeight() {
        Trainer trainer = Trainer.of(DynamicDeep.defaults().with(Map.of("epochs", 3, "layers", 3)))
                .batches(3);
        int[] labels = graph.labels();
        for (int node : split.test()) {
            labels[node] = (labels[node] + 1) % 3;
        }
        assertEquals(
                WeightBits.of(trainer.threads(1).fit(graph, split)),
                WeightBits.of(trainer.threads(3).fit(graph.withLabels(labels, graph.classNames()), split)));
    }

    @Test
    void batchesWithoutTrainingOrValidationNodesAreLeftOut() {
        Split few = Split.of(graph, new int[] {0, 1}, new int[] {2}, new int[0]);
        Training training =
                Trainer.of(Gcn.defaults().with("epochs", 2)).batches(20).fit(graph, few);
        assertTrue(training.epochs().get(1).validationLoss() > 0);
    }

    @Test
    void anEncodersLossFallsByBatchesToo() {
        List<Epoch> epochs = Trainer.of(DualView.defaults().with(Map.of("hidden", 16, "learningRate", 0.01)))
                .batches(3)
                .fitEncoder(graph)
                .epochs();
        assertTrue(epochs.get(29).loss() < 0.7 * epochs.get(0).loss(), epochs.toString());
        assertEquals(
                Set.of("distance", "variance", "decorrelation"),
                epochs.get(0).lossTerms().keySet());
    }

    @Test
    void refusesBatchesOfOneNode() {
        Refusals.assertRefused(
                "each needs at least two",
                () -> Trainer.of(Gcn.defaults()).batches(301).fit(graph, split));
    }
}
