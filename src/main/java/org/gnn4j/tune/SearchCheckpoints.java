package org.gnn4j.tune;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.train.Checkpoint;
import org.gnn4j.train.Epoch;

/**
 * Keeps a search in one checkpoint: a line for each trial that has ended, and the whole checkpoints of the leader and of the
 * trial under way, with their numbers in front of their names. A search repeats exactly, so that is all it needs to go on.
 */
final class SearchCheckpoints {
    private static final String TRIAL = "trial ";
    private static final String EPOCHS = "epochs ";
    private static final String BATCHES = "batches ";

    private final Checkpoint.Store store;
    private final Map<String, String> lines = new LinkedHashMap<>();
    private final Map<Integer, Checkpoint> kept = new TreeMap<>();

    SearchCheckpoints(Checkpoint.Store store) {
        this.store = store;
        try {
            store.latest().ifPresent(this::read);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Whether the trial with this number goes on from a checkpoint. */
    boolean holds(int number) {
        return kept.containsKey(number);
    }

    /** The trial with this number, if it has ended and its weights are of no more use. */
    Optional<Trial> ended(int number, Architecture start, Architecture asked) {
        if (holds(number) || !lines.containsKey(TRIAL + number)) {
            return Optional.empty();
        }
        String[] words = lines.get(TRIAL + number).split(" ", 7);
        return Optional.of(new Trial(
                number,
                start,
                asked.with("epochs", words[0]),
                Trial.Outcome.valueOf(words[1]),
                Double.parseDouble(words[2]),
                Double.parseDouble(words[3]),
                Integer.parseInt(words[4]),
                Long.parseLong(words[5]),
                Optional.of(words[6]).filter(message -> !message.isEmpty())));
    }

    /** Takes note of a trial that has just run. The next save keeps that. */
    void add(Trial trial, boolean leads) {
        lines.put(
                TRIAL + trial.number(),
                Stream.of(
                                trial.architecture().training().epochs(),
                                trial.outcome().name(),
                                trial.merit(),
                                trial.score(),
                                trial.epochs(),
                                trial.work(),
                                trial.failure().orElse(""))
                        .map(String::valueOf)
                        .collect(Collectors.joining(" ")));
        kept.keySet().removeIf(number -> leads ? number < trial.number() : number == trial.number());
    }

    Checkpoint.Store forTrial(int number) {
        return new Checkpoint.Store() {
            @Override
            public Optional<Checkpoint> latest() {
                return Optional.ofNullable(kept.get(number));
            }

            @Override
            public void save(Checkpoint checkpoint) throws IOException {
                kept.put(number, checkpoint);
                store.save(whole());
            }
        };
    }

    private Checkpoint whole() {
        Map<String, String> run = new LinkedHashMap<>(Map.of("model", Tuner.AUTO));
        run.putAll(lines);
        List<Epoch> epochs = new ArrayList<>();
        Map<String, DenseMatrix> matrices = new LinkedHashMap<>();
        kept.forEach((number, part) -> {
            run.put(EPOCHS + number, Integer.toString(part.epochs().size()));
            run.put(BATCHES + number, Integer.toString(part.batches()));
            part.run().forEach((name, value) -> run.put(number + "/" + name, value));
            part.matrices().forEach((name, matrix) -> matrices.put(number + "/" + name, matrix));
            epochs.addAll(part.epochs());
        });
        return new Checkpoint(run, 1, epochs, matrices);
    }

    private void read(Checkpoint whole) {
        if (!Tuner.AUTO.equals(whole.run().get("model"))) {
            throw new IllegalArgumentException("the checkpoint is of another run: there the model is "
                    + whole.run().get("model") + ", and here a search; repeat that run, or start a new checkpoint");
        }
        after(TRIAL, whole.run()).forEach((number, line) -> lines.put(TRIAL + number, line));
        Iterator<Epoch> all = whole.epochs().iterator();
        for (int number : after(EPOCHS, whole.run()).keySet().stream()
                .map(Integer::valueOf)
                .sorted()
                .toList()) {
            List<Epoch> epochs = new ArrayList<>();
            while (epochs.size() < Integer.parseInt(whole.run().get(EPOCHS + number))) {
                Epoch next = all.next();
                epochs.add(new Epoch(
                        epochs.size() + 1,
                        next.loss(),
                        next.lossTerms(),
                        next.validationLoss(),
                        next.scores(),
                        next.nanos(),
                        next.work()));
            }
            kept.put(
                    number,
                    new Checkpoint(
                            after(number + "/", whole.run()),
                            Integer.parseInt(whole.run().get(BATCHES + number)),
                            epochs,
                            after(number + "/", whole.matrices())));
        }
    }

    /** The entries whose names start so, by the rest of their names. */
    private static <T> Map<String, T> after(String start, Map<String, T> all) {
        Map<String, T> some = new LinkedHashMap<>();
        all.forEach((name, value) -> {
            if (name.startsWith(start)) {
                some.put(name.substring(start.length()), value);
            }
        });
        return some;
    }
}
