package org.gnn4j.train.batch;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.graph.propagate.NeighbourSampler;
import org.gnn4j.kernel.Noise;
import org.gnn4j.model.Task;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.loop.Roles;

/** Each pass deals the training nodes into batches at random, and draws their neighbourhoods anew. */
final class SampledBatches implements Batches {

    private final Job job;
    private final GraphView view;
    private final int count;
    /** Null takes every edge. */
    private final int[] fanOuts;

    private final int[] training;

    private int[] order;
    private long orderSeed;

    SampledBatches(Job job, int count, int[] fanOuts) {
        this.job = job;
        this.view = job.network().view(job.graph());
        this.count = count;
        this.fanOuts = fanOuts;
        this.training = job.all().trainingNodes();
    }

    @Override
    public Choice training(long passSeed, int index) {
        int[] own = Arrays.copyOfRange(order(passSeed), (int) ((long) training.length * index / count), (int)
                (training.length * (index + 1L) / count));
        long seed = Noise.key(passSeed, index);
        // A loss that reads all nodes gets as many others again.
        IntStream others = IntStream.range(0, job.readsAllNodes() ? own.length : 0)
                .map(i -> Math.floorMod(Noise.key(~seed, i), view.nodeCount()))
                .filter(node -> job.task().role(node) != Task.Role.TRAINING)
                .distinct();
        Roles roles = job.roles(IntStream.concat(Arrays.stream(own), others).toArray());
        int[] targets = roles.lossNodes();
        return new Choice(
                roles,
                fanOuts == null
                        ? job.network().around(job.graph(), targets)
                        : NeighbourSampler.around(view, targets, fanOuts, seed));
    }

    private synchronized int[] order(long passSeed) {
        if (order == null || orderSeed != passSeed) {
            order = training.clone();
            orderSeed = passSeed;
            Numbering.shuffle(order, passSeed);
        }
        return order;
    }
}
