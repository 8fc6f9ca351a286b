package org.gnn4j.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gnn4j.io.text.Destination;
import org.gnn4j.io.text.OutputFile;
import org.gnn4j.io.weights.ModelMetadata;
import org.gnn4j.io.weights.SealedFormat;
import org.gnn4j.support.Snapshot;
import org.gnn4j.train.Checkpoint;
import org.gnn4j.train.Epoch;

/**
 * A file in which one run keeps its checkpoint. Each save replaces it in one step, so killing the process loses only the
 * epochs since the last.
 *
 * <pre>{@code
 * Training training = trainer.checkpoints(CheckpointFile.at(Path.of("run.checkpoint"))).fit(graph, split);
 * }</pre>
 */
public final class CheckpointFile implements Checkpoint.Store {
    private final Path path;
    private final OutputFile output;

    private CheckpointFile(Path path) throws IOException {
        if (Destination.of(path).isStream()) {
            throw new InputException(path, "is a pipe or a device; expected a file, from which a run can be resumed");
        }
        this.path = path;
        this.output = OutputFile.at(path);
    }

    /** Checks that the path can be written. A run resumes from the file if it exists, and else starts anew. */
    public static CheckpointFile at(Path file) throws IOException {
        return InputException.calling(() -> new CheckpointFile(file));
    }

    @Override
    public void save(Checkpoint checkpoint) throws IOException {
        List<Snapshot> epochs = new ArrayList<>();
        for (Epoch epoch : checkpoint.epochs()) {
            epochs.add(of(epoch));
        }
        Map<String, String> texts = new LinkedHashMap<>();
        ModelMetadata.put(
                texts,
                "progress",
                new Snapshot()
                        .put("run", checkpoint.run())
                        .put("batches", checkpoint.batches())
                        .put("epochs", epochs));
        InputException.running(
                () -> output.write(out -> out.write(SealedFormat.CHECKPOINT.toBytes(texts, checkpoint.matrices()))));
    }

    @Override
    public Optional<Checkpoint> latest() throws InputException {
        if (!Files.exists(path)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(path)) {
            SealedFormat.Content content = SealedFormat.CHECKPOINT.read(in);
            Snapshot progress = ModelMetadata.parse(content.texts(), "progress");
            List<Epoch> epochs = new ArrayList<>();
            for (Snapshot epoch : progress.parts("epochs")) {
                epochs.add(epoch(epochs.size() + 1, epoch));
            }
            return Optional.of(new Checkpoint(
                    progress.part("run").asTexts(), progress.count("batches"), epochs, content.matrices()));
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(path, failure);
        }
    }

    /** Numbers are texts, because JSON has no NaN and no 64-bit integers. */
    private static Snapshot of(Epoch epoch) {
        Snapshot terms = new Snapshot();
        epoch.lossTerms().forEach((name, value) -> terms.put(name, value.toString()));
        return new Snapshot()
                .put("loss", Double.toString(epoch.loss()))
                .put("lossTerms", terms)
                .put("validationLoss", Double.toString(epoch.validationLoss()))
                .put("validationAccuracy", Double.toString(epoch.validationAccuracy()))
                .put("validationAveragePrecision", Double.toString(epoch.validationAveragePrecision()))
                .put("nanos", Long.toString(epoch.nanos()))
                .put("work", Long.toString(epoch.work()));
    }

    private static Epoch epoch(int number, Snapshot saved) {
        Map<String, Double> terms = new LinkedHashMap<>();
        saved.part("lossTerms").asTexts().forEach((name, text) -> terms.put(name, Double.valueOf(text)));
        return new Epoch(
                number,
                Double.parseDouble(saved.text("loss")),
                Collections.unmodifiableMap(terms),
                Double.parseDouble(saved.text("validationLoss")),
                Double.parseDouble(saved.text("validationAccuracy")),
                Double.parseDouble(saved.text("validationAveragePrecision")),
                Long.parseLong(saved.text("nanos")),
                Long.parseLong(saved.text("work")));
    }
}
