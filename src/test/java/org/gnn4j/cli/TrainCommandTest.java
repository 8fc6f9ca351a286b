package org.gnn4j.cli;

import static org.gnn4j.testing.Matrices.range;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.gnn4j.experiment.Experiment;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.SplitPlan;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.testing.RareClasses;
import org.gnn4j.train.Trainer;
import org.junit.jupiter.api.Test;

class TrainCommandTest {
    private static final String BRIEF = "train testdata/sample --epochs 5 --json";

    @Test
    void learnsTheSampleWithNoOption() {
        Outcome outcome = Outcome.of("train testdata/sample --json");
        assertTrue(outcome.out().contains("leaderboard"), outcome.out());
        assertEquals("two-order", Outcome.of(BRIEF).value("model"));
        assertTrue(outcome.number("testAccuracy") > 0.7, outcome.out());
        assertTrue(outcome.number("epochMillis") > 0, outcome.out());
        assertEquals(Workers.kernels(), outcome.value("kernels"));
        assertEquals(1, outcome.out().lines().count());
        assertEquals("", outcome.besideNotes());
    }

    @Test
    void givesWhatAJavaCallerGets() throws IOException {
        Outcome outcome =
                Outcome.of("train --model gcn --preset paper --split per-class:8 testdata/sample --runs=3 --seed -4"
                        + " --epochs 9 --patience 0 --hidden 12 --set dropout=0.1 learningRate=0.05 --json");
        Architecture gcn = Architectures.of("gcn", Preset.PAPER)
                .with("epochs", 9)
                .with("patience", 0)
                .with("hidden", 12)
                .with("dropout", 0.1)
                .with("learningRate", 0.05);
        Results results = Experiment.of(Trainer.of(gcn))
                .split(SplitPlan.perClass(8))
                .runs(3)
                .seed(-4)
                .run(GraphFiles.read(Path.of("testdata/sample")));
        assertEquals(results.testAccuracy().mean(), outcome.number("testAccuracy"));
        assertEquals(results.testAccuracy().deviation(), outcome.number("testAccuracyDeviation"));
        assertEquals(results.testMacroF1().mean(), outcome.number("testMacroF1"));
        assertEquals(results.validationAccuracy().mean(), outcome.number("validationAccuracy"));
        assertEquals(9, outcome.number("epochs"));
        assertEquals(12, outcome.number("hidden"));
        outcome.assertPrints(
                "{\"seed\":-2,\"testAccuracy\":" + results.runs().get(2).test().accuracy());
    }

    @Test
    void theSeedChangesResultsAndThreadsDoNot() {
        Outcome outcome = Outcome.of(BRIEF + " --threads 1");
        assertEquals(outcome.figures(), Outcome.of(BRIEF + " --threads 8").figures());
        assertNotEquals(
                outcome.number("testMacroF1"), Outcome.of(BRIEF + " --seed 1").number("testMacroF1"));
    }

    @Test
    void printedSettingsCanBeSetAgain() {
        for (String model : Architectures.names()) {
            String command = ModelKind.of(model) == ModelKind.ENCODER ? "embed --no-probe" : "train";
            String start = command + " testdata/sample --model " + model;
            String paper = start + (model.equals("fastrp") ? "" : " --epochs 2") + " --hidden 8 --preset paper";
            String settings = Outcome.of(paper)
                    .out()
                    .lines()
                    .filter(line -> line.startsWith("settings"))
                    .findFirst()
                    .orElseThrow()
                    .replaceFirst("settings +", "");
            assertEquals(
                    Outcome.of(paper + " --json").figures(),
                    Outcome.of(start + " --json --set " + settings).figures());
        }
    }

    @Test
    void severalMaskFilesGiveARunEach() {
        String file = " testdata/npz/products.npz";
        Outcome outcome = Outcome.of("train testdata/sample --epochs 2 --split" + file + file + file);
        outcome.assertPrints("over 3 runs");
        outcome.assertPrints(" +/- ");
    }

    @Test
    void aSplitWithoutTestNodesHasNoScore() {
        assertEquals("null", Outcome.of(BRIEF + " --split 0.8/0.2/0").value("testAccuracy"));
        Outcome text = Outcome.of("train testdata/sample --epochs 2 --split 1/0/0");
        text.assertPrints("test accuracy none");
        assertFalse(text.out().contains("NaN"), text.out());
    }

    @Test
    void noEpochsScoreTheStartingWeights() {
        Outcome outcome = Outcome.of(BRIEF + " --epochs 0");
        assertEquals("null", outcome.value("epochMillis"));
        assertTrue(outcome.number("testAccuracy") < 0.5, outcome.out());
    }

    @Test
    void baselinesComeWithOneRunInTextOrOnRequest() {
        String text = "train testdata/sample --epochs 2";
        Outcome.of(text).assertPrints("features alone (mlp) test accuracy 0.");
        assertFalse(Outcome.of(text + " --runs 2").out().contains("majority"));
        assertFalse(Outcome.of(BRIEF).out().contains("majority"));
        Outcome.of(BRIEF + " --baselines").assertPrints("\"mlp\":{\"testAccuracy\":0.");
    }

    @Test
    void balancedClassesAreAnnouncedAndRanked() {
        Outcome outcome = Outcome.of("train testdata/sample --epochs 20 --set balance=on");
        outcome.assertPrints("test average precision 0.");
        assertTrue(outcome.err().contains("a threshold was chosen on the validation nodes"), outcome.err());
    }

    @Test
    void twoClassesGiveRocAucAndAbsentClassesAreCounted() throws IOException {
        Graph graph = RareClasses.of("fraud");
        Graph unseen = graph.withSplits(List.of(Split.of(graph, range(1, 100), new int[0], range(100, 300))));
        Arguments arguments = Arguments.parse(new TrainCommand(), List.of("unread", "--model", "mlp", "--epochs", "1"));
        TrainingOptions options = TrainingOptions.parse(arguments, ModelKind.CLASSIFIER, Terminal.standard());
        Results results = options.experiment(new ProgressBar(new Terminal(System.out, System.err, false), options))
                .run(unseen);
        assertEquals(
                List.of("1 of 2 classes has no training node and cannot be learned: fraud"),
                TrainingNotes.of(unseen, results));
        assertEquals(
                results.runs().get(0).test().rocAuc(1),
                new TrainingSummary(options, unseen, results, Optional.empty())
                        .json()
                        .get("testRocAuc"));
    }

    @Test
    void divergenceGetsOneLine() {
        Outcome.of(BRIEF + " --set learningRate=1e30").assertFails(1, "diverged");
    }

    @Test
    void aTerminalGetsABarThatIsWipedAtTheEnd() {
        Outcome outcome = Outcome.of(true, "train", "testdata/sample", "--epochs", "4", "--runs", "2");
        outcome.assertPrints("test accuracy 0.");
        assertTrue(outcome.besideNotes().startsWith("[##              ] run 1/2  epoch 1/4  loss "), outcome.err());
        assertTrue(outcome.besideNotes().matches("([^\r\n]{1,79}\r)+ +\r"), outcome.err());
    }

    @Test
    void settingsApplyTogetherInAnyOrder() {
        String gat = "train testdata/sample --model gat --epochs 2 --json ";
        String figures = Outcome.of(gat + "--set hidden=9 heads=3").figures();
        assertEquals(figures, Outcome.of(gat + "--set heads=3 hidden=9").figures());
        assertEquals(figures, Outcome.of(gat + "--hidden 9 --set heads=3").figures());
    }

    @Test
    void theBaselineIsAnnouncedOnce() {
        String err = Outcome.of("train testdata/sample --epochs 2 --runs 2 --baselines")
                .err();
        assertEquals(
                1,
                err.lines()
                        .filter(line -> line.contains("training the mlp baseline"))
                        .count(),
                err);
    }
}
