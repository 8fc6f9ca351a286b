package org.gnn4j.train;

import java.util.stream.IntStream;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.Graph;
import org.gnn4j.train.network.GraphContext;
import org.gnn4j.train.network.Inputs;
import org.gnn4j.train.network.Network;
import org.gnn4j.train.task.ClassHead;

/** Contexts for tests that record a model themselves. */
final class Contexts {
    private Contexts() {}

    static GraphContext whole(Network network, Graph graph, Tape tape) {
        return new Inputs(network, graph, network.around(graph, graph.nodes())).context(tape);
    }

    static ClassHead classes(int count) {
        return new ClassHead(
                IntStream.range(0, count).mapToObj(Integer::toString).toList());
    }
}
