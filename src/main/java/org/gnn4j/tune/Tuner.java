package org.gnn4j.tune;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Mlp;
import org.gnn4j.model.Preset;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.model.Task;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.train.Checkpoint;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.gnn4j.train.task.ClassHead;
import org.gnn4j.train.task.Classification;

/**
 * Searches models and their settings for the best classifier of a graph, on its validation nodes alone. Immutable.
 *
 * <pre>{@code
 * Classifier good = Tuner.auto().tune(graph, split).classifier();
 * Classifier best = Tuner.ofAllModels().budget(Duration.ofMinutes(2)).tune(graph, split).classifier();
 * }</pre>
 *
 * <p>The budget is spent as {@linkplain Workers#work work}, not by the clock. So one seed and budget give the same
 * winner and weights in every run and on any threads, unless the search is {@linkplain Tuning#cutShort cut short}.
 */
public final class Tuner {
    /** A year. */
    public static final Duration LONGEST_BUDGET = Duration.ofDays(365);

    /** The name of {@link #auto} on the command line and in checkpoints. */
    public static final String AUTO = "auto";

    /** Without validation nodes, one training node in this many stands in. */
    private static final int HELD_OUT = 5;

    private final Options options;

    /** Written only between its copying and the making of the tuner that holds it. */
    static final class Options {
        /** Families of the {@link Shortlist}, which come first. */
        List<List<Architecture>> shortlist = List.of();

        /** These follow, cheapest first. Without any, no model is varied either. */
        List<Architecture> presets = List.of();

        Map<String, Object> fixed = Map.of();
        Trainer trainer = Trainer.of(Mlp.defaults());
        /** Null leaves it to the size of the graph. */
        Budget budget = Budget.of(Duration.ofMinutes(1));

        Consumer<Trial> listener = trial -> {};

        /** Null saves nothing. */
        Checkpoint.Store store;

        private Options copy() {
            Options copy = new Options();
            copy.shortlist = shortlist;
            copy.presets = presets;
            copy.fixed = fixed;
            copy.trainer = trainer;
            copy.budget = budget;
            copy.listener = listener;
            copy.store = store;
            return copy;
        }

        /** With those of the fixed settings that it has. */
        Architecture fix(Architecture architecture) {
            Map<String, Object> own = new HashMap<>(fixed);
            own.keySet().retainAll(architecture.settings().keySet());
            return architecture.with(own);
        }

        List<Architecture> starts() {
            return Stream.concat(shortlist.stream().flatMap(List::stream), presets.stream())
                    .toList();
        }

        /** So that scores compare, all trials take their {@code balance}, {@code metric} and {@code calibrate} from here. */
        TrainingSettings scoring() {
            return fix(starts().get(0)).training();
        }
    }

    private Tuner(Options options) {
        this.options = options;
    }

    /**
     * The default: tries a short list of models that between them do well on most graphs, within a small budget of work and
     * with no clock. It has seed 0, and uses all cores.
     */
    public static Tuner auto() {
        return new Tuner(new Options())
                .change(changed -> changed.shortlist = Shortlist.FAMILIES)
                .change(changed -> changed.budget = null);
    }

    /** Searches every built-in classifier, starting with the list of {@link #auto}, for a minute, with seed 0, on all cores. */
    public static Tuner ofAllModels() {
        List<String> names = new ArrayList<>(Architectures.names());
        names.removeIf(name -> Architectures.of(name, Preset.DEFAULT) instanceof SelfSupervised);
        return ofModels(names);
    }

    /** Searches these built-in classifiers: as {@link #auto} has them, and from both presets of each. */
    public static Tuner ofModels(List<String> names) {
        List<Architecture> presets = Stream.of(Preset.DEFAULT, Preset.PAPER)
                .flatMap(preset -> names.stream().map(name -> Architectures.of(name, preset)))
                .toList();
        return of(presets).change(changed -> changed.shortlist = Shortlist.of(names));
    }

    /**
     * Searches from these architectures, which may be your own. So that scores compare, all train with the first one's
     * {@code balance}, {@code metric} and {@code calibrate}.
     *
     * @throws IllegalArgumentException if there is none, or one is no classifier or hides its training settings
     */
    public static Tuner of(List<? extends Architecture> starts) {
        if (starts.isEmpty()) {
            throw new IllegalArgumentException("there is no model to tune; name at least one");
        }
        starts.forEach(Tuner::requireTunable);
        return new Tuner(new Options()).change(changed -> changed.presets = List.copyOf(starts));
    }

    /** The work that {@link #budget} allows for this time. */
    public static long workIn(Duration time) {
        return Budget.of(time).work();
    }

    /** Does the work that fits this time on two cores, and stops when the time is up on a slower machine. */
    public Tuner budget(Duration time) {
        return change(changed -> changed.budget = Budget.of(time));
    }

    /** Does this much {@linkplain #workIn work} in place of the budget, however long it takes. */
    public Tuner work(long work) {
        return change(changed -> changed.budget = new Budget(work, Long.MAX_VALUE));
    }

    /**
     * Gives these values to every trial that has such settings, as in {@code with(Map.of("metric", Metric.MACRO_F1))}.
     *
     * @throws IllegalArgumentException if no model has one of them, or one refuses its value
     */
    public Tuner with(Map<String, ?> settings) {
        Tuner tuner = change(changed -> {
            changed.fixed = new HashMap<>(options.fixed);
            changed.fixed.putAll(settings);
        });
        Set<String> known = new TreeSet<>();
        options.starts()
                .forEach(start ->
                        known.addAll(tuner.options.fix(start).settings().keySet()));
        for (String name : settings.keySet()) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException(
                        "no model here has the setting '" + name + "'; choose from " + String.join(", ", known));
            }
        }
        return tuner;
    }

    /** Trains every trial with this seed. */
    public Tuner seed(long newSeed) {
        return trainer(options.trainer.seed(newSeed));
    }

    /** As {@link Trainer#threads}. */
    public Tuner threads(int count) {
        return trainer(options.trainer.threads(count));
    }

    /** As {@link Trainer#pool}. */
    public Tuner pool(ForkJoinPool pool) {
        return trainer(options.trainer.pool(pool));
    }

    /** Trains every trial with this trainer's seed, threads, heap, batches and listeners, whatever its architecture. */
    public Tuner trainer(Trainer trainer) {
        return change(changed -> changed.trainer = Objects.requireNonNull(trainer, "trainer"));
    }

    /** As {@link Trainer#checkpoints}, for the whole search. One that has no clock ends as if it had never stopped. */
    public Tuner checkpoints(Checkpoint.Store store) {
        return change(changed -> changed.store = Objects.requireNonNull(store, "store"));
    }

    /** Is told of each trial as it ends, on the thread that called {@link #tune}. What it throws ends the search. */
    public Tuner listener(Consumer<Trial> newListener) {
        return change(changed -> changed.listener = Objects.requireNonNull(newListener, "listener"));
    }

    /**
     * Searches, and then scores the winner on the test nodes. Without validation nodes it chooses on a fifth of the training
     * nodes, and then trains the winner again on all.
     *
     * <p>A trial that fails is left behind; if all do, this throws what the first one threw. Interrupting the thread ends the
     * search with a {@code CancellationException}.
     *
     * @throws IllegalArgumentException if the graph cannot be trained on
     */
    public Tuning tune(Graph graph, Split split) {
        long began = System.nanoTime();
        boolean holdsOut = split.validation().length == 0;
        Split judged = holdsOut ? holdOut(graph, split) : split;
        Classification task = new Classification(graph, judged, options.scoring());
        Trials trials = search(graph, task.raw());
        Tuned tuned = trials.result();
        try (Workers workers = options.trainer.workers()) {
            Training training = Training.of(tuned.winner(), task, graph, judged, workers);
            if (holdsOut) {
                Task all = new Classification(graph, split, options.scoring(), (ClassHead)
                        training.classifier().head());
                training = Training.of(trials.trainWinnerAgain(all), all, graph, split, workers);
            }
            return new Tuning(
                    tuned.leaderboard(),
                    training,
                    split,
                    options.trainer.seed(),
                    Duration.ofNanos(System.nanoTime() - began),
                    tuned.cutShort());
        }
    }

    /** Searches for any task that has validation nodes, as {@link #tune(Graph, Split)} does for classes. */
    public Tuned tune(Graph graph, Task task) {
        return search(graph, task).result();
    }

    private Trials search(Graph graph, Task task) {
        Trials trials = new Trials(graph, task, options);
        new Search(options, trials, graph).run();
        return trials;
    }

    /** Takes the same share of each class. */
    private Split holdOut(Graph graph, Split split) {
        split.requireFits(graph);
        int[] shuffled = split.train();
        Numbering.shuffle(shuffled, options.trainer.seed());
        List<Integer> byClass = Arrays.stream(shuffled)
                .boxed()
                .sorted(Comparator.comparingInt(graph::label))
                .toList();
        IntPredicate isHeld = place -> place % HELD_OUT == 1;
        int[] held = IntStream.range(0, shuffled.length)
                .filter(isHeld)
                .map(byClass::get)
                .toArray();
        return Split.of(
                graph,
                IntStream.range(0, shuffled.length)
                        .filter(isHeld.negate())
                        .map(byClass::get)
                        .toArray(),
                held,
                new int[0]);
    }

    private Tuner change(Consumer<Options> change) {
        Options changed = options.copy();
        change.accept(changed);
        return new Tuner(changed);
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
