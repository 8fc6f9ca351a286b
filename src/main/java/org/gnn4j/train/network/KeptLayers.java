package org.gnn4j.train.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.Operation;
import org.gnn4j.autodiff.Step;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Neighbours;
import org.gnn4j.graph.Overlay;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;

/**
 * What each of a network's propagations reads on a whole graph. An overlay changes those rows only near the nodes that
 * it touches, so a prediction there computes the near rows and reads the others from here.
 *
 * <p>With all touched nodes within one edge of the targets, propagation {@code k} of {@code n}, counted from 0, reads rows
 * up to {@code n - k} edges away, and those past {@code k + 1} are unchanged. So no row past {@code (n + 1) / 2} is computed.
 */
final class KeptLayers {
    /** Half of a deeper model's reach is still most of a graph. */
    private static final int MOST_HOPS = 4;

    private static final long MOST_FLOATS = 1 << 26;

    /** Empty if the network cannot use them, or they are too large. */
    private final List<DenseMatrix> layers;

    private KeptLayers(List<DenseMatrix> layers) {
        this.layers = layers;
    }

    /** Whether kept layers could serve these targets. Weights on a graph that had none change how all its edges are read. */
    static boolean suit(Network network, Overlay overlay, int[] targets) {
        if (network.needsWholeGraph
                || network.architecture.hops() > MOST_HOPS
                || overlay.isWeighted() != overlay.base().isWeighted()) {
            return false;
        }
        Set<Integer> chosen = Arrays.stream(targets).boxed().collect(Collectors.toSet());
        return Arrays.stream(overlay.touchedNodes()).allMatch(node -> {
            Neighbours edges = overlay.neighbours(node);
            return chosen.contains(node)
                    || IntStream.range(0, edges.count()).map(edges::node).anyMatch(chosen::contains);
        });
    }

    /** Runs the network in a context on all nodes in their own order. */
    static KeptLayers of(Network network, GraphContext whole) {
        List<Tensor> read = new ArrayList<>();
        network.architecture.forward(whole.propagating((operator, x) -> {
            read.add(x);
            return x.propagate(operator);
        }));
        int nodes = whole.features().rows();
        if (whole.readsRawEdges()
                || read.size() > MOST_HOPS
                || read.stream().anyMatch(x -> x.rows() != nodes)
                || nodes * read.stream().mapToLong(Tensor::columns).sum() > MOST_FLOATS) {
            return new KeptLayers(List.of());
        }
        whole.tape().forward(0, read.toArray(Tensor[]::new));
        // Copies, since the tape's buffers may be wider.
        return new KeptLayers(read.stream().map(x -> x.value().copy()).toList());
    }

    boolean isEmpty() {
        return layers.isEmpty();
    }

    /** The rows to compute, and around them those to read. */
    Neighbourhood around(GraphView view, int[] targets) {
        return Neighbourhood.around(view, targets, (layers.size() + 1) / 2 + 1);
    }

    /** A context whose tensors have the inner rows alone. Each propagation gets the other rows just before it reads them. */
    GraphContext context(Network network, Overlay overlay, Neighbourhood around, Tape tape) {
        int[] nodes = around.nodes(), inner = Arrays.copyOf(nodes, around.inner());
        Set<Integer> touched = Arrays.stream(overlay.touchedNodes()).boxed().collect(Collectors.toSet());
        int leading = 1
                + IntStream.range(0, inner.length)
                        .filter(row -> touched.contains(inner[row]))
                        .max()
                        .orElse(0);
        Iterator<Completion> next = IntStream.range(0, layers.size())
                .mapToObj(k -> new Completion(layers.get(k), nodes, k == 0 ? leading : inner.length))
                .iterator();
        return network.context(around, tape.constant(network.encoding.encode(around.graph(), inner), inner))
                .propagating((operator, x) -> tape.apply(next.next(), nodes.length, x.columns(), x)
                        .propagate(operator)
                        .firstRows(inner.length));
    }

    /** The first rows of its input, and then the kept rows of the other nodes. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Completion(DenseMatrix kept, int[] nodes, int computed) implements Operation {
        @Override
        public void forward(Step step) {
            DenseMatrix x = step.input(0), out = step.output();
            for (int row = 0; row < out.rows(); row++) {
                (row < computed ? x : kept).copyRow(row < computed ? row : nodes[row], out.values(), out.offset(row));
            }
        }

        @Override
        public void backward(Step step) {
            throw new IllegalStateException("kept layers are for inference");
        }

        @Override
        public int rowsNeeded(int input, int outputRows) {
            return Math.min(outputRows, computed);
        }
    }
}
