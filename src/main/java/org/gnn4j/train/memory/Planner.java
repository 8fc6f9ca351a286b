package org.gnn4j.train.memory;

import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.train.batch.BatchRunner;
import org.gnn4j.train.batch.Batching;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.network.Inference;
import org.gnn4j.train.network.Network;

/** Estimates a run's memory before it starts, and chooses its batches: by time on a large graph, and in any case enough to fit. */
public final class Planner {
    /** The JVM's own objects, and the threads' scratch space. */
    private static final long BASE_BYTES = 20 << 20;

    /** The split, the labels, and the orders and numberings of all nodes. */
    private static final int BYTES_PER_NODE = 40;

    /** The weights, Adam's two moments and the best weights so far. */
    private static final int COPIES_OF_WEIGHTS = 4;

    /** A checkpoint holds those as matrices, as tensors and as bytes. */
    private static final int COPIES_IN_SAVING = 3;

    /** A collector cannot move large arrays, so the gaps between them go to waste. */
    private static final double ROOM = 1.2;

    /** What the buffers of batches have to spare. */
    private static final double SPARE = 1.25;

    /** Those that are built ahead, and about as much again for validation. */
    private static final int BATCH_INPUTS = 2 * BatchRunner.MOST_AHEAD;

    /** More batches are not worth a smaller saving than this. */
    private static final double NEAR = 1.02;

    private final Graph graph;
    private final DryRun dryRun;
    private final String model;
    private final int mostNodes;
    private final int leastBatches;
    private final int mostBatches;
    private final int usualBatches;
    private final Job job;
    private final Batching batching;
    private final boolean learns;
    private final double resident;
    private final double whole;
    private final double prediction;
    private Footprint batch;

    public Planner(Job job, boolean savesCheckpoints) {
        Network network = job.network();
        this.graph = job.graph();
        this.model = network.architecture.name();
        this.mostNodes =
                network.architecture instanceof SelfSupervised encoder ? encoder.mostNodes() : Integer.MAX_VALUE;
        this.leastBatches = 1 + (graph.nodeCount() - 1) / mostNodes;
        this.job = job;
        this.batching = Batching.of(job);
        this.mostBatches = Math.max(leastBatches, network.needsWholeGraph ? 1 : batching.mostCount(job));
        this.usualBatches = Math.max(
                leastBatches, Inference.isLarge(graph) && !network.needsWholeGraph ? batching.usualCount(job) : 1);
        this.learns = !(network.architecture instanceof SelfSupervised encoder) || encoder.learns();
        this.dryRun = new DryRun(job);
        this.whole = dryRun.wholeGraph().bytes(1);
        this.prediction = dryRun.prediction().bytes(1);
        double weights = 0;
        for (DenseMatrix weight : network.weights.values()) {
            weights += Float.BYTES * Footprint.inRegions(weight.values().length);
        }
        this.resident = BASE_BYTES
                + graph.bytes()
                + (double) BYTES_PER_NODE * graph.nodeCount()
                + COPIES_OF_WEIGHTS * (savesCheckpoints ? 1 + COPIES_IN_SAVING : 1) * weights;
    }

    /**
     * The number of batches for a heap of this size.
     *
     * @param asked the number of batches, or 0 to choose it
     * @throws IllegalArgumentException if it does not fit
     */
    public int batches(long heap, int asked) {
        if (asked > Math.max(1, graph.nodeCount() / 2)) {
            throw new IllegalArgumentException(
                    "asked for " + asked + " batches of " + graph.nodeCount() + " nodes; each needs at least two");
        }
        if (asked > 0 && asked < leastBatches) {
            throw new IllegalArgumentException(
                    model + " takes at most " + mostNodes + " nodes at once, but the graph has " + graph.nodeCount()
                            + "; ask for at least " + leastBatches + " batches, or leave their number open");
        }
        int batches = !learns ? 1 : asked > 0 ? asked : fewestBatches(heap);
        if (Double.isInfinite(peak(batches))) {
            throw new IllegalArgumentException("a layer for " + graph.nodeCount()
                    + " nodes is past the 2.1 billion floats that one array holds; use narrower layers");
        }
        if (peak(batches) > heap) {
            long needed = (long) (ROOM * peak(batches));
            throw new IllegalArgumentException("training needs a heap of " + size(needed)
                    + (batches > 1 ? " even in " + batches + " batches" : "") + ", but has " + size(heap)
                    + "; allow more with java -Xmx" + (needed >> 20) + "m, or use narrower layers");
        }
        return batches;
    }

    /** The fewest that leave room; failing that, the fewest that come near the least memory of any. */
    private int fewestBatches(long heap) {
        int batches = usualBatches;
        if (ROOM * peak(batches) <= heap) {
            return batches;
        }
        double least = peak(mostBatches), room = (double) heap;
        double goal = Math.max(room / ROOM, least <= room ? Math.min(NEAR * least, room) : NEAR * least);
        while (batches < mostBatches && peak(batches) > goal) {
            batches++;
        }
        return batches;
    }

    /** The bytes that a run in this many batches takes at most. */
    public double peak(int batches) {
        if (batches > 1 && batch == null) {
            batch = dryRun.batch();
        }
        return resident + (batches == 1 ? Math.max(prediction, whole) : inBatches(batches));
    }

    private double inBatches(int batches) {
        double share = batching.share(job, batches), x = dryRun.featureBytes();
        // Each hop but the last is whole.
        double block = (double) Float.BYTES
                * DenseMatrix.zeros(0, job.network().encoding.width()).stride()
                * graph.nodeCount();
        int hops = batching == Batching.ROWS ? job.network().architecture.hops() : 0;
        double kept = Math.max(0, hops - 1) * block;
        double step = SPARE * batch.bytes(share) + SPARE * BATCH_INPUTS * share * (x > 0 ? x : block);
        // A small graph is validated whole, beside the batches.
        return kept + x + (Inference.isLarge(graph) ? Math.max(prediction - x, step) : prediction + step);
    }

    public static String size(long bytes) {
        long megabytes = bytes >> 20, tenths = (megabytes * 10) >> 10;
        return megabytes < 1024 ? megabytes + " MB" : (tenths / 10) + "." + (tenths % 10) + " GB";
    }
}
