package org.gnn4j.train.network;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Overlay;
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

    /** Up to this many nodes, computing them all is as quick as reading some from kept layers. */
    private static final int FEW_NODES = 256;

    /** A node costs a layer about as much as this many ends of edges. */
    private static final int NODE_COST = 16;

    private static final long LARGE = 3_000_000;

    /** At a width of 64, a few bands of this height fit the caches. */
    public static final int BAND_ROWS = 4096;

    private static final String PHASE = "running the model on all nodes";

    private final Network network;
    /** Records the result for some leading rows. */
    private final BiFunction<GraphContext, Integer, Tensor> result;

    private final PerGraph<DenseMatrix> kept = new PerGraph<>();
    private final PerGraph<KeptLayers> keptLayers = new PerGraph<>();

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

    /** Whether a graph is past the size at which copying its edges, or going over all of them for one step, is slow. */
    public static boolean isLarge(Graph graph) {
        return size(graph) >= LARGE;
    }

    /** What a layer costs on a whole graph, in ends of edges. */
    public static long size(Graph graph) {
        return (long) NODE_COST * graph.nodeCount() + 2L * graph.edgeCount();
    }

    /** A row for each target. It goes layer by layer, and each layer's buffer serves again once the next has read it. */
    public DenseMatrix rows(GraphView graph, int[] targets, Workers workers) {
        return rows(graph, targets, List.of(), workers);
    }

    /** The same, given some of the whole graph's {@link Inputs#hops}. */
    public DenseMatrix rows(GraphView graph, int[] targets, List<DenseMatrix> hops, Workers workers) {
        if (!(graph instanceof Graph whole && isLarge(whole))) {
            return run(network.around(graph, targets), targets.length, workers);
        }
        Optional<Neighbourhood> near = targets.length > whole.nodeCount() / WIDE
                ? Optional.empty()
                : network.within(whole, targets, 2L * whole.edgeCount() / WIDE / WIDE);
        if (near.isPresent()) {
            return run(near.get(), targets.length, workers);
        }
        int[] rowOf = new int[whole.nodeCount()];
        for (int row = 0; row < targets.length; row++) {
            rowOf[targets[row]] = row + 1;
        }
        Tensor all = recordInPlace(whole, hops, workers);
        DenseMatrix chosen = DenseMatrix.zeros(targets.length, all.columns());
        inBands(
                all,
                workers,
                (band, first) -> workers.forRows(band.rows(), 2 * band.rowCost(), (from, to) -> {
                    for (int row = from; row < to; row++) {
                        if (rowOf[first + row] > 0) {
                            chosen.setRow(rowOf[first + row] - 1, band.values(), band.offset(row));
                        }
                    }
                }));
        return chosen;
    }

    /** Hands over all nodes' rows in their order, a band at a time with its first node. A band lasts until the consumer returns. */
    public void inBands(Graph graph, Workers workers, ObjIntConsumer<DenseMatrix> consumer) {
        if (!isLarge(graph)) {
            consumer.accept(rows(graph, graph.nodes(), workers), 0);
            return;
        }
        inBands(recordInPlace(graph, List.of(), workers), workers, consumer);
    }

    private static void inBands(Tensor all, Workers workers, ObjIntConsumer<DenseMatrix> consumer) {
        workers.tell(PHASE, Double.NaN);
        all.tape().forwardInBands(all, BAND_ROWS, (band, first) -> {
            consumer.accept(band, first);
            workers.tell(PHASE, (double) (first + band.rows()) / all.rows());
        });
    }

    private Tensor recordInPlace(Graph graph, List<DenseMatrix> hops, Workers workers) {
        return result.apply(inPlace(graph, hops, workers), graph.nodeCount());
    }

    private GraphContext inPlace(Graph graph, List<DenseMatrix> hops, Workers workers) {
        Neighbourhood all = Neighbourhood.inPlace(network.view(graph));
        Inputs inputs = new Inputs(network, all, network.encoding.encode(all.graph(), all.nodes()), hops);
        return inputs.context(tape(all, workers));
    }

    private Tape tape(Neighbourhood around, Workers workers) {
        return Tape.forInference(workers, new MatrixPool(around.size(), network.widestLayer()))
                .once();
    }

    /**
     * As {@link #rows}, for a caller who may ask again: where the targets depend on much of a graph, it keeps all rows,
     * or under an overlay the {@link KeptLayers}.
     *
     * @param workers null to use the calling thread for small work, and all cores for large
     */
    public DenseMatrix lookUp(GraphView graph, int[] targets, Workers workers) {
        Optional<Neighbourhood> near = network.within(graph, targets, FEW_EDGES);
        if (graph instanceof Overlay overlay
                && isWide(overlay, targets, near)
                && KeptLayers.suit(network, overlay, targets)) {
            KeptLayers layers = keptLayers.get(
                    overlay.base(),
                    () -> on(workers, threads -> KeptLayers.of(network, inPlace(overlay.base(), List.of(), threads))));
            if (!layers.isEmpty()) {
                Neighbourhood around = layers.around(network.view(overlay), targets);
                return on(
                        workers == null && around.inner() <= FEW_NODES ? Workers.serial() : workers,
                        threads -> result.apply(
                                        layers.context(network, overlay, around, tape(around, threads)), targets.length)
                                .compute());
            }
        }
        if (near.isPresent()) {
            return run(near.get(), targets.length, workers == null ? Workers.serial() : workers);
        }
        return on(
                workers,
                threads -> graph instanceof Graph whole
                        ? lookUpLarge(whole, targets, threads)
                        : rows(graph, targets, threads));
    }

    /** Runs on these workers, or on all cores if they are null. */
    private static <T> T on(Workers workers, Function<Workers, T> work) {
        try (Workers own = workers == null ? allCores() : null) {
            return work.apply(own == null ? workers : own);
        }
    }

    /** Whether the targets depend on so much of the graph that one run on all of it soon pays. */
    private boolean isWide(Overlay overlay, int[] targets, Optional<Neighbourhood> near) {
        return near.isPresent()
                ? near.get().size() > Math.max(FEW_NODES, overlay.nodeCount() / WIDE)
                : Neighbourhood.exceeds(
                        overlay,
                        targets,
                        network.architecture.hops(),
                        2L * overlay.base().edgeCount() / WIDE);
    }

    private DenseMatrix lookUpLarge(Graph graph, int[] targets, Workers workers) {
        Optional<Neighbourhood> near = network.within(graph, targets, 2L * graph.edgeCount() / WIDE);
        return near.isPresent()
                ? run(near.get(), targets.length, workers)
                : kept.get(graph, () -> rows(graph, graph.nodes(), workers)).copyRows(targets);
    }

    private DenseMatrix run(Neighbourhood around, int rows, Workers workers) {
        return result.apply(new Inputs(network, around.graph(), around).context(tape(around, workers)), rows)
                .compute();
    }
}
