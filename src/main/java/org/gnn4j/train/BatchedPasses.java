package org.gnn4j.train;

import java.util.List;
import java.util.function.UnaryOperator;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.propagate.Partition;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.MatrixPool;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Context;

/**
 * Passes over a graph that is too large for one, in the manner of Chiang and others' Cluster-GCN. Each epoch deals the
 * parts of a {@link Partition} into batches anew, and adds up the batches' gradients. An edge that leaves a batch and its
 * halo sits out that epoch.
 */
final class BatchedPasses implements Passes {
    /** With more parts a batch is more like the graph; with fewer, it loses fewer edges. */
    private static final int LEAST_PARTS_IN_BATCH = 2;

    private final Workers workers;
    private final Network network;
    private final Task task;
    private final Graph graph;
    private final Partition partition;
    private final int batches;
    private final MatrixPool pool = new MatrixPool();

    BatchedPasses(Workers workers, Network network, Task task, Graph graph, int batches) {
        this.workers = workers;
        this.network = network;
        this.task = task;
        this.graph = graph;
        this.partition = Partition.of(graph, Math.max(1, graph.nodeCount() / batches / LEAST_PARTS_IN_BATCH));
        this.batches = batches;
    }

    @Override
    public Gradients gradients(long seed) {
        Gradients sum = null;
        for (GraphView batch : partition.batches(batches, task.needsHalo(), ~seed)) {
            Roles roles = task.roles(batch.nodes());
            if (roles.lossRows() > 0) {
                Context context = context(Tape.forTraining(workers, pool), batch, roles.lossNodes());
                Lesson lesson = new Lesson(task, context, roles);
                Gradients part = lesson.gradients(seed);
                sum = sum == null ? part.copy() : sum.plus(workers, part);
                lesson.release();
            }
        }
        return sum;
    }

    @Override
    public Validation.Score validate() {
        Validation.Score score = new Validation.Score();
        if (task.roles(graph.nodes()).validation() == 0) {
            return score;
        }
        for (GraphView batch : steadyBatches()) {
            int[] nodes = task.roles(batch.nodes()).validationNodes();
            if (nodes.length > 0) {
                task.validation(context(Tape.forInference(workers, pool), batch, nodes), 0, nodes)
                        .addTo(score);
            }
        }
        return score;
    }

    @Override
    public Context sample() {
        GraphView batch = steadyBatches().get(0);
        return context(Tape.forInference(workers, pool), batch, batch.nodes());
    }

    @Override
    public DenseMatrix infer(int[] nodes, UnaryOperator<Tensor> last) {
        // The heap has room for the batches' buffers or for the whole graph's, but perhaps not for both.
        pool.clear();
        return network.infer(workers, graph, nodes, last);
    }

    /** The same in each epoch, so that their scores compare. */
    private List<GraphView> steadyBatches() {
        return partition.batches(batches, task.needsHalo(), 0);
    }

    private Context context(Tape tape, GraphView batch, int[] targets) {
        return new Scene(network, graph, network.around(batch, targets)).context(tape.once());
    }
}
