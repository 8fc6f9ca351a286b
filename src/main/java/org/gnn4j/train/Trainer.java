package org.gnn4j.train;

import static org.gnn4j.train.LabelCounts.labels;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.model.TrainingSettings.Augmentation;

/**
 * Trains an architecture. A trainer is immutable configuration: each method returns a new one, and any number of
 * threads may fit with it. Interrupting a thread ends its training with a {@code CancellationException}.
 */
public final class Trainer {
    private final Architecture architecture;
    private final Options options;

    /** Written only between its copying and the making of the trainer that holds it. */
    static final class Options {
        long seed;
        Supplier<Workers> threads = Network::allCores;
        Consumer<Epoch> listener = epoch -> {};
        Consumer<Plan> planListener = plan -> {};
        long heap = Runtime.getRuntime().maxMemory();

        /** 0 chooses by the heap. */
        int batches;

        /** Null saves nothing. */
        Checkpoint.Store store;

        private Options copy() {
            Options copy = new Options();
            copy.seed = seed;
            copy.threads = threads;
            copy.listener = listener;
            copy.planListener = planListener;
            copy.heap = heap;
            copy.batches = batches;
            copy.store = store;
            return copy;
        }
    }

    private Trainer(Architecture architecture, Options options) {
        this.architecture = Objects.requireNonNull(architecture, "architecture");
        this.options = options;
    }

    /** A trainer with seed 0, on all cores, which may fill the heap. */
    public static Trainer of(Architecture architecture) {
        return new Trainer(architecture, new Options());
    }

    public Architecture architecture() {
        return architecture;
    }

    /** Trains another architecture in the same way, but without checkpoints, which belong to one run. */
    public Trainer architecture(Architecture newArchitecture) {
        Options changed = options.copy();
        changed.store = null;
        return new Trainer(newArchitecture, changed);
    }

    /** A trainer for a job on the side, such as a baseline. It has this one's seed, threads and heap, and no more. */
    public Trainer aside(Architecture other) {
        Options changed = new Options();
        changed.seed = options.seed;
        changed.threads = options.threads;
        changed.heap = options.heap;
        return new Trainer(other, changed);
    }

    /** Opens the threads that this trainer fits on, to predict or embed on them too. The caller closes them. */
    public Workers workers() {
        return options.threads.get();
    }

    /** Decides the starting weights and every random draw. One seed gives the same bits on any number of threads. */
    public Trainer seed(long newSeed) {
        Options changed = options.copy();
        changed.seed = newSeed;
        return new Trainer(architecture, changed);
    }

    public long seed() {
        return options.seed;
    }

    /** Uses this many threads, the caller's included. The others end with each fit. */
    public Trainer threads(int count) {
        Workers.of(count).close(); // Refuses a wrong count now, and starts no thread.
        Options changed = options.copy();
        changed.threads = () -> Workers.of(count);
        return new Trainer(architecture, changed);
    }

    /** Uses the caller's thread and this pool, as many threads in all as its parallelism. */
    public Trainer pool(ForkJoinPool pool) {
        Objects.requireNonNull(pool, "pool");
        Options changed = options.copy();
        changed.threads = () -> Workers.on(pool);
        return new Trainer(architecture, changed);
    }

    /** Is told of each epoch, on the thread that called {@link #fit}. What it throws ends the training. */
    public Trainer listener(Consumer<Epoch> newListener) {
        Options changed = options.copy();
        changed.listener = Objects.requireNonNull(newListener, "listener");
        return new Trainer(architecture, changed);
    }

    /** Is told the plan of each run, before its work starts. What it throws ends the run. */
    public Trainer onPlan(Consumer<Plan> planListener) {
        Options changed = options.copy();
        changed.planListener = Objects.requireNonNull(planListener, "listener");
        return new Trainer(architecture, changed);
    }

    /** Plans for this much of the heap, the graph included, and so leaves the rest to the application. */
    public Trainer heap(long bytes) {
        if (bytes < 1) {
            throw new IllegalArgumentException("the heap is " + bytes + " bytes; expected at least 1");
        }
        Options changed = options.copy();
        changed.heap = bytes;
        return new Trainer(architecture, changed);
    }

    /** Trains by partitions in this many batches, or with 1 on the whole graph. By default it takes the fewest that fit. */
    public Trainer batches(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("asked for " + count + " batches; expected at least 1");
        }
        Options changed = options.copy();
        changed.batches = count;
        return new Trainer(architecture, changed);
    }

    /**
     * Resumes from the store's checkpoint if it has one, and saves there while training. A store serves one run. Its
     * failures are thrown as {@code UncheckedIOException}.
     */
    public Trainer checkpoints(Checkpoint.Store store) {
        Options changed = options.copy();
        changed.store = Objects.requireNonNull(store, "store");
        return new Trainer(architecture, changed);
    }

    /**
     * Trains a classifier on the split's training nodes, stopping and choosing an epoch by its validation nodes.
     *
     * @throws IllegalArgumentException if the run does not fit the heap, even by partitions
     * @throws DivergedException if the loss stops being finite
     */
    public Training fit(Graph graph, Split split) {
        if (architecture instanceof SelfSupervised) {
            throw new IllegalArgumentException(
                    architecture.name() + " learns embeddings, not classes; embed with it instead");
        }
        requireUsable(graph, split);
        try (Workers workers = workers()) {
            graph = Checkpointing.asStarted(options.store, graph);
            int classes = graph.classNames().size();
            Network network = new Network(architecture, graph, classes, options.seed);
            Classification task = new Classification(network, graph, split);
            Fit fit = new Fit(options, workers, network, task, graph);
            List<Epoch> epochs = fit.run();

            int[] validation = split.validation(), test = split.test();
            int[] scored = Arrays.copyOf(validation, validation.length + test.length);
            System.arraycopy(test, 0, scored, validation.length, test.length);
            DenseMatrix probabilities = scored.length == 0
                    ? DenseMatrix.zeros(0, classes)
                    : fit.passes.infer(scored, task.objective::probabilities);
            Decision decision = task.objective.decision(labels(graph, validation), probabilities);
            return new Training(
                    new Classifier(
                            network, Optional.of(fit.provenance()), graph.classNames(), task.objective, decision),
                    epochs,
                    fit.provenance().keptEpoch(),
                    new Metrics(labels(graph, validation), probabilities, decision),
                    new Metrics(
                            labels(graph, test), probabilities.rowRange(validation.length, scored.length), decision));
        }
    }

    /**
     * Trains an encoder on the whole graph, without its labels.
     *
     * @throws IllegalArgumentException unless the architecture is {@link SelfSupervised} and the run fits the heap
     * @throws DivergedException if the loss stops being finite
     */
    public EncoderTraining fitEncoder(Graph graph) {
        if (!(architecture instanceof SelfSupervised model)) {
            throw new IllegalArgumentException(
                    architecture.name() + " is a classifier and needs labels; it cannot train an encoder");
        }
        Augmentation augmentation = architecture.training().augmentation();
        if (augmentation.consistency() > 0 || augmentation.dropNode() > 0) {
            throw new IllegalArgumentException(
                    "consistency and dropNode are for classifiers; leave them at 0 for " + architecture.name());
        }
        if (graph.nodeCount() < 2) {
            throw new IllegalArgumentException(
                    "the graph has " + graph.nodeCount() + " nodes; an encoder needs at least two");
        }

        try (Workers workers = workers()) {
            graph = Checkpointing.asStarted(options.store, graph);
            Network network = new Network(architecture, graph, 0, options.seed);
            Fit fit = new Fit(options, workers, network, new SelfSupervision(model, graph.nodeCount()), graph);
            List<Epoch> epochs = fit.run();
            return new EncoderTraining(new Encoder(network, Optional.of(fit.provenance())), epochs);
        }
    }

    private static void requireUsable(Graph graph, Split split) {
        if (split.nodeCount() != graph.nodeCount()) {
            throw new IllegalArgumentException("the split is for a graph of " + split.nodeCount()
                    + " nodes, but this one has " + graph.nodeCount());
        }
        if (graph.classNames().size() < 2) {
            throw new IllegalArgumentException(
                    "the graph's classes are " + graph.classNames() + "; a classifier needs at least two");
        }
        if (split.train().length == 0) {
            throw new IllegalArgumentException("the split has no training nodes; give it a larger share");
        }
    }
}
