package org.gnn4j.train;

import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.RareClasses.NODES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Preset;
import org.gnn4j.model.Task;
import org.gnn4j.model.TrainingSettings.Balance;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.testing.RareClasses;
import org.gnn4j.train.task.ClassHead;
import org.gnn4j.train.task.Classification;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BalanceTest {
    private static final Architecture MODEL =
            TwoOrder.defaults().with("hidden", 16).with("epochs", 60);

    private final Graph graph = RareClasses.of("fraud");
    private final Split split = Split.stratified(graph, 0.4, 0.3, 0);

    @Test
    void aClassOfOnePercentIsFoundByDefaultAndMissedWithoutBalance() {
        Training training = fit(MODEL, graph, split);
        Metrics test = training.test();
        assertTrue(test.rocAuc() > 0.9 && test.recall(1) > 0.2 && test.macroF1() > 0.6, test::toString);
        assertEquals(0, fit(MODEL.with("balance", "off"), graph, split).test().recall(1));

        Predictions predictions = training.classifier().predict(graph);
        int[] nodes = split.test();
        double flagged =
                sum(nodes.length, i -> predictions.label(graph.id(nodes[i])).equals("fraud") ? 1 : 0);
        assertEquals(test.confusion()[0][1] + test.confusion()[1][1], flagged);
    }

    @Test
    void theEpochOfHighestAveragePrecisionIsKept() {
        Training training = fit(MODEL, graph, split);
        double highest = training.epochs().stream()
                .mapToDouble(Epoch::validationAveragePrecision)
                .max()
                .orElseThrow();
        assertEquals(highest, training.validation().averagePrecision());
    }

    /** Uncorrected, the mean is above 0.1. Without validation nodes, the last and converged epoch is kept. */
    @Test
    void probabilitiesAreCorrectedForTheWeights() {
        Split unwatched = Split.of(graph, range(0, NODES), new int[0], new int[0]);
        Classifier classifier = fit(MODEL.with("dropout", 0), graph, unwatched).classifier();
        Predictions predictions = classifier.predict(graph);
        assertEquals(0.01, sum(NODES, node -> predictions.probabilities(graph.id(node))[1]) / NODES, 0.005);
        assertEquals(0.01, classifier.threshold().orElseThrow(), 1e-9);
    }

    @Test
    void severalRareClassesAreToldApart() {
        Graph three = RareClasses.of("fraud", "error");
        Metrics test = fit(MODEL, three, Split.stratified(three, 0.4, 0.3, 0)).test();
        assertTrue(test.rocAuc() > 0.85 && test.recall(1) > 0 && test.recall(2) > 0, test::toString);
    }

    @Test
    void testLabelsChangeNoWeightAndNoThreshold() {
        int[] labels = graph.labels();
        Arrays.stream(split.test()).forEach(node -> labels[node] = 1 - labels[node]);
        Training original = fit(MODEL, graph, split);
        Training flipped = fit(MODEL, graph.withLabels(labels, graph.classNames()), split);
        assertEquals(WeightBits.of(original), WeightBits.of(flipped));
        assertEquals(original.classifier().threshold(), flipped.classifier().threshold());
        assertTrue(flipped.test().accuracy() < 0.1);
    }

    @ParameterizedTest
    @CsvSource({
        "AUTO, 99 1, true",
        "AUTO, 5 90 5, true",
        "AUTO, 89 11, false",
        "AUTO, 60 30 1 1 1 0, false",
        "ON, 50 50, true",
        "OFF, 99 1, false",
        "AUTO, 100 0, false"
    })
    void switchesOnWhereOneClassHasNineTenths(Balance balance, String sizes, boolean expected) {
        int[] counts =
                Arrays.stream(sizes.split(" ")).mapToInt(Integer::parseInt).toArray();
        int[] labels = IntStream.range(0, counts.length)
                .flatMap(label -> IntStream.range(0, counts[label]).map(i -> label))
                .toArray();
        Graph labelled = Graph.builder(labels.length)
                .labels(labels, Contexts.classes(counts.length).names())
                .build();
        Task task = new Classification(
                labelled,
                Split.of(labelled, labelled.nodes(), new int[0], new int[0]),
                Gcn.defaults().with("balance", balance).training());
        assertEquals(expected, ((ClassHead) task.head()).threshold().isPresent());
    }

    @Test
    void paperPresetsLeaveItOff() {
        for (String name : Architectures.names()) {
            assertEquals(
                    Balance.OFF, Architectures.of(name, Preset.PAPER).training().balance());
        }
        assertFalse(fit(TwoOrder.paper().with("epochs", 1), graph, split)
                .classifier()
                .threshold()
                .isPresent());
    }

    private static Training fit(Architecture model, Graph graph, Split split) {
        return Trainer.of(model).threads(1).fit(graph, split);
    }
}
