package org.gnn4j.train.network;

import java.util.List;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.Matrix;

/**
 * What a network reads for some nodes: their neighbourhood and its rows of {@code X}. Several tapes can share them.
 *
 * @param hops the same rows of {@code M X}, {@code M² X} and so on, as far as they were computed beforehand
 */
public record Inputs(Network network, Neighbourhood around, Matrix features, List<? extends Matrix> hops) {
    /** The features come from the graph itself, of which the neighbourhood may see only a batch. */
    public Inputs(Network network, GraphView graph, Neighbourhood around) {
        this(network, around, network.encoding.encode(network.view(graph), around.nodes()), List.of());
    }

    public GraphContext context(Tape tape) {
        int[] nodes = around.nodes();
        return network.context(around, tape.constant(features, nodes))
                .knowing(hops.stream().map(hop -> tape.constant(hop, nodes)).toList());
    }
}
