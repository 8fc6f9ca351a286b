package org.gnn4j.train;

import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.DenseMatrix;

/** The class probabilities of a graph's nodes, by id. Immutable. */
public final class Predictions {
    private final Graph graph;
    private final List<String> classNames;
    private final DenseMatrix probabilities;
    private final Decision decision;
    private final List<String> notes;

    Predictions(
            Graph graph, List<String> classNames, DenseMatrix probabilities, Decision decision, List<String> notes) {
        this.notes = notes;
        this.graph = graph;
        this.classNames = classNames;
        this.probabilities = probabilities;
        this.decision = decision;
    }

    /** The model's {@linkplain TrainedModel#notes notes} on the graph; none if all is as in training. */
    public List<String> notes() {
        return notes;
    }

    /** The classes, in the order of {@link #probabilities}. */
    public List<String> classNames() {
        return classNames;
    }

    /** The name of the node's class: the likeliest, unless the classifier has a {@link Classifier#threshold}. */
    public String label(String id) {
        return classNames.get(decision.classOf(probabilities, graph.indexOf(id)));
    }

    /** The probability of the node's {@link #label}. */
    public float confidence(String id) {
        int node = graph.indexOf(id);
        return probabilities.get(node, decision.classOf(probabilities, node));
    }

    /** The probability of each class, in a new array. */
    public float[] probabilities(String id) {
        return probabilities.row(graph.indexOf(id));
    }
}
