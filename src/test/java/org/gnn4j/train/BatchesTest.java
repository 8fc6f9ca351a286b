package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.DualView;
import org.gnn4j.model.DynamicDeep;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Refusals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BatchesTest {
    private final Graph graph = Communities.of(600, 2400, 36, true);
    private final Split split = Split.stratified(graph, 0.3, 0.2, 1);

    static List<Architecture> classifiers() {
        List<Architecture> models = new ArrayList<>(ExplanationTest.builtIn());

        models.add(Gcn.defaults().with("balance", "on"));
        models.add(Gcn.defaults().with(Map.of("consistency", 0.7, "dropNode", 0.3)));
        return models;
    }

    @ParameterizedTest
    @MethodSource("classifiers")
    void learnsAsWellAsOnTheWholeGraphAndAlikeOnAnyThreads(Architecture model) {
        Trainer
                whole =
                        Trainer.of(model.with(Map.of("epochs", 48, "hidden", 16)))
                                .threads(1),
                batched = Trainer.of(whole.architecture().with("epochs", 12)).batches(4);
        Training training = batched.threads(1).fit(graph, split);
        assertTrue(training.test().accuracy() > whole.fit(graph, split).test().accuracy() - 0.05, training::toString);
        assertEquals(WeightBits.of(training), WeightBits.of(batched.threads(3).fit(graph, split)));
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
