package org.gnn4j.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Preset;
import org.gnn4j.testing.Communities;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.junit.jupiter.api.Test;

class ExperimentTest {
    private final Trainer trainer =
            Trainer.of(Architectures.of("gcn", Preset.DEFAULT).with("epochs", 5));

    @Test
    void eachRunIsAFitWithTheNextSeed() throws IOException {
        Graph graph = GraphFiles.read(Path.of("testdata/sample"));
        List<Double> losses = new ArrayList<>();
        Results results = Experiment.of(trainer.listener(epoch -> losses.add(epoch.loss())))
                .split(SplitPlan.perClass(10))
                .runs(3)
                .seed(40)
                .run(graph);

        List<Double> expectedLosses = new ArrayList<>();
        double[] test = new double[3];
        double[] macroF1 = new double[3];
        double[] validation = new double[3];
        for (int run = 0; run < 3; run++) {
            Training training = trainer.seed(40L + run).fit(graph, Split.perClass(graph, 10, 40L + run));
            training.epochs().forEach(epoch -> expectedLosses.add(epoch.loss()));
            test[run] = training.test().accuracy();
            macroF1[run] = training.test().macroF1();
            validation[run] = training.validation().accuracy();
            assertEquals(40L + run, results.runs().get(run).seed());
        }
        assertEquals(expectedLosses, losses);
        assertEquals(Statistic.of(test), results.testAccuracy());
        assertEquals(Statistic.of(macroF1), results.testMacroF1());
        assertEquals(Statistic.of(validation), results.validationAccuracy());
        assertEquals(new Statistic(5, 0), results.epochs());
    }

    @Test
    void epochTimeLeavesOutTheFirstQuarter() {
        List<Epoch> epochs = new ArrayList<>();
        for (long millis : new long[] {900, 800, 1, 2, 3, 4, 5, 700}) {
            epochs.add(new Epoch(epochs.size() + 1, 0, Map.of(), 0, Map.of(), millis * 1_000_000, 0));
        }
        assertEquals(3.5, Run.steadyMillis(epochs));
        assertEquals(900, Run.steadyMillis(epochs.subList(0, 1)));
    }

    @Test
    void needsARun() {
        assertThrows(
                IllegalArgumentException.class, () -> Experiment.of(trainer).runs(0));
    }

    @Test
    void theFirstRunHasTheTrainersSeed() throws IOException {
        Trainer trainer = Trainer.of(Gcn.defaults().with("epochs", 1)).seed(7);
        Results results = Experiment.of(trainer).runs(2).run(Communities.of(30, 60, 3, false));
        assertEquals(List.of(7L, 8L), results.runs().stream().map(Run::seed).toList());
    }
}
