package org.gnn4j.train;

import java.util.Optional;
import org.gnn4j.autodiff.RowSource;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Neighbourhood;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.model.Context;

/** Some nodes of a graph, set up for a network: their neighbourhood and their {@code X}. Its tapes share both. */
final class Scene {
    final Neighbourhood around;
    private final Network network;

    /** One of the two is null. */
    private final Matrix stored;

    private final RowSource source;

    /** The features come from the graph itself, of which the neighbourhood may see only a batch. */
    Scene(Network network, GraphView graph, Neighbourhood around) {
        GraphView read = network.view(graph);
        this.around = around;
        this.network = network;
        this.source = network.encoding.uncopied(graph, around.nodes()).orElse(null);
        this.stored = source == null ? network.encoding.encode(read, around.nodes()) : null;
    }

    Context context(Tape tape) {
        Tensor x = stored == null ? tape.constant(source, around.nodes()) : tape.constant(stored, around.nodes());
        return network.context(around, x);
    }

    /** The copy of {@code X}, unless its rows are read from the graph as they are needed. */
    Optional<Matrix> storedFeatures() {
        return Optional.ofNullable(stored);
    }
}
