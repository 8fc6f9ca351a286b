package org.gnn4j.train;

import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.model.Task;
import org.gnn4j.model.TrainingSettings.Augmentation;
import org.gnn4j.train.network.Inference;
import org.gnn4j.train.task.Classification;
import org.gnn4j.train.task.SelfSupervision;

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
        Supplier<Workers> threads = Inference::allCores;
        Consumer<Epoch> listener = epoch -> {};
        Consumer<Plan> planListener = plan -> {};
        ObjDoubleConsumer<String> phaseListener = (phase, share) -> {};
        Predicate<Epoch> until = epoch -> false;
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
            copy.phaseListener = phaseListener;
            copy.until = until;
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
        return new Trainer(newArchitecture, with(changed -> changed.store = null).options);
    }

    /** Opens the threads that this trainer fits on, to predict or embed on them too. The caller closes them. */
    public Workers workers() {
        return options.threads.get().onPhase(options.phaseListener);
    }

    /** Decides the starting weights and every random draw. One seed gives the same bits on any number of threads. */
    public Trainer seed(long newSeed) {
        return with(changed -> changed.seed = newSeed);
    }

    public long seed() {
        return options.seed;
    }

    /** Uses this many threads, the caller's included. The others end with each fit. */
    public Trainer threads(int count) {
        Workers.of(count).close(); // Refuses a wrong count now, and starts no thread.
        return with(changed -> changed.threads = () -> Workers.of(count));
    }

    /** Uses the caller's thread and this pool, as many threads in all as its parallelism. */
    public Trainer pool(ForkJoinPool pool) {
        Objects.requireNonNull(pool, "pool");
        return with(changed -> changed.threads = () -> Workers.on(pool));
    }

    /** Is told of each epoch, on the thread that called {@link #fit}. What it throws ends the training. */
    public Trainer listener(Consumer<Epoch> newListener) {
        return with(changed -> changed.listener = Objects.requireNonNull(newListener, "listener"));
    }

    /** Ends training after the first epoch for which this holds, with the best weights so far. It is asked about a checkpoint's epochs too. */
    public Trainer until(Predicate<Epoch> isLast) {
        return with(changed -> changed.until = Objects.requireNonNull(isLast, "isLast"));
    }

    /** Is told the plan of each run, before its work starts. What it throws ends the run. */
    public Trainer onPlan(Consumer<Plan> planListener) {
        return with(changed -> changed.planListener = Objects.requireNonNull(planListener, "listener"));
    }

    /** Is {@linkplain Workers#tell told} of the long phases beside the epochs on a large graph, such as {@code partitioning}. */
    public Trainer onPhase(ObjDoubleConsumer<String> phaseListener) {
        return with(changed -> changed.phaseListener = Objects.requireNonNull(phaseListener, "listener"));
    }

    /** Plans for this much of the heap, the graph included, and so leaves the rest to the application. */
    public Trainer heap(long bytes) {
        if (bytes < 1) {
            throw new IllegalArgumentException("the heap is " + bytes + " bytes; expected at least 1");
        }
        return with(changed -> changed.heap = bytes);
    }

    /** Trains in this many batches, with a step for each, or with 1 on the whole graph. By default, or with 0, the plan decides. */
    public Trainer batches(int count) {
        if (count < 0) {
            throw new IllegalArgumentException(
                    "asked for " + count + " batches; expected at least 1, or 0 to leave it open");
        }
        return with(changed -> changed.batches = count);
    }

    /**
     * Resumes from the store's checkpoint if it has one, and saves there while training. A store serves one run. Its
     * failures are thrown as {@code UncheckedIOException}.
     */
    public Trainer checkpoints(Checkpoint.Store store) {
        return with(changed -> changed.store = Objects.requireNonNull(store, "store"));
    }

    /**
     * Trains a classifier on the split's training nodes, stopping and choosing an epoch by its validation nodes.
     *
     * @throws IllegalArgumentException if the run does not fit the heap, even in batches
     * @throws DivergedException if the loss stops being finite
     */
    public Training fit(Graph graph, Split split) {
        if (architecture instanceof SelfSupervised) {
            throw new IllegalArgumentException(
                    architecture.name() + " learns embeddings, not classes; embed with it instead");
        }

        try (Workers workers = workers()) {
            Fit fit = new Fit(
                    options, workers, architecture, model -> new Classification(graph, split, model.training()), graph);
            return Training.of(fit.raw(), fit.task(), graph, split, fit.outputs(Training.scored(split)), workers);
        }
    }

    /**
     * Trains on any task.
     *
     * @throws IllegalArgumentException if the run does not fit the heap, even in batches
     * @throws DivergedException if the loss stops being finite
     */
    public Fitted fit(Graph graph, Task task) {
        try (Workers workers = workers()) {
            Fit fit = new Fit(options, workers, architecture, model -> task, graph);
            int[] validation = fit.validationNodes();
            return fit.raw().withHeadFitted(task, validation, () -> fit.outputs(validation), workers);
        }
    }

    /**
     * Trains an encoder on the whole graph, without its labels.
     *
     * @throws IllegalArgumentException unless the architecture is {@link SelfSupervised} and the run fits the heap
     * @throws DivergedException if the loss stops being finite
     */
    public EncoderTraining fitEncoder(Graph graph) {
        if (!(architecture instanceof SelfSupervised)) {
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

        Fitted fitted = fit(graph, new SelfSupervision());
        return new EncoderTraining((Encoder) fitted.model(), fitted.epochs());
    }

    private Trainer with(Consumer<Options> change) {
        Options changed = options.copy();
        change.accept(changed);
        return new Trainer(architecture, changed);
    }
}
