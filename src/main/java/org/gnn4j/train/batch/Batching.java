package org.gnn4j.train.batch;

import org.gnn4j.model.SelfSupervised;
import org.gnn4j.model.TrainingSettings.Augmentation;
import org.gnn4j.train.loop.EpochRunner;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.loop.WholeGraphRunner;
import org.gnn4j.train.network.Inference;
import org.gnn4j.train.network.Network;

/** How a run that is not on the whole graph is cut into batches. */
public enum Batching {
    /** Rows of blocks that are computed once, for a model that reads nothing else of the edges. */
    ROWS,
    /** Some training nodes, and a sample of their neighbours. */
    SAMPLES,
    /** Parts of the graph with all the edges inside them, for deep models and for encoders. */
    PARTS;

    /** By a model's hops, how many neighbours are kept at each. Deeper, a sample would be too thin or too large. */
    private static final int[][] FAN_OUTS = {{}, {25}, {15, 10}, {10, 5, 4}, {8, 4, 3, 2}};

    /** Blocks are dense, so a wider {@code X} or a larger graph is sampled. */
    private static final int WIDEST_BLOCK = 512;

    private static final long MOST_BLOCK_FLOATS = 1L << 30;

    // The sizes that bring a large graph to its answer soonest: many small steps, but parts that keep enough edges.
    private static final int ROWS_IN_BATCH = 512, TARGETS_IN_SAMPLE = 256;
    private static final int USUAL_PART_BATCHES = 32, LEAST_PART_NODES = 1000, MOST_PART_NODES = 100_000;

    /** An epoch may end before a pass over the training nodes does, so that validation and checkpoints come often on any graph. */
    private static final int USUAL_STEPS = 12, MOST_STEPS = 100;

    /** A step costs about twice this for each node of its batch, where a prediction costs {@link Inference#size} for each hop. */
    private static final int SAMPLED_NODE_COST = 20;

    public static Batching of(Job job) {
        Network network = job.network();
        int hops = network.architecture.hops(), width = network.encoding.width();
        if (network.needsWholeGraph || network.architecture instanceof SelfSupervised) {
            return PARTS;
        }
        if (network.readsOnlyHops
                && network.architecture.training().augmentation().equals(Augmentation.NONE)
                && width <= WIDEST_BLOCK
                && (long) hops * width * job.graph().nodeCount() <= MOST_BLOCK_FLOATS) {
            return ROWS;
        }
        return hops < FAN_OUTS.length ? SAMPLES : PARTS;
    }

    /** Null where a sample could reach all nodes anyway: it would save little, and so takes every edge. */
    private int[] fanOuts(Job job, int count) {
        return share(job, count) < 1 ? usualFanOuts(job) : null;
    }

    private int[] usualFanOuts(Job job) {
        return FAN_OUTS[this == SAMPLES ? job.network().architecture.hops() : 0];
    }

    /** The number of batches that suits a large graph. */
    public int usualCount(Job job) {
        int count = this == PARTS
                ? Math.max(USUAL_PART_BATCHES, job.graph().nodeCount() / MOST_PART_NODES)
                : job.all().training() / (this == ROWS ? ROWS_IN_BATCH : TARGETS_IN_SAMPLE);
        return Math.max(2, Math.min(count, mostCount(job)));
    }

    /** With more, a batch would keep too few edges or labels. */
    public int mostCount(Job job) {
        return this == PARTS
                ? job.graph().nodeCount() / LEAST_PART_NODES
                : Math.max(2, job.all().training() / 16);
    }

    /** The most nodes that one of this many batches holds, as a share of the graph's. */
    public double share(Job job, int count) {
        if (this == PARTS) {
            return (job.needsHalo() ? 2.0 : 1.0) / count;
        }
        double level = Math.ceil((double) job.all().training() / count) * (job.readsAllNodes() ? 2 : 1), nodes = level;
        for (int fanOut : usualFanOuts(job)) {
            level *= fanOut;
            nodes += level;
        }
        return Math.min(1, nodes / job.graph().nodeCount());
    }

    /** The steps of an epoch: on a large graph, enough that they cost about twice the validation after them. */
    public static int steps(Job job, int count) {

        if (count == 1 || of(job) != SAMPLES || !Inference.isLarge(job.graph())) {
            return Math.min(count, USUAL_STEPS);
        }
        double step =
                SAMPLED_NODE_COST * SAMPLES.share(job, count) * job.graph().nodeCount();
        return (int) Math.max(
                Math.min(count, USUAL_STEPS),
                Math.min(MOST_STEPS, job.network().architecture.hops() * Inference.size(job.graph()) / step));
    }

    /** What a step counts for against the patience. Parts hold far more training nodes than the other batches do. */
    public int stepWorth() {
        return this == PARTS ? 3 : 1;
    }

    /** The runner for this many batches, of which 1 is the whole graph. */
    public static EpochRunner runner(Job job, int count) {
        if (count == 1) {
            return new WholeGraphRunner(job);
        }
        Batching kind = of(job);
        Features features = new Features(job, kind == ROWS);
        return new BatchRunner(
                job,
                features,
                kind == PARTS ? new PartBatches(job, count) : new SampledBatches(job, count, kind.fanOuts(job, count)),
                count);
    }
}
