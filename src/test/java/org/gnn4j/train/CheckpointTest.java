package org.gnn4j.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.CheckpointFile;
import org.gnn4j.io.ModelFile;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Context;
import org.gnn4j.model.DualView;
import org.gnn4j.model.DynamicDeep;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.gnn4j.testing.Refusals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointTest {
    private static final Architecture DEEP = DynamicDeep.defaults()
            .with(Map.of("layers", 3, "hidden", 8, "epochs", 60, "patience", 5, "learningRate", 0.3, "tolerance", 0));

    private final Graph graph = Communities.of(300, 900, 36, true);
    private final Split split = Split.stratified(graph, 0.3, 0.2, 1);

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("run.checkpoint");
    }

    private Trainer saving(Architecture model) throws IOException {
        return Trainer.of(model).threads(1).checkpoints(CheckpointFile.at(file()));
    }

    private static List<Double> losses(List<Epoch> epochs) {
        return epochs.stream().map(Epoch::loss).toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aResumedRunStopsWhereAnUnbrokenOneDoesWithTheSameBits(int batches) throws IOException {
        Training unbroken = Trainer.of(DEEP).batches(batches).fit(graph, split);
        int last = unbroken.epochs().size();
        assertTrue(unbroken.bestEpoch() < last - 2, "the best weights must come from the checkpoint");

        saving(DEEP.with("epochs", 2)).batches(batches).fit(graph, split);
        saving(DEEP.with("epochs", last - 2)).fit(graph, split);
        List<Epoch> heard = new ArrayList<>();
        Training resumed = saving(DEEP).threads(2).listener(heard::add).fit(graph, split);
        assertEquals(2, heard.size());
        assertEquals(losses(unbroken.epochs()), losses(resumed.epochs()));
        assertEquals(unbroken.bestEpoch(), resumed.bestEpoch());
        assertEquals(WeightBits.of(unbroken), WeightBits.of(resumed));
        assertEquals(
                WeightBits.of(unbroken),
                WeightBits.of(
                        saving(DEEP).listener(epoch -> fail("the run was over")).fit(graph, split)));
    }

    @Test
    void anEncoderThatWasCutOffResumesToTheSameBits() throws IOException {
        Architecture model = DualView.defaults().with(Map.of("hidden", 8, "epochs", 5));
        Trainer cutOff = saving(model).listener(epoch -> {
            if (epoch.number() == 3) {
                throw new CancellationException();
            }
        });
        assertThrows(CancellationException.class, () -> cutOff.fitEncoder(graph));
        EncoderTraining unbroken = Trainer.of(model).fitEncoder(graph);
        EncoderTraining resumed =
                saving(model).listener(epoch -> assertTrue(epoch.number() > 1)).fitEncoder(graph);
        assertEquals(WeightBits.of(unbroken.encoder()), WeightBits.of(resumed.encoder()));
        assertEquals(
                unbroken.epochs().get(0).lossTerms(), resumed.epochs().get(0).lossTerms());
    }

    @Test
    void anotherRunIsRefusedAndLeavesTheFileAlone() throws IOException {
        Trainer trainer = saving(DEEP.with("epochs", 3));
        trainer.fit(graph, split);
        byte[] saved = Files.readAllBytes(file());
        Refusals.assertRefused(
                "there seed is 0, and here 1", () -> trainer.seed(1).fit(graph, split));
        Refusals.assertRefused(
                "there hidden is 8, and here 9",
                () -> saving(DEEP.with("hidden", 9)).fit(graph, split));
        Refusals.assertRefused(
                "only 2 are asked for", () -> saving(DEEP.with("epochs", 2)).fit(graph, split));
        Refusals.assertRefused(
                "there batches is 1, and here 2", () -> trainer.batches(2).fit(graph, split));
        Refusals.assertRefused("hash of the graph", () -> trainer.fit(graph, Split.stratified(graph, 0.3, 0.2, 2)));
        Refusals.assertRefused("hash of the graph", () -> trainer.fit(Communities.of(300, 901, 36, true), split));
        Graph otherFeatures = graph.withFeatures(Matrices.sparse(300, 36, Matrices.random(0.2, 1)));
        Refusals.assertRefused("hash of the graph", () -> trainer.fit(otherFeatures, split));
        assertArrayEquals(saved, Files.readAllBytes(file()));
    }

    private record Scaled(List<Double> factors, TrainingSettings training) implements Architecture {
        @Override
        public String name() {
            return "scaled";
        }

        @Override
        public int hops() {
            return 0;
        }

        @Override
        public Tensor forward(Context context) {
            return context.features().times(context.weight("w", 36, 3)).times(factors.get(0));
        }
    }

    @Test
    void aChangedListInAModelOfOnesOwnIsRefused() throws IOException {
        TrainingSettings training = DEEP.with("epochs", 1).training();
        saving(new Scaled(List.of(1.0), training)).fit(graph, split);
        Refusals.assertRefused(
                "there factors is",
                () -> saving(new Scaled(List.of(9.0), training)).fit(graph, split));
    }

    @Test
    void aDamagedFileOrAModelIsRefused() throws IOException {
        Trainer trainer = saving(DEEP.with("epochs", 1));
        Classifier classifier = trainer.fit(graph, split).classifier();
        byte[] saved = Files.readAllBytes(file());
        saved[saved.length - 2] ^= 1;
        Files.write(file(), saved);
        Refusals.assertRefused(UncheckedIOException.class, "checksum", () -> trainer.fit(graph, split));
        ModelFile.save(classifier, file());
        Refusals.assertRefused(UncheckedIOException.class, "no gnn4j checkpoint", () -> trainer.fit(graph, split));
    }
}
