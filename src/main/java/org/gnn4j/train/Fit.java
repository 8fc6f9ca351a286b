package org.gnn4j.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Reductions;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Context;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.model.Task;
import org.gnn4j.train.batch.Batching;
import org.gnn4j.train.loop.EpochRunner;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.loop.Loop;
import org.gnn4j.train.loop.Scores;
import org.gnn4j.train.memory.Planner;
import org.gnn4j.train.network.Inference;
import org.gnn4j.train.network.Network;

/** One run of a {@link Trainer}: it plans, resumes, trains and saves. */
final class Fit {
    private final Trainer.Options options;
    private final Job job;
    private final Loop loop;
    private final List<DenseMatrix> hops;
    private final int batches;
    /** Null without a store. */
    private final Checkpointing checkpoints;

    private final List<Epoch> epochs = new ArrayList<>();
    private Architecture trained;
    private int bestEpoch;
    private boolean isCalledOff;

    /** Trains to the end. The task may depend on the settings, which a checkpoint of version 1 has a say in. */
    Fit(
            Trainer.Options options,
            Workers workers,
            Architecture asked,
            Function<Architecture, Task> taskOf,
            Graph graph) {
        Checkpoint saved = options.store == null ? null : Checkpointing.latest(options.store);
        Graph read = saved == null ? graph : Checkpointing.asStarted(saved, graph);
        Architecture architecture = saved == null ? asked : Checkpointing.asStarted(saved, asked);
        Task task = taskOf.apply(architecture);
        this.options = options;
        this.trained = architecture;
        this.job = new Job(workers, new Network(architecture, task.head(), read, options.seed), task, read);

        this.checkpoints = options.store == null ? null : new Checkpointing(options.store, job, options.seed);
        if (saved != null) {
            checkpoints.requireSameRun(
                    saved, options.batches, architecture.training().epochs());
        }
        Planner planner = new Planner(job, checkpoints != null);
        this.batches = planner.batches(options.heap, saved == null ? options.batches : saved.batches());
        int steps = Batching.steps(job, batches);
        this.loop =
                new Loop(job, steps, steps == 1 ? 1 : steps * Batching.of(job).stepWorth(), Inference.isLarge(read));
        options.planListener.accept(new Plan(batches, (long) planner.peak(batches)));
        if (saved != null) {
            loop.restore(saved.epochs().stream().map(Epoch::validation).toList(), saved.matrices());
            saved.epochs().forEach(this::add);
        }
        if (batches > 1 && architecture instanceof SelfSupervised && epochs.isEmpty() && loop.isOver()) {
            // The graph is not partitioned only to scale the weights of an untrained encoder.
            this.hops = List.of();
            return;
        }
        // Not a field, so that its buffers are free for the final prediction.
        EpochRunner runner = Batching.runner(job, batches);
        if (epochs.isEmpty() && job.network().hasStartingScales) {
            rescale(architecture, runner.sample());
        }
        train(runner);
        this.hops = runner.hops();
    }

    private void add(Epoch epoch) {
        epochs.add(epoch);
        isCalledOff = options.until.test(epoch);
    }

    private void rescale(Architecture model, Context context) {
        model.startingScales(context).forEach((name, factor) -> {
            DenseMatrix weight = job.network().weights.get(name), value = factor.compute();
            if (value.rows() == 1 && value.columns() == 1) {
                Elementwise.scale(job.workers(), value.get(0, 0), weight, weight);
            } else {
                Elementwise.multiply(job.workers(), weight, value, weight);
            }
        });
        context.tape().release();
    }

    private void train(EpochRunner runner) {
        while (!loop.isOver() && !isCalledOff) {
            add(nextEpoch(runner));
            if (checkpoints != null) {
                checkpoints.afterEpoch(loop, epochs, batches, isCalledOff || loop.isOver());
            }
            options.listener.accept(epochs.get(epochs.size() - 1));
        }
        if (!loop.isOver() && trained.settings().containsKey("epochs")) {
            // With these settings a trainer gives the same weights again.
            trained = trained.with("epochs", epochs.size());
        }
        bestEpoch = loop.finish();
        // A ReLU can turn NaN into 0, so a finite loss does not vouch for the weights.
        for (DenseMatrix weight : job.network().weights.values()) {
            requireFinite(Reductions.dot(job.workers(), weight, weight), epochs.size());
        }
    }

    private Epoch nextEpoch(EpochRunner runner) {
        long start = System.nanoTime(), workBefore = job.workers().work();
        Loop.Result result = loop.next(runner, options.seed);
        Scores scores = result.validation();
        int number = epochs.size() + 1;
        requireFinite(result.loss() + (scores.byName().isEmpty() ? 0 : scores.loss()), number);
        return new Epoch(
                number,
                result.loss(),
                result.terms(),
                scores.loss(),
                scores.byName(),
                System.nanoTime() - start,
                job.workers().work() - workBefore);
    }

    private static void requireFinite(double value, int epoch) {
        if (!Double.isFinite(value)) {
            throw new DivergedException(
                    "training diverged by epoch " + epoch + "; lower learningRate, or scale the features");
        }
    }

    /** The trained network's outputs for these nodes. */
    DenseMatrix outputs(int[] nodes) {
        return nodes.length == 0
                ? DenseMatrix.zeros(0, job.network().head.width().orElse(0))
                : TrainedModel.finite(Inference.ofOutputs(job.network()).rows(job.graph(), nodes, hops, job.workers()));
    }

    int[] validationNodes() {
        return job.all().validationNodes();
    }

    Task task() {
        return job.task();
    }

    /** The result, with the head as it was before training. */
    Fitted raw() {
        Network network = job.network();
        Network done = new Network(
                trained,
                network.head,
                network.encoding,
                network.edgeWeightScale,
                network.relations(),
                network.weights,
                Network.Source.TRAINED);
        Provenance run = new Provenance(
                options.seed, job.graph().nodeCount(), job.graph().edgeCount(), epochs.size(), bestEpoch);
        return new Fitted(
                TrainedModel.of(done, Optional.of(run), network.ignored(job.graph())), List.copyOf(epochs), bestEpoch);
    }
}
