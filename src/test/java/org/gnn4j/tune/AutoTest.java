package org.gnn4j.tune;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.CheckpointFile;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Mlp;
import org.gnn4j.model.Preset;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.gnn4j.testing.Refusals;
import org.gnn4j.train.Checkpoint;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoTest {
    private static final Graph GRAPH = Communities.of(150, 400, 36, true);
    private static final Split SPLIT = Split.stratified(GRAPH, 0.3, 0.3, 1);
    private static final Tuner AUTO =
            Tuner.auto().with(Map.of("epochs", 60, "hidden", 8)).threads(1);

    private static void assertSame(Tuning expected, Tuning actual) {
        assertEquals(expected.leaderboard(), actual.leaderboard());
        assertEquals(expected.classifier().description(), actual.classifier().description());
        expected.classifier()
                .weightNames()
                .forEach(name -> Matrices.assertSameBits(
                        expected.classifier().weight(name), actual.classifier().weight(name)));
    }

    @Test
    void neitherThreadsNorTestLabelsChangeTheWinner() {
        int[] labels = GRAPH.labels();
        Arrays.stream(SPLIT.test()).forEach(node -> labels[node] = (labels[node] + 1) % 3);
        assertSame(AUTO.tune(GRAPH, SPLIT), AUTO.threads(3).tune(GRAPH.withLabels(labels, GRAPH.classNames()), SPLIT));
    }

    @Test
    void aWinnersSettingsGiveItsWeightsAgain() {
        Tuning tuning = AUTO.tune(GRAPH, SPLIT);
        Architecture again = Architectures.of(tuning.winner().start().name(), Preset.DEFAULT)
                .with(tuning.winner().changes());
        assertEquals(
                tuning.classifier().description(),
                Trainer.of(again).fit(GRAPH, SPLIT).classifier().description());
    }

    @Test
    void withoutValidationNodesItTrainsTheWinnerOnAll() {
        Tuning tuning = AUTO.tune(GRAPH, Split.stratified(GRAPH, 0.6, 0, 1));
        assertTrue(tuning.training().test().accuracy() > 0.8, tuning::toString);
        assertEquals(0, tuning.training().validation().count());
        assertTrue(tuning.training().epochs().get(0).scores().isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"0.3, 1", "0.3, 4", "0.3, 7", "0.3, 1000", "0, 5", "0, 1000"})
    void aSearchThatWasKilledEndsAsAnUnbrokenOne(double validation, int saves, @TempDir Path folder)
            throws IOException {
        Split split = Split.stratified(GRAPH, 0.3, validation, 1);
        CheckpointFile file = CheckpointFile.at(folder.resolve("run"));
        AtomicInteger left = new AtomicInteger(saves);
        Checkpoint.Store dying = new Checkpoint.Store() {
            @Override
            public Optional<Checkpoint> latest() {
                return Optional.empty();
            }

            @Override
            public void save(Checkpoint checkpoint) throws IOException {
                file.save(checkpoint);
                if (left.decrementAndGet() == 0) {
                    throw new CancellationException();
                }
            }
        };
        try {
            AUTO.checkpoints(dying).tune(GRAPH, split);
        } catch (CancellationException killed) {
            assertEquals(0, left.get());
        }

        List<Epoch> heard = new ArrayList<>();
        assertSame(
                AUTO.tune(GRAPH, split),
                AUTO.trainer(Trainer.of(Mlp.defaults()).listener(heard::add))
                        .checkpoints(file)
                        .tune(GRAPH, split));
        assertEquals(left.get() > 0, heard.isEmpty());
        Refusals.assertRefused(
                "another run", () -> AUTO.seed(1).checkpoints(file).tune(GRAPH, split));
    }

    @Test
    void refusesASettingThatNoModelHas() {
        Refusals.assertRefused("no model here has the setting 'heads'", () -> AUTO.with(Map.of("heads", 2)));
    }

    @Test
    void aNarrowMatrixOfNoiseDoesNotHideWhatTheEdgesSay() {
        Graph graph = Communities.of(600, 6000, 2, false).withFeatures(Matrices.dense(600, 2, Matrices.random(1, 5)));
        Tuning tuning = Tuner.auto().tune(graph, Split.stratified(graph, 0.3, 0.2, 1));
        assertTrue(tuning.training().test().accuracy() > 0.95, tuning::toString);
    }
}
