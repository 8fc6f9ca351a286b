package org.gnn4j.train;

import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.model.Context;

/** Some nodes of a graph, set up for a network: their neighbourhood and their {@code X}. Its tapes share both. */
final class Scene {
    final Neighbourhood around;
    private final Network network;

    final Matrix features;

    /** The features come from the graph itself, of which the neighbourhood may see only a batch. */
    Scene(Network network, GraphView graph, Neighbourhood around) {

        this.around = around;
        this.network = network;
        this.features = network.encoding.encode(network.view(graph), around.nodes());
    }

    Context context(Tape tape) {
        return network.context(around, tape.constant(features, around.nodes()));
    }
}
