package org.gnn4j.io;

import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Context;
import org.gnn4j.model.DualView;
import org.gnn4j.model.DynamicDeep;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Preset;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.support.Json;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Epochs;
import org.gnn4j.testing.RareClasses;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Provenance;
import org.gnn4j.train.TrainedModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelFileTest {
    private static final Graph WORDS = Communities.of(60, 150, 40, true);

    @TempDir
    Path folder;

    public record Linear(int power, String note, TrainingSettings training) implements Architecture {
        @Override
        public String name() {
            return "linear";
        }

        @Override
        public int hops() {
            return power;
        }

        @Override
        public Tensor forward(Context context) {
            Tensor x = context.features();
            Tensor h = x.times(context.weight("w", x.columns(), context.classes()));
            for (int hop = 0; hop < power; hop++) {
                h = context.adjacency().times(h);
            }
            return h;
        }
    }

    private TrainedModel assertSurvives(Architecture architecture, Graph graph) throws IOException {
        TrainedModel saved = Models.train(Epochs.limited(architecture, 4), graph);
        Path file = folder.resolve("model.safetensors");
        ModelFile.save(saved, file);
        TrainedModel loaded = Models.load(file, architecture);

        assertEquals(Models.outputs(saved, graph), Models.outputs(loaded, graph));
        assertEquals(saved.architecture(), loaded.architecture());
        assertEquals(saved.provenance(), loaded.provenance());
        assertEquals(saved.encoding().readings(), loaded.encoding().readings());
        assertArrayEquals(Models.bytes(saved), Models.bytes(loaded));
        return loaded;
    }

    @ParameterizedTest
    @MethodSource("org.gnn4j.model.Architectures#names")
    void everyModelGivesTheSameBitsAfterLoading(String name) throws IOException {
        for (Preset preset : Preset.values()) {
            Architecture architecture = Models.small(Architectures.of(name, preset));
            assertSurvives(architecture, WORDS);
            assertSurvives(architecture, Communities.of(60, 150, 5, false));
        }
    }

    @Test
    void columnsOfEveryKindSurviveBesideAMatrix() throws IOException {
        Random random = new Random(1);
        List<String> words = List.of("Zoë \"Z\"", "a\\b", "line\nbreak", "東京", "\uD83D\uDE00", "cut \uD83D");
        GraphBuilder builder = Graph.builder();
        for (int node = 0; node < 90; node++) {
            Map<String, Object> row = new HashMap<>();
            row.put("amount", node % 7 == 0 ? null : Math.exp(4 * random.nextGaussian()));
            row.put("preis", random.nextInt(90) + ",5");
            row.put("active", random.nextBoolean());
            row.put("since", LocalDate.ofEpochDay(random.nextInt(2000)));
            row.put("brand", words.get(random.nextInt(6)));
            row.put("tags", List.of("t" + random.nextInt(5), "u" + random.nextInt(5)));
            row.put("note", "a long remark on item " + random.nextInt(1000) + " and on part " + random.nextInt(1000));
            builder.row("n" + node, row).node("n" + node, random.nextFloat(), random.nextFloat());
            builder.label("n" + node, words.get(node % 6)).edge("n" + node, "n" + random.nextInt(90));
        }
        TrainedModel loaded =
                assertSurvives(Gcn.defaults(), builder.countDirections(true).build());
        String fitted = Json.write(loaded.encoding().snapshot());
        for (String part : List.of("decimal-comma", "yes-or-no", "date", "category", "tags", "text", "matrix")) {
            assertTrue(fitted.contains('"' + part + '"'), part);
        }
    }

    @Test
    void aModelWithoutFeaturesSurvives() throws IOException {
        Graph bare = WORDS.withFeatures(DenseMatrix.zeros(60, 0));
        assertTrue(assertSurvives(Gcn.defaults(), bare).encoding().usesNeighbours());
    }

    @Test
    void theClassCorrectionAndTheThresholdSurvive() throws IOException {
        Classifier loaded = (Classifier) assertSurvives(Models.small(Gcn.defaults()), RareClasses.of("odd", "rare"));
        assertTrue(loaded.threshold().isPresent());
    }

    private static GraphBuilder ring() {
        GraphBuilder ring = Graph.builder();
        for (int node = 0; node < 30; node++) {
            ring.node("n" + node, node % 2, node % 5).label("n" + node, "c" + node % 2);
            ring.edge("n" + node, "n" + (node + 1) % 30, 100 + 10 * node);
        }
        return ring;
    }

    @Test
    void aHeavyEdgeElsewhereChangesNoPrediction() throws IOException {
        Graph graph = ring().build(),
                grown =
                        ring().node("a", 0, 0)
                                .node("b", 1, 1)
                                .edge("a", "b", 1e6)
                                .build();
        Classifier loaded = (Classifier) assertSurvives(Gcn.defaults(), graph);
        float[] expected = loaded.predict(graph).probabilities("n3");
        assertArrayEquals(expected, loaded.predict(grown).probabilities("n3"), 1e-6f);
        assertArrayEquals(expected, loaded.predict(grown, "n3").probabilities("n3"), 1e-6f);
    }

    @Test
    void settingsThatLimitEachOtherAreRestoredTogether() throws IOException {
        Architecture deep = Models.small(DynamicDeep.defaults());
        assertSurvives(deep.with(Map.of("alphaStart", 1, "alphaSpread", 0)), WORDS);
        assertSurvives(deep.with(Map.of("alphaStart", 0, "alphaSpread", 1)), WORDS);
    }

    @Test
    void aStreamHoldsHowTheModelWasTrained() throws IOException {
        byte[] file = Models.bytes(Models.train(Gcn.defaults().with("epochs", 1), WORDS));
        assertEquals(
                new Provenance(Models.SEED, 60, WORDS.edgeCount(), 1, 1),
                ModelFile.loadClassifier(new ByteArrayInputStream(file))
                        .provenance()
                        .orElseThrow());
    }

    @Test
    void anOwnArchitectureLoadsWhenItIsPassed() throws IOException {
        TrainedModel saved = Models.train(new Linear(2, "mine", Gcn.paper().training()), WORDS);
        Path file = folder.resolve("own.safetensors");
        ModelFile.save(saved, file);
        Classifier loaded = ModelFile.loadClassifier(
                file, new Linear(1, "mine", Gcn.defaults().training()));
        assertEquals(Models.outputs(saved, WORDS), Models.outputs(loaded, WORDS));
        assertRefused(IOException.class, "'linear' is none of", () -> ModelFile.loadClassifier(file));
    }

    @Test
    void theOtherKindOfModelIsRefused() throws IOException {
        Path file = folder.resolve("encoder.safetensors");
        ModelFile.save(Models.train(Models.small(DualView.defaults()).with("epochs", 1), WORDS), file);
        assertRefused(IOException.class, "holds an encoder", () -> ModelFile.loadClassifier(file));
    }

    @Test
    void givenWeightsMustFitTheArchitecture() {
        Architecture gcn = Gcn.defaults().with("layers", 1);
        List<String> classes = List.of("a", "b");
        DenseMatrix w = DenseMatrix.zeros(3, 2);
        assertRefused("needs a weight 'w0'", () -> Classifier.of(gcn, Map.of("v", w), classes, 3));
        assertRefused("no use for the weights [v]", () -> Classifier.of(gcn, Map.of("w0", w, "v", w), classes, 3));
        assertRefused("is used as 4 × 2", () -> Classifier.of(gcn, Map.of("w0", w), classes, 4));
        assertRefused("different names", () -> Classifier.of(gcn, Map.of("w0", w), List.of("a", "a"), 3));
    }
}
