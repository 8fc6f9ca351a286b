package org.gnn4j.train;

import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;

/** Scores the weights as they stand on the validation nodes, on a tape of its own. */
final class Validation {
    record Score(double loss, double accuracy) {
        static final Score NONE = new Score(Double.NaN, Double.NaN);
    }

    private final Tape tape;
    private final int[] labels;
    private final Tensor logits;
    private final Tensor loss;

    Validation(Network network, Tape tape, Graph graph, int[] nodes, int[] labels) {
        this.tape = tape;
        this.labels = labels;
        this.logits = network.forward(network.context(tape, graph, nodes), nodes.length);
        this.loss = logits.crossEntropy(labels);
    }

    Score score() {
        tape.forward(0, logits, loss);
        Score score = new Score(loss.value().get(0, 0), Metrics.accuracy(labels, logits.value()));
        tape.release();
        return score;
    }
}
