package org.gnn4j.train.network;

import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.Matrix;

/** What a network reads for some nodes: their neighbourhood and its rows of {@code X}. Several tapes can share them. */
public record Inputs(Network network, Neighbourhood around, Matrix features) {
    /** The features come from the graph itself, of which the neighbourhood may see only a batch. */
    public Inputs(Network network, GraphView graph, Neighbourhood around) {
        this(network, around, network.encoding.encode(network.view(graph), around.nodes()));
    }

    public GraphContext context(Tape tape) {
        return network.context(around, tape.constant(features, around.nodes()));
    }
}
