package org.gnn4j.tune;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.model.Task;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.gnn4j.train.task.Classification;

/**
 * Searches models and their settings for the best classifier of a graph, on its validation nodes alone. Immutable.
 *
 * <pre>{@code
 * Tuning tuning = Tuner.ofAllModels().budget(Duration.ofMinutes(2)).tune(graph, split);
 * Classifier best = tuning.classifier();
 * }</pre>
 *
 * <p>The budget is spent as {@linkplain Workers#work work}, not by the clock. So one seed and budget give the same
 * winner and weights in every run and on any threads, unless the search is {@linkplain Tuning#cutShort cut short}.
 */
public final class Tuner {
    /** A year. */
    public static final Duration LONGEST_BUDGET = Duration.ofDays(365);

    private final List<Architecture> starts;
    private final Trainer trainer;

    private final Budget budget;
    private final Consumer<Trial> listener;

    private Tuner(List<Architecture> starts, Trainer trainer, Budget budget, Consumer<Trial> listener) {
        this.starts = starts;
        this.trainer = trainer;

        this.budget = budget;
        this.listener = Objects.requireNonNull(listener, "listener");
    }

    /** Searches every built-in classifier, for a minute, with seed 0, on all cores. */
    public static Tuner ofAllModels() {
        List<String> names = new ArrayList<>(Architectures.names());
        names.removeIf(name -> Architectures.of(name, Preset.DEFAULT) instanceof SelfSupervised);
        return ofModels(names);
    }

    /** Searches these built-in classifiers, from both presets of each. */
    public static Tuner ofModels(List<String> names) {
        List<Architecture> presets = new ArrayList<>();
        for (Preset preset : Preset.values()) {
            for (String name : names) {
                presets.add(Architectures.of(name, preset));
            }
        }
        return of(presets);
    }

    /**
     * Searches from these architectures, which may be your own. So that scores compare, all train with the first one's
     * {@code balance}.
     *
     * @throws IllegalArgumentException if there is none, or one is no classifier or hides its training settings
     */
    public static Tuner of(List<? extends Architecture> starts) {
        if (starts.isEmpty()) {
            throw new IllegalArgumentException("there is no model to tune; name at least one");
        }
        starts.forEach(Tuner::requireTunable);
        return new Tuner(List.copyOf(starts), Trainer.of(starts.get(0)), Budget.of(Duration.ofMinutes(1)), trial -> {});
    }

    /** The work that {@link #budget} allows for this time. */
    public static long workIn(Duration time) {
        return Budget.of(time).work();
    }

    /** Does the work that fits this time on two cores, and stops when the time is up on a slower machine. */
    public Tuner budget(Duration time) {
        return new Tuner(starts, trainer, Budget.of(time), listener);
    }

    /** Does this much {@linkplain #workIn work} in place of the budget, however long it takes. */
    public Tuner work(long work) {
        return new Tuner(starts, trainer, new Budget(work, Long.MAX_VALUE), listener);
    }

    /** Trains every trial with this seed. */
    public Tuner seed(long newSeed) {
        return new Tuner(starts, trainer.seed(newSeed), budget, listener);
    }

    /** As {@link Trainer#threads}. */
    public Tuner threads(int count) {
        return new Tuner(starts, trainer.threads(count), budget, listener);
    }

    /** As {@link Trainer#pool}. */
    public Tuner pool(ForkJoinPool pool) {
        return new Tuner(starts, trainer.pool(pool), budget, listener);
    }

    /** Is told of each trial as it ends, on the thread that called {@link #tune}. What it throws ends the search. */
    public Tuner listener(Consumer<Trial> newListener) {
        return new Tuner(starts, trainer, budget, newListener);
    }

    /**
     * Searches, and then scores the winner on the test nodes. A trial that fails is left behind; if all do, this throws
     * what the first one threw. Interrupting the thread ends the search with a {@code CancellationException}.
     *
     * @throws IllegalArgumentException if the split has no validation nodes, or the graph cannot be trained on
     */
    public Tuning tune(Graph graph, Split split) {
        long began = System.nanoTime();
        Tuned tuned = tune(
                graph, new Classification(graph, split, starts.get(0).training().balance()));
        try (Workers workers = trainer.workers()) {
            Training training = Training.of(tuned.winner(), graph, split, workers);
            return new Tuning(
                    tuned.leaderboard(),
                    training,
                    split,
                    trainer.seed(),
                    Duration.ofNanos(System.nanoTime() - began),
                    tuned.cutShort());
        }
    }

    /** Searches for any task, as {@link #tune(Graph, Split)} does for classes. */
    public Tuned tune(Graph graph, Task task) {
        Trials trials = new Trials(graph, task, trainer, budget, listener);
        new Search(starts, trials).run();
        return trials.result();
    }

    private static void requireTunable(Architecture start) {
        if (start instanceof SelfSupervised) {
            throw new IllegalArgumentException(start.name() + " learns embeddings, not classes; tune a classifier");
        }
        if (!start.settings().containsKey("epochs")) {
            throw new IllegalArgumentException(start.name() + " has no setting 'epochs', so it cannot be fitted to a "
                    + "budget; write it as a record with a TrainingSettings component");
        }
    }
}
