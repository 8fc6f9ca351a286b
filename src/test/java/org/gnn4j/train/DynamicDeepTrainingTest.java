package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.testing.Communities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DynamicDeepTrainingTest {
    private static final Graph GRAPH = Communities.of(150, 400, 30, true);

    /** Without validation nodes the last epoch's weights are kept. */
    private static final Split ALL_TRAIN = Split.stratified(GRAPH, 1, 0, 0, 1);

    private static Architecture small(Preset preset, int layers, int epochs) {
        return Architectures.of("dynamic-deep", preset)
                .with("hidden", 16)
                .with("layers", layers)
                .with("epochs", epochs);
    }

    private static float gate(Architecture model, String name) {
        return Trainer.of(model).fit(GRAPH, ALL_TRAIN).classifier().weight(name).get(0, 0);
    }

    /** The global branch is off, since it would classify without the deep layers. Guessing gets a third right. */
    @ParameterizedTest
    @EnumSource(Preset.class)
    void learnsAt128Layers(Preset preset) {
        Architecture model = small(preset, 128, 60).with("globalBranch", false).with("dropout", 0.1);
        Training training = Trainer.of(model).fit(GRAPH, Split.stratified(GRAPH, 0.5, 0.2, 1));
        assertTrue(
                training.test().accuracy() > 0.7, "accuracy " + training.test().accuracy());
    }

    @Test
    void alphaAndBetaStartAsSetAndAreLearned() {
        Architecture untrained =
                small(Preset.PAPER, 3, 0).with("alphaSpread", 0).with("alphaStart", 0.5);
        assertEquals(0.5f, gate(untrained, "alpha"));
        assertEquals((float) Math.log(0.5 / 3 + 1), gate(untrained, "beta3"));
        assertEquals(0.25f, gate(untrained.with("betaFloor", 0.25), "beta3"));
        // Adam's first step has the size of its rate.
        Architecture oneStep =
                untrained.with("epochs", 1).with("learningRate", 0.02).with("gateRate", 0.5);
        for (String name : List.of("alpha", "beta1", "beta3")) {
            assertEquals(0.01, Math.abs(gate(oneStep, name) - gate(untrained, name)), 1e-4, name);
        }
    }

    @Test
    void alphaStaysClamped() {
        Architecture oneHugeStep =
                small(Preset.PAPER, 3, 1).with("learningRate", 0.02).with("gateRate", 500);
        assertEquals(1, Math.abs(gate(oneHugeStep, "alpha")));
        assertTrue(Math.abs(gate(oneHugeStep, "beta1")) > 5);
    }

    @Test
    void oneSeedGivesTheSameBitsOnAnyThreads() {
        Graph graph = Communities.of(3000, 9000, 120, true);
        Split split = Split.stratified(graph, 0.6, 0.2, 1);
        Trainer trainer = Trainer.of(small(Preset.PAPER, 4, 3).with("hidden", 64));
        long serial = WeightBits.of(trainer.threads(1).fit(graph, split));
        assertEquals(serial, WeightBits.of(trainer.threads(2).fit(graph, split)));
        assertEquals(serial, WeightBits.of(trainer.threads(8).fit(graph, split)));
    }
}
