package org.gnn4j.train;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;

/** Some nodes of a graph, chosen by id, and the cheapest way to a model's output for them. */
final class Selection {
    /** A neighbourhood with more than one in this many of the graph's edges costs much of what the graph does. */
    private static final int WIDE = 8;

    /** Up to this many edges, the work is over before another thread has started. */
    private static final int FEW_EDGES = 8192;

    final GraphView graph;
    private final List<String> ids;
    private final int[] nodes;

    Selection(GraphView graph, Collection<String> chosen) {
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("no node was chosen; give at least one id");
        }
        this.graph = graph;
        this.ids = List.copyOf(new LinkedHashSet<>(chosen));
        this.nodes = new int[ids.size()];
        Arrays.setAll(nodes, i -> graph.indexOf(ids.get(i)));
    }

    /** The chosen nodes alone, in the order of the output's rows. */
    Graph asGraph() {
        return Graph.builder(nodes.length).ids(ids).build();
    }

    /**
     * Runs the network, and then a last step that is always the same for this network.
     *
     * @param workers null to use the calling thread for small work, and all cores for large
     */
    DenseMatrix infer(Network network, UnaryOperator<Tensor> last, Workers workers) {
        Optional<Neighbourhood> near = network.within(graph, nodes, FEW_EDGES);
        if (near.isPresent()) {
            return network.infer(workers == null ? Workers.serial() : workers, near.get(), nodes.length, last);
        }
        if (workers != null) {
            return inferLarge(network, last, workers);
        }
        try (Workers all = Network.allCores()) {
            return inferLarge(network, last, all);
        }
    }

    private DenseMatrix inferLarge(Network network, UnaryOperator<Tensor> last, Workers workers) {
        if (!(graph instanceof Graph whole)) {
            return network.infer(workers, graph, nodes, last);
        }
        Optional<Neighbourhood> near = network.within(graph, nodes, 2L * whole.edgeCount() / WIDE);
        if (near.isPresent()) {
            return network.infer(workers, near.get(), nodes.length, last);
        }
        DenseMatrix all = network.outputs.get(whole, () -> network.infer(workers, whole, whole.nodes(), last));
        DenseMatrix rows = DenseMatrix.zeros(nodes.length, all.columns());
        for (int i = 0; i < nodes.length; i++) {
            rows.setRow(i, all.values(), all.offset(nodes[i]));
        }
        return rows;
    }
}
