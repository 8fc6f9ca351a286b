package org.gnn4j.train;

import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.RealGraphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainerTest {
    private static final Architecture MODEL =
            TwoOrder.paper().with("epochs", 40).with("learningRate", 0.05);

    private final Graph graph = Communities.of(300, 600, 36, true);
    private final Split split = Split.of(graph, range(0, 60), range(60, 120), range(120, 300));
    private final Split unwatched = Split.of(graph, split.train(), new int[0], split.test());

    @Test
    void learnsAndPredictsWhatItScored() {
        List<Epoch> heard = new ArrayList<>();
        Training training = Trainer.of(MODEL).listener(heard::add).fit(graph, split);
        assertEquals(training.epochs(), heard);
        assertTrue(training.test().accuracy() > 0.8, training.test()::toString);
        Predictions predictions = training.classifier().predict(graph);
        double correct = sum(180, i -> {
            String id = graph.id(120 + i);
            assertEquals(1, sum(3, label -> predictions.probabilities(id)[label]), 1e-6);
            return predictions.label(id).equals(graph.classNames().get(graph.label(120 + i))) ? 1 : 0;
        });
        assertEquals(training.test().accuracy(), correct / 180);
    }

    @ParameterizedTest
    @ValueSource(strings = {"best-accuracy", "best-loss", "rising-loss"})
    void keepsTheWeightsOfTheBestEpoch(String rule) {
        Architecture patient = MODEL.with("stopping", rule).with("epochs", 500).with("patience", 5);
        Training training = fit(patient, graph, split);
        int best = training.bestEpoch();
        assertTrue(best < training.epochs().size() && training.epochs().size() < 500);
        assertEquals(
                training.epochs().get(best - 1).validationAccuracy(),
                training.validation().accuracy());
        assertEquals(WeightBits.of(fit(MODEL.with("epochs", best), graph, unwatched)), WeightBits.of(training));
    }

    @Test
    void testLabelsChangeNoWeightThoughTrainingLabelsDo() {
        Architecture model = MODEL.with("stopping", "best-accuracy");
        Training original = fit(model, graph, split), relabelled = fit(model, withWrongLabels(split.test()), split);
        assertEquals(WeightBits.of(original), WeightBits.of(relabelled));
        assertTrue(relabelled.test().accuracy() < 0.2);
        assertNotEquals(WeightBits.of(original), WeightBits.of(fit(model, withWrongLabels(0), split)));
    }

    @Test
    void withoutEdgesNodesAreClassifiedByTheirFeatures() {
        Training training = fit(MODEL, Communities.of(300, 0, 36, true), split);
        assertTrue(training.test().accuracy() > 0.6, training.test()::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"best-accuracy", "best-loss", "rising-loss"})
    void withoutValidationNodesAllEpochsRunAndTheLastIsKept(String rule) {
        Training training = fit(MODEL.with("stopping", rule), graph, unwatched);
        assertEquals(40, training.bestEpoch());
        assertEquals(Double.NaN, training.validation().accuracy());
        assertNotEquals(WeightBits.of(fit(MODEL.with("epochs", 39), graph, unwatched)), WeightBits.of(training));
    }

    @Test
    void divergenceIsAnErrorEvenInTheLastStep() {
        Architecture reckless = Gcn.paper().with("learningRate", 1e30);
        assertRefused(DivergedException.class, "lower learningRate", () -> fit(reckless, graph, split));
        assertRefused(DivergedException.class, "by epoch 1", () -> fit(reckless.with("epochs", 1), graph, unwatched));
    }

    @Test
    void whatCannotBeTrainedIsRefused() {
        int[] labels = graph.labels();
        labels[5] = Graph.UNLABELLED;
        assertRefused("node 5 is in the split", () -> fit(MODEL, graph.withLabels(labels, graph.classNames()), split));
        assertRefused("at least two", () -> fit(MODEL, graph.withLabels(new int[300], List.of("one")), split));
        assertRefused("a graph of 300 nodes", () -> fit(MODEL, Communities.of(30, 0, 36, true), split));
        assertRefused("threads is 0", () -> Trainer.of(MODEL).threads(0));
    }

    /** One run has a standard deviation of about 0.005 around 0.82. */
    @Test
    void twoOrderReachesItsAccuracyOnCora() throws IOException {
        Graph cora = GraphFiles.read(RealGraphs.path("planetoid/ind.cora"));
        Trainer trainer = Trainer.of(TwoOrder.paper());
        double mean = sum(
                        3,
                        seed -> trainer.seed(seed)
                                .fit(cora, cora.splits().get(0))
                                .test()
                                .accuracy())
                / 3;
        assertEquals(0.82, mean, 0.012);
    }

    private Graph withWrongLabels(int... nodes) {
        int[] labels = graph.labels();
        Arrays.stream(nodes).forEach(node -> labels[node] = (labels[node] + 1) % 3);
        return graph.withLabels(labels, graph.classNames());
    }

    private static Training fit(Architecture model, Graph graph, Split split) {
        return Trainer.of(model).threads(1).fit(graph, split);
    }
}
