package org.gnn4j.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Gcn;
import org.gnn4j.testing.Communities;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.DivergedException;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Predictions;
import org.gnn4j.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamedFilesTest {
    private static final int LARGE = 170_000;
    private static final Graph SMALL = Communities.of(90, 200, 2, false);
    private static final Classifier MODEL = Trainer.of(
                    Gcn.defaults().with("epochs", 3).with("hidden", 3))
            .fit(SMALL, Split.stratified(SMALL, 0.5, 0.2, 1))
            .classifier();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {300, LARGE})
    void bandsGiveTheBytesOfWholeResults(int nodes) throws IOException {
        Graph graph = Communities.of(nodes, 2 * nodes, 2, false);
        try (Workers workers = Workers.of(3)) {
            Predictions all = MODEL.predict(graph, workers);
            PredictionFile.at(folder.resolve("whole.txt")).write(all, all.ids(), true);
            PredictionFile.at(folder.resolve("bands.txt")).write(MODEL, graph, workers, true);
            Embeddings vectors = MODEL.embed(graph, workers);
            for (String end : List.of(".csv", ".npy")) {
                EmbeddingFile.at(folder.resolve("whole" + end)).write(vectors);
                Embeddings sample =
                        EmbeddingFile.at(folder.resolve("bands" + end)).write(MODEL, graph, workers);
                assertEquals(vectors.isCrowded(), sample.isCrowded());
            }
            List<Predictions> kept = new ArrayList<>();
            MODEL.predictInBands(graph, workers, kept::add);
            assertEquals(nodes == LARGE, kept.size() > 1);
            assertEquals(all.get(7), kept.get(0).get(7));
        }
        for (String end : List.of(".txt", ".csv", ".npy", ".ids.csv")) {
            assertEquals(-1, Files.mismatch(folder.resolve("whole" + end), folder.resolve("bands" + end)), end);
        }
    }

    @Test
    void aFailureInALaterBandLeavesNoFile() throws IOException {
        Graph graph = Communities.of(LARGE, 2 * LARGE, 2, false);
        Graph huge = Graph.builder().node(graph.id(LARGE - 1), 3e38f, -3e38f).buildOnto(graph);
        EmbeddingFile file = EmbeddingFile.at(folder.resolve("out.npy"));
        assertThrows(DivergedException.class, () -> file.write(MODEL, huge, Workers.serial()));
        try (Stream<Path> files = Files.list(folder)) {
            assertTrue(files.findAny().isEmpty());
        }
    }
}
