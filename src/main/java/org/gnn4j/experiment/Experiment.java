package org.gnn4j.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;

/**
 * Trains one architecture several times, to tell its accuracy from the luck of a seed. Immutable.
 *
 * <pre>{@code
 * Results results = Experiment.of(trainer).split(SplitPlan.perClass(20)).runs(10).run(graph);
 * double accuracy = results.testAccuracy().mean();
 * }</pre>
 *
 * <p>Run {@code i}, from 0, uses {@code seed + i} for its weights and for a random split. So two experiments with one
 * seed see the same splits, whatever they train.
 */
public final class Experiment {
    private final Trainer trainer;
    private final SplitPlan plan;
    private final int runs;
    private final long seed;

    private Experiment(Trainer trainer, SplitPlan plan, int runs, long seed) {
        this.trainer = Objects.requireNonNull(trainer, "trainer");
        this.plan = Objects.requireNonNull(plan, "plan");
        this.runs = runs;
        this.seed = seed;
    }

    /** Starts with one run on the {@linkplain SplitPlan#usual usual split}, and the trainer's seed. */
    public static Experiment of(Trainer trainer) {
        return new Experiment(trainer, SplitPlan.usual(), 1, trainer.seed());
    }

    /** Returns this experiment with other splits. */
    public Experiment split(SplitPlan newPlan) {
        return new Experiment(trainer, newPlan, runs, seed);
    }

    /** Returns this experiment with another number of runs. */
    public Experiment runs(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("asked for " + count + " runs; expected at least 1");
        }
        return new Experiment(trainer, plan, count, seed);
    }

    /** Returns this experiment with another seed for its first run. */
    public Experiment seed(long firstSeed) {
        return new Experiment(trainer, plan, runs, firstSeed);
    }

    /**
     * Trains the runs one after another. The trainer's listener hears them all; each starts again at epoch 1.
     *
     * @throws IOException if a file of masks cannot be used; all are read before the first run
     * @throws IllegalArgumentException if the graph cannot be split as planned, or trained on
     */
    public Results run(Graph graph) throws IOException {
        return run(graph, (seeded, split) -> seeded.fit(graph, split));
    }

    /**
     * The same with another way to get each run's classifier, given the trainer with that run's seed and the split, as in
     * {@code (seeded, split) -> Tuner.auto().trainer(seeded).tune(graph, split).training()}.
     */
    public Results run(Graph graph, BiFunction<Trainer, Split, Training> method) throws IOException {
        List<Run> finished = new ArrayList<>();
        Training first = null;
        for (Split split : splits(graph)) {
            long runSeed = seedOf(finished.size());
            Training training = method.apply(trainer.seed(runSeed), split);
            finished.add(Run.of(runSeed, split, training));
            first = Objects.requireNonNullElse(first, training);
        }
        return new Results(finished, Optional.of(first.classifier()), first.epochs());
    }

    /** Scores the baselines with the splits and seeds of results that {@link #run} gave. The listener hears nothing. */
    public Baselines baselines(Graph graph, Results results) {
        return baselines(graph, results, epoch -> {});
    }

    /** The same, with a listener for the epochs of {@code mlp}. */
    public Baselines baselines(Graph graph, Results results, Consumer<Epoch> listener) {
        return Baselines.beside(results, graph, trainer, listener);
    }

    /**
     * Trains an encoder in each run and embeds the graph. Where the graph {@linkplain Probe#isPossibleOn has labels},
     * it probes the trained and the untrained encoder on the run's split. The listener hears only the encoders' epochs.
     *
     * @throws IOException if a file of masks cannot be used; all are read before the first run
     * @throws IllegalArgumentException if the graph cannot be split as planned, or the architecture is a classifier
     */
    public EmbeddingResults embed(Graph graph) throws IOException {
        return embed(graph, first -> {});
    }

    /** As {@link #embed(Graph)}, and hands over the first run as soon as it is trained, to be saved before any probe. */
    public EmbeddingResults embed(Graph graph, Consumer<EmbeddingResults> onFirstRun) throws IOException {
        if (!Probe.isPossibleOn(graph)) {
            return embedWithoutProbe(graph, onFirstRun);
        }
        List<Split> splits = splits(graph);
        EmbeddingRuns finished = new EmbeddingRuns(trainer, graph, onFirstRun);
        for (int run = 0; run < runs; run++) {
            finished.trainAndProbe(seedOf(run), splits.get(run));
        }
        return finished.results();
    }

    /** Gives the embeddings that {@link #embed} gives, and reads neither labels nor splits. */
    public EmbeddingResults embedWithoutProbe(Graph graph) {
        return embedWithoutProbe(graph, first -> {});
    }

    /** The same, and hands over the first run as soon as it is trained. */
    public EmbeddingResults embedWithoutProbe(Graph graph, Consumer<EmbeddingResults> onFirstRun) {
        EmbeddingRuns finished = new EmbeddingRuns(trainer, graph, onFirstRun);
        for (int run = 0; run < runs; run++) {
            finished.train(seedOf(run));
        }
        return finished.results();
    }

    /** A trainer for a job on the side, such as a baseline. It keeps the seed, the threads and the heap. */
    static Trainer quiet(Trainer trainer) {
        return trainer.listener(epoch -> {})
                .onPlan(plan -> {})
                .until(epoch -> false)
                .batches(0);
    }

    private List<Split> splits(Graph graph) throws IOException {
        return plan.splits(graph, runs, seed);
    }

    private long seedOf(int run) {
        return seed + run;
    }
}
