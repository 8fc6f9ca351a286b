package org.gnn4j.graph;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gnn4j.io.ModelFile;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Mlp;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Explanation;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuantilesTest {
    /** The class changes five times along a skewed number. */
    private static final Graph GRAPH = Graph.builder(600)
            .features(Matrices.dense(600, 2, (node, column) -> column == 0 ? Math.pow(node, 4) : node % 2))
            .labels(IntStream.range(0, 600).map(node -> node / 100 % 2).toArray(), List.of("low", "high"))
            .build();

    @Test
    void oneSmallLayerBendsAFeatureAnyWayAndExplainsItAsOne(@TempDir Path folder) throws IOException {
        Split split = Split.stratified(GRAPH, 0.5, 0.2, 1);
        Architecture model = Mlp.defaults().with(Map.of("dropout", 0, "epochs", 100, "hidden", 8));
        Training training = Trainer.of(model.with("scaling", "quantiles")).fit(GRAPH, split);
        assertEquals(17, training.classifier().encoding().width());
        assertTrue(
                training.test().accuracy() > 0.9
                        && Trainer.of(model).fit(GRAPH, split).test().accuracy() < 0.8,
                training::toString);

        ModelFile.save(training.classifier(), folder.resolve("model"));
        Classifier loaded = ModelFile.loadClassifier(folder.resolve("model"));
        assertArrayEquals(
                training.classifier().predict(GRAPH).probabilities("250"),
                loaded.predict(GRAPH, "250").probabilities("250"),
                1e-6f);
        assertEquals(
                List.of("feature 0", "feature 1"),
                loaded.explain(GRAPH, "250").features().stream()
                        .map(Explanation.Feature::name)
                        .toList());
    }

    @Test
    void manyFeaturesStayAsTheyAre() {
        assertEquals(
                100,
                FeatureEncoding.fit(Communities.of(30, 30, 100, true), FeatureScaling.QUANTILES)
                        .width());
    }
}
