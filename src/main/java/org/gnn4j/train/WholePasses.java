package org.gnn4j.train;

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

/** Passes over the whole graph. They are recorded once and replayed, so a steady epoch allocates next to nothing. */
final class WholePasses implements Passes {
    /** From this many nodes and ends of edges on, memory counts for more than rows that could be left out. */
    private static final long LARGE = 4_000_000;

    /** At a width of 64, this many nodes fill 16 MB: about what a last-level cache keeps. */
    private static final int PART_NODES = 1 << 16;

    private final Workers workers;
    private final MatrixPool pool;
    private final Network network;
    private final Graph graph;
    private final boolean isLarge;
    private final Scene scene;
    private final Lesson lesson;

    /** Null without validation nodes. */
    private final Validation validation;

    WholePasses(Workers workers, Network network, Task task, Graph graph) {
        this.workers = workers;
        this.network = network;
        this.graph = graph;
        this.isLarge = sharesScene(network, graph);
        this.pool = isLarge ? new MatrixPool(graph.nodeCount(), network.widestLayer()) : new MatrixPool();
        GraphView view = isLarge ? Partition.of(graph, PART_NODES).whole() : graph;
        Roles roles = task.roles(view.nodes());
        this.scene = new Scene(
                network,
                graph,
                isLarge ? network.whole(view, roles.readNodes()) : network.around(view, roles.lossNodes()));
        this.lesson = new Lesson(task, scene.context(Tape.forTraining(workers, pool)), roles);
        this.validation = roles.validation() == 0 ? null : validation(task, roles);
        if (isLarge && validation != null) {
            // What validation computes once takes wider buffers than any epoch needs.
            validation.computeConstants();
            pool.clear();
        }
    }

    /** A large graph is set up once, in an order that suits the cache. A small one is cut down for each use. */
    static boolean sharesScene(Network network, Graph graph) {
        return network.architecture.hops() > 0 && graph.nodeCount() + 2L * graph.edgeCount() >= LARGE;
    }

    private Validation validation(Task task, Roles roles) {
        int[] nodes = roles.validationNodes();
        Scene own = isLarge ? scene : new Scene(network, graph, network.around(graph, nodes));
        return task.validation(own.context(Tape.forInference(workers, pool)), isLarge ? roles.training() : 0, nodes);
    }

    @Override
    public Gradients gradients(long seed) {
        return lesson.gradients(seed);
    }

    @Override
    public Validation.Score validate() {
        lesson.release();
        Validation.Score score = new Validation.Score();
        if (validation != null) {
            validation.addTo(score);
        }
        return score;
    }

    @Override
    public Context sample() {
        return scene.context(onePass());
    }

    private Tape onePass() {
        return Tape.forInference(workers, pool).once();
    }

    @Override
    public DenseMatrix infer(int[] nodes, UnaryOperator<Tensor> last) {
        if (!isLarge) {
            Context context = new Scene(network, graph, network.around(graph, nodes)).context(onePass());
            return network.compute(workers, last.apply(network.forward(context, nodes.length)));
        }
        DenseMatrix all = network.compute(workers, last.apply(network.forward(sample(), graph.nodeCount())));
        DenseMatrix chosen = pool.take(nodes.length, all.columns());
        chosen.clear();
        int[] order = scene.around.nodes(), rowOf = new int[order.length];
        for (int row = 0; row < order.length; row++) {
            rowOf[order[row]] = row;
        }
        for (int i = 0; i < nodes.length; i++) {
            chosen.setRow(i, all.values(), all.offset(rowOf[nodes[i]]));
        }
        return chosen;
    }
}
