package org.gnn4j.tune;

import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Context;
import org.gnn4j.model.DualView;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Gcnii;
import org.gnn4j.model.Mlp;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.RareClasses;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.DivergedException;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.gnn4j.train.task.Classification;
import org.gnn4j.tune.Trial.Outcome;
import org.junit.jupiter.api.Test;

class TunerTest {
    private static final long WORK = 500_000_000;
    private static final Graph GRAPH = Communities.of(150, 400, 6, false);
    private static final Split SPLIT = Split.stratified(GRAPH, 0.2, 0.4, 1);
    private static final Architecture GCN = brief(Gcn.defaults()), MLP = brief(Mlp.defaults());
    private static final Architecture DIVERGING = GCN.with("learningRate", 1e30);
    private static final Tuner TUNER = tuner(MLP, GCN);

    /** A user's model. Above a width of 8 it pretends to fill the heap. */
    record Greedy(int hidden, TrainingSettings training) implements Architecture {
        @Override
        public String name() {
            return "greedy";
        }

        @Override
        public int hops() {
            return 0;
        }

        @Override
        public Tensor forward(Context context) {
            if (hidden > 8) {
                throw new OutOfMemoryError("too wide");
            }
            return new Mlp(hidden, 0, training).forward(context);
        }
    }

    @Test
    void testLabelsChangeNeitherTheWinnerNorItsWeights() {
        int[] labels = GRAPH.labels();
        for (int node : SPLIT.test()) {
            labels[node] = (labels[node] + 1) % 3;
        }
        Tuning honest = TUNER.tune(GRAPH, SPLIT);
        Tuning misled = TUNER.tune(GRAPH.withLabels(labels, GRAPH.classNames()), SPLIT);
        assertTrue(honest.leaderboard().size() > 5, honest.leaderboard().toString());
        assertEquals(honest.leaderboard(), misled.leaderboard());
        assertEquals(weights(honest.classifier()), weights(misled.classifier()));
        assertTrue(honest.training().test().accuracy() > 0.7);
        assertTrue(misled.training().test().accuracy() < 0.3);
    }

    @Test
    void theSeedDecidesTheResultAndTheThreadsDoNot() {
        Graph worthSharing = Communities.of(900, 3000, 12, false);
        Split split = Split.stratified(worthSharing, 0.2, 0.4, 1);
        Tuning serial = TUNER.tune(worthSharing, split),
                shared = TUNER.threads(3).tune(worthSharing, split);
        assertEquals(serial.leaderboard(), shared.leaderboard());
        assertEquals(weights(serial.classifier()), weights(shared.classifier()));
        assertNotEquals(
                serial.leaderboard(), TUNER.seed(1).tune(worthSharing, split).leaderboard());
    }

    @Test
    void theWinnerHasTheMostMeritAndTrainsAgainToTheSameWeights() {
        List<Trial> heard = new ArrayList<>();
        Tuning tuning = TUNER.seed(5).listener(heard::add).tune(GRAPH, SPLIT);
        Trial best = heard.stream()
                .filter(trial -> trial.outcome() == Outcome.FINISHED)
                .max(Comparator.comparingDouble(Trial::merit))
                .orElseThrow();
        assertEquals(best, tuning.winner());
        assertEquals(Set.copyOf(heard), Set.copyOf(tuning.leaderboard()));
        assertEquals(best.architecture(), best.start().with(best.changes()));

        Training again = Trainer.of(best.architecture()).seed(5).threads(1).fit(GRAPH, SPLIT);
        assertEquals(weights(again.classifier()), weights(tuning.classifier()));
        assertEquals(again.test().accuracy(), tuning.training().test().accuracy());
        assertEquals(again.validation().accuracy(), best.score());

        long spent = heard.stream().mapToLong(Trial::work).sum();
        assertTrue(spent > 0.8 * WORK && spent <= WORK, spent + " of " + WORK);
        assertFalse(tuning.cutShort());
    }

    @Test
    void theLeastWorkStillTrainsTheCheapestModelThatReadsTheEdges() {
        Tuning tuning = tuner(Gcnii.defaults(), MLP, Gcn.defaults()).work(1).tune(GRAPH, SPLIT);
        assertEquals(1, tuning.leaderboard().size());
        assertEquals(Gcn.defaults().with("epochs", 20), tuning.winner().architecture());
        assertTrue(tuning.training().test().accuracy() > 0.7);
    }

    @Test
    void theClockCutsTheSearchShortButLeavesAModel() {
        Tuner.Options options = new Tuner.Options();
        options.presets = List.of(GCN, MLP);
        options.budget = new Budget(WORK, 1);
        Trials trials = new Trials(GRAPH, new Classification(GRAPH, SPLIT, GCN.training()), options);
        new Search(options, trials, GRAPH).run();
        assertTrue(trials.result().cutShort());
        assertEquals(
                List.of(Outcome.FINISHED),
                trials.result().leaderboard().stream().map(Trial::outcome).toList());
    }

    @Test
    void hopelessAndCostlyTrialsEndEarly() {
        Architecture hopeless = MLP.with(Map.of("epochs", 400, "patience", 0, "dropout", 0));
        Tuning tuning = tuner(Gcn.defaults().with("hidden", 8), hopeless, Gcnii.defaults())
                .tune(GRAPH, SPLIT);
        Trial dropped = firstOf(tuning, hopeless), costly = firstOf(tuning, Gcnii.defaults());
        assertEquals(Outcome.DROPPED, dropped.outcome());
        assertTrue(dropped.epochs() <= 200);
        assertEquals(Outcome.TOO_COSTLY, costly.outcome());
        assertEquals(1, costly.epochs());
    }

    @Test
    void aUsersModelIsVariedByNameUntilNothingIsLeftAndItsFailuresAreSurvived() {
        Architecture own = new Greedy(8, GCN.training()).with("epochs", 2);
        Tuning tuning = tuner(DIVERGING, own).work(100 * WORK).tune(GRAPH, SPLIT);
        assertEquals(Outcome.DIVERGED, firstOf(tuning, DIVERGING).outcome());
        assertEquals("greedy", tuning.winner().architecture().name());
        Set<String> varied = new HashSet<>();
        for (Trial trial : tuning.leaderboard()) {
            varied.addAll(trial.changes().keySet());
            assertEquals(trial.changes().containsKey("hidden"), trial.outcome() == Outcome.OUT_OF_MEMORY);
        }
        assertTrue(varied.containsAll(List.of("hidden", "weightDecay", "consistency")), varied.toString());
        assertTrue(tuning.leaderboard().stream().mapToLong(Trial::work).sum() < 50 * WORK);
    }

    @Test
    void rareClassesAreRankedByAveragePrecision() {
        Graph graph = RareClasses.of("fraud");
        Architecture unbalanced = MLP.with(Map.of("balance", "off", "epochs", 5));
        Tuning tuning = tuner(GCN.with("epochs", 5), unbalanced).tune(graph, Split.stratified(graph, 0.2, 0.2, 1));
        assertEquals(
                tuning.training().validation().averagePrecision(),
                tuning.winner().score(),
                1e-6);
        // Its accuracy would be 0.99, and would win.
        assertTrue(firstOf(tuning, unbalanced).score() < 0.9);
    }

    @Test
    void refusesWhatCannotBeTuned() {
        Split unvalidated = Split.of(GRAPH, new int[] {SPLIT.train()[0]}, new int[0], new int[0]);
        assertRefused("needs validation nodes", () -> TUNER.tune(GRAPH, unvalidated));
        assertRefused("learns embeddings", () -> tuner(DualView.defaults()));
        assertRefused("no model", () -> Tuner.ofModels(List.of()));
        assertRefused("more than 0", () -> TUNER.budget(Duration.ZERO));
        assertRefused("at least 1", () -> TUNER.work(0));
        assertRefused(
                DivergedException.class, "diverged", () -> tuner(DIVERGING).tune(GRAPH, SPLIT));
    }

    @Test
    void anInterruptionEndsTheSearch() {
        Tuner interrupting = TUNER.listener(trial -> Thread.currentThread().interrupt());
        try {
            assertRefused(CancellationException.class, "interrupt", () -> interrupting.tune(GRAPH, SPLIT));
        } finally {
            Thread.interrupted();
        }
    }

    private static Architecture brief(Architecture architecture) {
        return architecture.with(Map.of("hidden", 8, "epochs", 30, "learningRate", 0.05));
    }

    private static Tuner tuner(Architecture... starts) {
        return Tuner.of(List.of(starts)).work(WORK).threads(1);
    }

    private static Trial firstOf(Tuning tuning, Architecture start) {
        return tuning.leaderboard().stream()
                .filter(trial -> trial.start().equals(start))
                .min(Comparator.comparingInt(Trial::number))
                .orElseThrow();
    }

    private static List<Float> weights(Classifier classifier) {
        List<Float> all = new ArrayList<>();
        for (String name : classifier.weightNames()) {
            for (float value : classifier.weight(name).values()) {
                all.add(value);
            }
        }
        return all;
    }

    record Picky(TrainingSettings training) implements Architecture {
        @Override
        public String name() {
            return "picky";
        }

        @Override
        public int hops() {
            return 0;
        }

        @Override
        public Tensor forward(Context context) {
            throw new IllegalArgumentException("needs more features");
        }
    }

    @Test
    void aRefusedTrialKeepsItsMessage() {
        Architecture picky = new Picky(GCN.training());
        Tuning tuning = tuner(GCN, picky).tune(GRAPH, SPLIT);
        assertEquals(Outcome.REFUSED, firstOf(tuning, picky).outcome());
        assertEquals("needs more features", firstOf(tuning, picky).failure().orElseThrow());
        assertTrue(tuning.table(1).toString().contains("(needs more features)"));
        assertTrue(tuning.winner().failure().isEmpty());
    }
}
