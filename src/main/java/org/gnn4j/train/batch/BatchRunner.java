package org.gnn4j.train.batch;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.pool.MatrixPool;
import org.gnn4j.model.Context;
import org.gnn4j.train.loop.EpochRunner;
import org.gnn4j.train.loop.Gradients;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.loop.Roles;
import org.gnn4j.train.loop.Scores;
import org.gnn4j.train.loop.TrainingPass;
import org.gnn4j.train.loop.ValidationPass;
import org.gnn4j.train.network.Inference;
import org.gnn4j.train.network.Inputs;

/** Epochs with a step for each batch. A step's gradient depends on nothing but the weights, the seed and its number. */
public final class BatchRunner implements EpochRunner {
    /** Up to this many batches are built side by side. */
    public static final int MOST_AHEAD = 4;

    /** Building a batch costs about as much, for each of its nodes, as streaming this many floats. */
    private static final int NODE_COST = 1000;

    private static final int MOST_VALIDATED = 10_000;

    /** On a large graph, after about this many steps the rate falls with the root of their number: sooner on parts, whose gradients differ more. */
    private static final int FAST_STEPS = 500, FAST_STEPS_ON_PARTS = 50;

    private record Batch(Roles roles, Inputs inputs) {}

    private final Job job;
    private final Features features;
    private final Batches batches;
    private final int count;
    private final int steps;
    private final MatrixPool pool = MatrixPool.roomy();

    /** Those of the steps to come, each with a pool of its own for its inputs. */
    private final Batch[] ahead;

    private final List<MatrixPool> pools;

    /** That of the last step, while it holds its buffers. */
    private TrainingPass last;

    private final int[] validated;

    /** Null until the first validation, and where that is a prediction of its own. */
    private ValidationPass validation;

    BatchRunner(Job job, Features features, Batches batches, int count) {
        this.job = job;
        this.features = features;
        this.batches = batches;
        this.count = count;
        this.steps = Batching.steps(job, count);
        int[] all = job.all().validationNodes();
        this.validated = Arrays.stream(Numbering.sample(0, all.length, Math.min(all.length, MOST_VALIDATED)))
                .map(i -> all[i])
                .toArray();
        this.ahead = new Batch[Math.min(MOST_AHEAD, job.workers().threads())];
        this.pools = Stream.generate(MatrixPool::roomy).limit(ahead.length).toList();
    }

    @Override
    public Optional<Gradients> gradients(long seed, int epoch, int step) {
        int slot = step % ahead.length;
        long number = (long) epoch * steps + step;
        if (slot == 0) {
            job.workers().sideBySide(Math.min(ahead.length, steps - step), next -> build(next, seed, number + next));
        }
        Batch batch = ahead[slot];
        job.workers().count((long) NODE_COST * batch.inputs.around().size());
        if (batch.roles.lossRows() == 0) {
            return Optional.empty();
        }
        last = new TrainingPass(job, batch.inputs.context(tape(true)), batch.roles, count);
        return Optional.of(last.gradients(Noise.key(~seed, number + 1)));
    }

    @Override
    public double rate(int step) {
        // A small graph has the settings of whole-graph training, and Adam's rate scales with the root of a batch's
        // size.
        int fast = batches instanceof PartBatches ? FAST_STEPS_ON_PARTS : FAST_STEPS;
        return 1 / Math.sqrt(Inference.isLarge(job.graph()) ? 1 + (double) step / fast : count);
    }

    private void build(int slot, long seed, long number) {
        if (ahead[slot] != null) {
            Features.giveBack(ahead[slot].inputs, pools.get(slot));
        }
        Batches.Choice choice = batches.training(Noise.key(seed, number / count), (int) (number % count));
        ahead[slot] = new Batch(choice.roles(), features.of(choice.around(), pools.get(slot)));
    }

    /** A tape for one pass, with the buffers of the last. */
    private Tape tape(boolean training) {
        releaseLast();
        return (training ? Tape.forTraining(job.workers(), pool) : Tape.forInference(job.workers(), pool)).once();
    }

    private void releaseLast() {
        if (last != null) {
            last.release();
            last = null;
        }
    }

    /** Scores are exact. On sampled neighbours they would be far lower, and would go on rising long after the true ones. */
    @Override
    public Scores validate() {
        releaseLast();
        if (validated.length == 0) {
            return Scores.NONE;
        }
        if (validation == null && (features.hasHops() || !Inference.isLarge(job.graph()))) {
            Neighbourhood around = features.hasHops()
                    ? Neighbourhood.around(job.graph(), validated, 0)
                    : job.network().around(job.graph(), validated);
            validation = new ValidationPass(
                    job,
                    features.of(around, new MatrixPool()).context(Tape.forInference(job.workers(), pool)),
                    0,
                    validated);
        }
        return (validation != null
                        ? validation
                        : new ValidationPass(
                                job, Tape.forInference(job.workers()).constant(predictValidated()), validated))
                .scores();
    }

    @Override
    public Context sample() {
        Batches.Choice first = IntStream.range(0, count)
                .mapToObj(index -> batches.training(0, index))
                .filter(choice -> choice.roles().lossRows() > 0)
                .findFirst()
                .orElseThrow();
        return features.of(first.around(), new MatrixPool()).context(tape(false));
    }

    @Override
    public List<DenseMatrix> hops() {
        return features.wholeHops;
    }

    private DenseMatrix predictValidated() {
        // The heap has room for the batches' buffers or for the whole graph's, but perhaps not for both.
        pool.clear();
        return Inference.ofOutputs(job.network()).rows(job.graph(), validated, job.workers());
    }
}
