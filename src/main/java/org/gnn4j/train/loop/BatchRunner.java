package org.gnn4j.train.loop;

import java.util.List;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.propagate.Partition;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.pool.MatrixPool;
import org.gnn4j.model.Context;
import org.gnn4j.train.network.Inference;

/**
 * Epochs on a graph that is too large for one pass, in the manner of Chiang and others' Cluster-GCN. Each deals the parts
 * of a {@link Partition} into batches anew, and adds up the batches' gradients. An edge that leaves a batch and its halo
 * sits out that epoch.
 */
public final class BatchRunner implements EpochRunner {
    /** With more parts a batch is more like the graph; with fewer, it loses fewer edges. */
    private static final int LEAST_PARTS_IN_BATCH = 2;

    private final Job job;
    private final Partition partition;
    private final int batches;
    private final int validationCount;
    private final MatrixPool pool = new MatrixPool();

    public BatchRunner(Job job, int batches) {
        this.job = job;
        this.partition =
                Partition.of(job.graph(), Math.max(1, job.graph().nodeCount() / batches / LEAST_PARTS_IN_BATCH));
        this.batches = batches;
        this.validationCount = job.roles(job.graph().nodes()).validation();
    }

    @Override
    public Gradients gradients(long epochSeed, int step) {
        Gradients sum = null;
        for (GraphView batch : partition.batches(batches, job.needsHalo(), ~epochSeed)) {
            Roles roles = job.roles(batch.nodes());
            if (roles.lossRows() > 0) {
                Tape tape = Tape.forTraining(job.workers(), pool).once();
                TrainingPass pass = new TrainingPass(
                        job, job.inputs(batch, roles.lossNodes()).context(tape), roles);
                Gradients part = pass.gradients(epochSeed);
                sum = sum == null ? part.copy() : sum.plus(job.workers(), part);
                pass.release();
            }
        }
        return sum;
    }

    @Override
    public Scores validate() {
        if (validationCount == 0) {
            return Scores.NONE;
        }
        int[] all = new int[validationCount];
        DenseMatrix outputs = null;
        int at = 0;
        for (GraphView batch : steadyBatches()) {
            int[] nodes = job.roles(batch.nodes()).validationNodes();
            if (nodes.length > 0) {
                Tensor part = job.network().outputs(context(batch, nodes), nodes.length);
                outputs = outputs == null ? DenseMatrix.zeros(all.length, part.columns()) : outputs;
                Elementwise.copy(job.workers(), part.compute(), outputs.rowRange(at, at + nodes.length));
                part.tape().release();
                System.arraycopy(nodes, 0, all, at, nodes.length);
                at += nodes.length;
            }
        }
        return new ValidationPass(job, Tape.forInference(job.workers()).constant(outputs), all).scores();
    }

    @Override
    public Context sample() {
        GraphView batch = steadyBatches().get(0);
        return context(batch, batch.nodes());
    }

    @Override
    public DenseMatrix outputs(int[] nodes) {
        // The heap has room for the batches' buffers or for the whole graph's, but perhaps not for both.
        pool.clear();
        return Inference.ofOutputs(job.network()).rows(job.graph(), nodes, job.workers());
    }

    /** The same in each epoch, so that their scores compare. */
    private List<GraphView> steadyBatches() {
        return partition.batches(batches, job.needsHalo(), 0);
    }

    private Context context(GraphView batch, int[] targets) {
        return job.inputs(batch, targets)
                .context(Tape.forInference(job.workers(), pool).once());
    }
}
