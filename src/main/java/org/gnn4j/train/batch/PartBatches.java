package org.gnn4j.train.batch;

import org.gnn4j.graph.propagate.NeighbourSampler;
import org.gnn4j.graph.propagate.Partition;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.loop.Roles;
import org.gnn4j.train.network.Network;

/** Each pass deals the parts of a {@link Partition} into batches at random, in the manner of Chiang and others' Cluster-GCN. */
final class PartBatches implements Batches {
    /** A part is often of one class, and a step must see several. More parts would lose more edges. */
    private static final int LEAST_PARTS_IN_BATCH = 16;

    private final Job job;
    private final Partition partition;
    private final int count;

    PartBatches(Job job, int count) {
        this.job = job;
        this.count = count;
        this.partition = Partition.of(
                job.graph(), Math.max(1, job.graph().nodeCount() / count / LEAST_PARTS_IN_BATCH), job.workers());
    }

    @Override
    public Choice training(long passSeed, int index) {
        int[] own = partition.batch(count, index, passSeed);
        Roles roles = job.roles(own);
        Network network = job.network();
        int hops = network.needsWholeGraph ? Integer.MAX_VALUE : network.architecture.hops();
        return new Choice(
                roles,
                NeighbourSampler.within(
                        network.view(job.graph()),
                        roles.lossNodes(),
                        own,
                        job.needsHalo() ? own.length : 0,
                        hops,
                        passSeed));
    }
}
