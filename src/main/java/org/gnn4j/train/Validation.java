package org.gnn4j.train;

import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;

/** Scores the weights as they stand on the validation nodes, on a tape of its own. */
final class Validation {
    record Score(double loss, double accuracy, double averagePrecision) {
        static final Score NONE = new Score(Double.NaN, Double.NaN, Double.NaN);
    }

    private final Tape tape;
    private final int[] labels;
    private final boolean ranks;
    private final Tensor scores;
    private final Tensor loss;

    Validation(Network network, Objective objective, Tape tape, Graph graph, int[] nodes) {
        Tensor logits = network.forward(network.context(tape, graph, nodes), nodes.length);
        this.tape = tape;
        this.labels = LabelCounts.labels(graph, nodes);
        this.loss = objective.loss(logits, labels);
        this.ranks = objective instanceof Objective.Balanced;
        // Logits are enough to order a node's classes, but not to order the nodes.
        this.scores = ranks ? objective.probabilities(logits) : logits;
    }

    Score score() {
        tape.forward(0, scores, loss);
        Score score = new Score(
                loss.value().get(0, 0),
                Metrics.accuracy(labels, scores.value()),
                ranks ? new Metrics(labels, scores.value(), Decision.LIKELIEST).averagePrecision() : Double.NaN);
        tape.release();
        return score;
    }
}
