package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Metric;
import org.gnn4j.model.Mlp;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CalibrationTest {
    private static final Graph GRAPH = Communities.of(3000, 3000, 6, false);
    private static final Split SPLIT = Split.stratified(GRAPH, 0.1, 0.3, 1);

    @Test
    void confidenceMatchesAccuracyAndNoLabelChanges() {
        Architecture timid = Gcn.defaults().with(Map.of("epochs", 80, "hidden", 16, "weightDecay", 0.03));
        Metrics
                raw =
                        Trainer.of(timid.with("calibrate", false))
                                .fit(GRAPH, SPLIT)
                                .test(),
                fitted = Trainer.of(timid).fit(GRAPH, SPLIT).test();
        assertTrue(
                fitted.calibrationError() < raw.calibrationError() / 4,
                raw.calibrationError() + " " + fitted.calibrationError());
        assertArrayEquals(raw.confusion(), fitted.confusion());
    }

    @Test
    void twoClassesAreJudgedByTheirRankingAndKeepTheirShares() {
        Graph two = GRAPH.withLabels(
                Arrays.stream(GRAPH.labels()).map(label -> label / 2).toArray(), List.of("usual", "rare"));
        Training training = Trainer.of(Gcn.defaults().with("epochs", 3)).fit(two, SPLIT);
        assertEquals(
                List.of("rocAuc", "accuracy"),
                List.copyOf(training.epochs().get(0).scores().keySet()));
        Predictions predictions = training.classifier().predict(two);
        assertEquals(1.0 / 3, Matrices.sum(3000, node -> predictions.probability(two.id(node), "rare")) / 3000, 0.03);
    }

    @ParameterizedTest
    @EnumSource(value = Metric.class, names = "AUTO", mode = EnumSource.Mode.EXCLUDE)
    void theMetricPicksTheEpoch(Metric metric) {
        Training training = Trainer.of(Gcn.defaults().with(Map.of("epochs", 30, "metric", metric, "calibrate", false)))
                .fit(GRAPH, SPLIT);
        assertEquals(
                training.epochs().stream().mapToDouble(Epoch::score).max().orElseThrow(),
                training.validation().score(metric),
                1e-5);
    }

    @Test
    void gainsBelowTheToleranceDoNotProlongTraining() {
        Architecture slow =
                Mlp.defaults().with(Map.of("learningRate", 1e-6, "patience", 10, "epochs", 100, "dropout", 0));
        assertEquals(
                100,
                Trainer.of(slow.with("tolerance", 0)).fit(GRAPH, SPLIT).epochs().size());
        assertTrue(Trainer.of(slow).fit(GRAPH, SPLIT).epochs().size() < 25);
    }
}
