package org.gnn4j.train.loop;

import java.util.Optional;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.propagate.Partition;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.pool.MatrixPool;
import org.gnn4j.model.Context;
import org.gnn4j.train.network.Inputs;

/** Epochs on the whole graph. Their passes are recorded once and replayed, so a steady epoch allocates next to nothing. */
public final class WholeGraphRunner implements EpochRunner {
    /** From this many nodes and ends of edges on, memory counts for more than rows that could be left out. */
    private static final long LARGE = 4_000_000;

    /** At a width of 64, this many nodes fill 16 MB: about what a last-level cache keeps. */
    private static final int PART_NODES = 1 << 16;

    private final Job job;
    private final MatrixPool pool;
    private final boolean isLarge;
    private final Inputs inputs;
    private final TrainingPass training;
    /** Null without validation nodes. */
    private final ValidationPass validation;

    public WholeGraphRunner(Job job) {
        Graph graph = job.graph();
        this.job = job;
        this.isLarge = sharesInputs(job);
        this.pool = isLarge ? new MatrixPool(graph.nodeCount(), job.network().widestLayer()) : new MatrixPool();
        GraphView view =
                isLarge ? Partition.of(graph, PART_NODES, job.workers()).whole() : graph;
        Roles roles = job.roles(view.nodes());
        this.inputs = isLarge
                ? new Inputs(job.network(), graph, job.network().whole(view, roles.readNodes()))
                : job.inputs(graph, roles.lossNodes());
        this.training = new TrainingPass(job, inputs.context(Tape.forTraining(job.workers(), pool)), roles, 1);
        this.validation = roles.validation() == 0 ? null : validation(roles);
        if (isLarge && validation != null) {
            // What validation computes once takes wider buffers than any epoch needs.
            validation.computeConstants();
            pool.clear();
        }
    }

    /** A large graph is set up once, in an order that suits the cache. A small one is cut down for each use. */
    public static boolean sharesInputs(Job job) {
        return job.network().architecture.hops() > 0
                && job.graph().nodeCount() + 2L * job.graph().edgeCount() >= LARGE;
    }

    private ValidationPass validation(Roles roles) {
        int[] nodes = roles.validationNodes();
        Inputs own = isLarge ? inputs : job.inputs(job.graph(), nodes);
        return new ValidationPass(
                job, own.context(Tape.forInference(job.workers(), pool)), isLarge ? roles.training() : 0, nodes);
    }

    @Override
    public Optional<Gradients> gradients(long seed, int epoch, int step) {
        return Optional.of(training.gradients(Noise.key(~seed, epoch + 1)));
    }

    @Override
    public Scores validate() {
        training.release();
        return validation == null ? Scores.NONE : validation.scores();
    }

    @Override
    public Context sample() {
        return inputs.context(Tape.forInference(job.workers(), pool).once());
    }
}
