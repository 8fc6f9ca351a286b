package org.gnn4j.train.network;

import java.util.Optional;
import java.util.function.BiFunction;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.inspect.PerGraph;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.matrix.pool.MatrixPool;

/** Runs a network for one kind of result, on as little of the graph as will do. Thread-safe. */
public final class Inference {
    /** A neighbourhood with more than one in this many of the graph's edges costs much of what the graph does. */
    private static final int WIDE = 8;

    /** Up to this many edges, the work is over before another thread has started. */
    private static final int FEW_EDGES = 8192;

    private final Network network;
    /** Records the result for some leading rows. */
    private final BiFunction<GraphContext, Integer, Tensor> result;

    private final PerGraph<DenseMatrix> kept = new PerGraph<>();

    private Inference(Network network, BiFunction<GraphContext, Integer, Tensor> result) {
        this.network = network;
        this.result = result;
    }

    public static Inference ofOutputs(Network network) {
        return new Inference(network, network::outputs);
    }

    public static Inference ofPredictions(Network network) {
        return new Inference(network, (context, rows) -> network.head.predictions(network.outputs(context, rows)));
    }

    /** The hidden layer or, if the model marks none, its outputs. */
    public static Inference ofVectors(Network network) {
        return new Inference(network, (context, rows) -> {
            Tensor outputs = network.architecture.forward(context);
            return context.hiddenLayer().orElse(outputs).firstRows(rows);
        });
    }

    public static Workers allCores() {
        return Workers.of(Runtime.getRuntime().availableProcessors());
    }

    /** A row for each target. It goes layer by layer, and each layer's buffer serves again once the next has read it. */
    public DenseMatrix rows(GraphView graph, int[] targets, Workers workers) {
        return run(network.around(graph, targets), targets.length, workers);
    }

    /**
     * As {@link #rows}, for a caller who may ask again: where the targets depend on much of a graph, it keeps all rows.
     *
     * @param workers null to use the calling thread for small work, and all cores for large
     */
    public DenseMatrix lookUp(GraphView graph, int[] targets, Workers workers) {
        Optional<Neighbourhood> near = network.within(graph, targets, FEW_EDGES);
        if (near.isPresent()) {
            return run(near.get(), targets.length, workers == null ? Workers.serial() : workers);
        }
        try (Workers own = workers == null ? allCores() : null) {
            Workers threads = own == null ? workers : own;
            return graph instanceof Graph whole ? lookUpLarge(whole, targets, threads) : rows(graph, targets, threads);
        }
    }

    private DenseMatrix lookUpLarge(Graph graph, int[] targets, Workers workers) {
        Optional<Neighbourhood> near = network.within(graph, targets, 2L * graph.edgeCount() / WIDE);
        return near.isPresent()
                ? run(near.get(), targets.length, workers)
                : kept.get(graph, () -> rows(graph, graph.nodes(), workers)).copyRows(targets);
    }

    private DenseMatrix run(Neighbourhood around, int rows, Workers workers) {
        Tape tape = Tape.forInference(workers, new MatrixPool(around.size(), network.widestLayer()))
                .once();
        return result.apply(new Inputs(network, around.graph(), around).context(tape), rows)
                .compute();
    }
}
