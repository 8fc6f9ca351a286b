package org.gnn4j;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.CheckpointFile;
import org.gnn4j.io.InputException;
import org.gnn4j.io.ModelFile;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Head;
import org.gnn4j.model.Task;
import org.gnn4j.testing.Matrices;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Fitted;
import org.gnn4j.train.TrainedModel;
import org.gnn4j.train.Trainer;
import org.gnn4j.tune.Tuned;
import org.gnn4j.tune.Tuner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A task from outside, written against exported types alone: learning each node's degree in tens. */
class OwnTaskTest {
    private static final Graph GRAPH = graph();
    private static final Degrees TASK = new Degrees(10);
    private static final Architecture MODEL = Gcn.defaults().with(Map.of("hidden", 8, "dropout", 0, "epochs", 120));

    private record Degrees(double unit) implements Task, Head {
        @Override
        public Head head() {
            return this;
        }

        @Override
        public String name() {
            return "degrees";
        }

        @Override
        public OptionalInt width() {
            return OptionalInt.of(1);
        }

        @Override
        public Tensor predictions(Tensor outputs) {
            return outputs.times(unit);
        }

        @Override
        public Map<String, Object> description() {
            return Map.of("unit", unit);
        }

        @Override
        public Head restored(Map<String, Object> description) {
            return new Degrees(((Number) description.get("unit")).doubleValue());
        }

        @Override
        public Role role(int node) {
            return List.of(Role.values()).get(node % 3);
        }

        @Override
        public int signature(int node) {
            return node % 3;
        }

        @Override
        public Tensor error(Tensor outputs, int[] nodes) {
            DenseMatrix targets = Matrices.dense(nodes.length, 1, (row, column) -> GRAPH.degree(nodes[row]) / unit);
            return outputs.minus(outputs.tape().constant(targets)).square().mean();
        }

        @Override
        public Map<String, Double> scores(DenseMatrix outputs, int[] nodes, Workers workers) {
            return Map.of("closeness", 1 / (1 + meanError(predictions(outputs, workers), nodes)));
        }
    }

    private static Graph graph() {
        SplittableRandom random = new SplittableRandom(1);
        int[] sources = random.ints(1500, 0, 300).toArray();
        int[] targets =
                random.doubles(1500).mapToInt(draw -> (int) (300 * draw * draw)).toArray();
        return Graph.builder(300).edges(sources, targets).build();
    }

    private static double meanError(DenseMatrix predictions, int[] nodes) {
        return Matrices.sum(nodes.length, row -> Math.abs(predictions.get(row, 0) - GRAPH.degree(nodes[row])))
                / nodes.length;
    }

    private static DenseMatrix predictions(TrainedModel model) {
        return model.predictions(GRAPH, GRAPH.nodes(), Workers.serial());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void trainsWholeAndInBatches(int batches) {
        Fitted fitted = Trainer.of(MODEL).batches(batches).fit(GRAPH, TASK);
        DenseMatrix guess = Matrices.dense(300, 1, (row, column) -> 10);
        assertTrue(meanError(predictions(fitted.model()), GRAPH.nodes()) < 0.7 * meanError(guess, GRAPH.nodes()));
        double best = fitted.epochs().stream()
                .mapToDouble(epoch -> epoch.scores().get("closeness"))
                .max()
                .orElseThrow();
        assertEquals(best, fitted.epochs().get(fitted.bestEpoch() - 1).score());
    }

    @Test
    void isTuned() {
        Tuned tuned = Tuner.of(List.of(MODEL)).work(1_000_000_000).tune(GRAPH, TASK);
        assertTrue(tuned.leaderboard().size() > 1);
        TrainedModel again = Trainer.of(tuned.leaderboard().get(0).architecture())
                .fit(GRAPH, TASK)
                .model();
        Matrices.assertClose(predictions(again), predictions(tuned.winner().model()), 0);
    }

    @Test
    void resumesFromACheckpoint(@TempDir Path folder) throws IOException {
        CheckpointFile file = CheckpointFile.at(folder.resolve("run"));
        Trainer.of(MODEL.with("epochs", 30)).checkpoints(file).fit(GRAPH, TASK);
        List<Epoch> heard = new ArrayList<>();
        Fitted
                resumed =
                        Trainer.of(MODEL).checkpoints(file).listener(heard::add).fit(GRAPH, TASK),
                whole = Trainer.of(MODEL).fit(GRAPH, TASK);
        assertEquals(31, heard.get(0).number());
        assertEquals(whole.epochs().get(0).scores(), resumed.epochs().get(0).scores());
        Matrices.assertClose(predictions(whole.model()), predictions(resumed.model()), 0);
    }

    @Test
    void isSavedWithItsHead(@TempDir Path folder) throws IOException {
        TrainedModel model = Trainer.of(MODEL)
                .until(epoch -> epoch.number() == 7)
                .fit(GRAPH, TASK)
                .model();
        Path file = folder.resolve("model");
        ModelFile.save(model, file);
        TrainedModel loaded = ModelFile.load(file, List.of(), List.of(new Degrees(1)));
        assertEquals(TASK, loaded.head());
        assertEquals(MODEL.with("epochs", 7), loaded.architecture());
        Matrices.assertClose(predictions(model), predictions(loaded), 0);
        assertTrue(assertThrows(InputException.class, () -> ModelFile.loadClassifier(file))
                .getMessage()
                .contains("pass the head"));
    }
}
