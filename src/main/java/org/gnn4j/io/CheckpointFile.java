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
        Snapshot progress = new Snapshot()
                .put("run", checkpoint.run())
                .put("batches", checkpoint.batches())
                .put("epochs", epochs);
        Map<String, ?> parts = Map.of("progress", progress.toMap());
        InputException.running(
                () -> output.write(out -> out.write(SealedFormat.CHECKPOINT.toBytes(parts, checkpoint.matrices()))));
    }

    @Override
    public Optional<Checkpoint> latest() throws InputException {
        if (!Files.exists(path)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(path)) {
            SealedFormat.Content content = SealedFormat.CHECKPOINT.read(in);
            Snapshot progress = content.parts().part("progress");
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

        return new Snapshot()
                .put("loss", Double.toString(epoch.loss()))
                .put("lossTerms", texts(epoch.lossTerms()))
                .put("validationLoss", Double.toString(epoch.validationLoss()))
                .put("scores", texts(epoch.scores()))
                .put("nanos", Long.toString(epoch.nanos()))
                .put("work", Long.toString(epoch.work()));
    }

    private static Epoch epoch(int number, Snapshot saved) {

        return new Epoch(
                number,
                Double.parseDouble(saved.text("loss")),
                numbers(saved.part("lossTerms")),
                Double.parseDouble(saved.text("validationLoss")),
                saved.has("scores") ? numbers(saved.part("scores")) : scoresOfVersion1(saved),
                Long.parseLong(saved.text("nanos")),
                Long.parseLong(saved.text("work")));
    }

    /** It kept two scores, each NaN where it did not apply. */
    private static Map<String, Double> scoresOfVersion1(Snapshot saved) {
        Map<String, Double> scores = new LinkedHashMap<>();
        scores.put("averagePrecision", Double.valueOf(saved.text("validationAveragePrecision")));
        scores.put("accuracy", Double.valueOf(saved.text("validationAccuracy")));
        scores.values().removeIf(score -> score.isNaN());
        return Collections.unmodifiableMap(scores);
    }

    private static Snapshot texts(Map<String, Double> numbers) {
        Snapshot texts = new Snapshot();
        numbers.forEach((name, value) -> texts.put(name, value.toString()));
        return texts;
    }

    private static Map<String, Double> numbers(Snapshot texts) {
        Map<String, Double> numbers = new LinkedHashMap<>();
        texts.asTexts().forEach((name, text) -> numbers.put(name, Double.valueOf(text)));
        return Collections.unmodifiableMap(numbers);
    }
}
