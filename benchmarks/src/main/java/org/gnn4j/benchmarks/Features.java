package org.gnn4j.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.CheckpointFile;
import org.gnn4j.io.EmbeddingFile;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.io.PredictionFile;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.DualView;
import org.gnn4j.model.DynamicDeep;
import org.gnn4j.model.TwoOrder;
import org.gnn4j.report.Report;
import org.gnn4j.support.Json;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Evaluation;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.gnn4j.tune.Tuner;

/**
 * Uses each feature once on each graph given, in one JVM, and prints a line of JSON with the seconds for each graph. The
 * names and settings are those of compare/features.py.
 */
public final class Features {
    private static final int EPOCHS = 5;

    private final Map<String, Object> seconds = new LinkedHashMap<>();

    private interface Use<T> {
        T run() throws IOException;
    }

    private Features() {}

    /** Takes a folder to write in, a thread count, and the graphs. */
    public static void main(String[] args) throws IOException {
        for (String file : Arrays.asList(args).subList(2, args.length)) {
            Features features = new Features();
            try (Workers workers = Workers.of(Integer.parseInt(args[1]))) {
                features.useAll(Path.of(file), Path.of(args[0]), workers);
            }
            System.out.println(Json.write(features.seconds));
        }
    }

    private void useAll(Path file, Path folder, Workers workers) throws IOException {
        Graph graph = timed("read", () -> GraphFiles.read(file));
        Split split = Split.stratified(graph, 0.6, 0.2, 0);
        Trainer trainer = Trainer.of(TwoOrder.defaults().with("epochs", EPOCHS)).threads(workers.threads());
        Trainer deep = trainer.architecture(DynamicDeep.defaults().with("epochs", EPOCHS));
        Trainer encoder = trainer.architecture(DualView.defaults().with(Map.of("epochs", EPOCHS, "hidden", 128)));
        Path checkpoint = folder.resolve("api.checkpoint");
        Files.deleteIfExists(checkpoint);

        Training training = timed("train", () -> trainer.fit(graph, split));
        timed("train-deep", () -> deep.fit(graph, split));
        timed("batches", () -> trainer.batches(8).fit(graph, split));
        timed(
                "checkpoint",
                () -> trainer.checkpoints(CheckpointFile.at(checkpoint)).fit(graph, split));
        timed("report", () -> Report.of(graph, split, training).page(workers));

        Classifier classifier = training.classifier();
        timed("predict", () -> {
            List<String> ids = Arrays.stream(graph.nodes()).mapToObj(graph::id).toList();
            PredictionFile.to(OutputStream.nullOutputStream()).write(classifier.predict(graph, workers), ids, false);
            return ids;
        });
        timed("predict-one", () -> classifier.predict(graph, List.of("7"), workers));
        timed("evaluate", () -> Evaluation.of(classifier, graph, graph.nodes(), workers));
        timed("explain", () -> classifier.explain(graph, "7", 20, workers));

        Embeddings embeddings = timed("embed", () -> {
            Embeddings vectors = encoder.fitEncoder(graph).encoder().embed(graph, workers);
            EmbeddingFile.at(folder.resolve("api.npy")).write(vectors);
            return vectors;
        });
        timed("similar", () -> embeddings.nearest("7", 10));
        timed(
                "tune",
                () -> Tuner.ofAllModels()
                        .threads(workers.threads())
                        .budget(Duration.ofSeconds(5))
                        .tune(graph, split));
    }

    private <T> T timed(String name, Use<T> use) throws IOException {
        long start = System.nanoTime();
        T result = use.run();
        seconds.put(name, (System.nanoTime() - start) / 1e9);
        return result;
    }
}
