package org.gnn4j.train;

import java.util.List;
import java.util.OptionalDouble;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;

/** A trained classifier. It is immutable and thread-safe, holds no graph, and works on any graph with the same features. */
public final class Classifier extends TrainedModel {
    private final List<String> classNames;
    private final Objective objective;
    private final Decision decision;

    Classifier(Network network, List<String> classNames, Objective objective, Decision decision) {
        super(network);
        this.classNames = classNames;
        this.objective = objective;
        this.decision = decision;
    }

    public List<String> classNames() {
        return classNames;
    }

    /**
     * Present where the classes were balanced. A node then gets the commonest training class unless the others together
     * have at least this probability.
     */
    public OptionalDouble threshold() {
        return decision.threshold();
    }

    /** Classifies every node, on all cores. */
    public Predictions predict(Graph graph) {
        try (Workers workers = Network.allCores()) {
            return predict(graph, workers);
        }
    }

    /** Classifies every node, on the caller's threads. */
    public Predictions predict(Graph graph, Workers workers) {
        DenseMatrix probabilities = network.probabilities(workers, graph, Network.allNodes(graph), objective);
        return new Predictions(graph, classNames, probabilities, decision);
    }
}
