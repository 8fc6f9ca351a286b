package org.gnn4j.train;

import java.util.List;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;

/** A trained classifier. It is immutable and thread-safe, holds no graph, and works on any graph with the same features. */
public final class Classifier {
    private final Network network;
    private final List<String> classNames;

    Classifier(Network network, List<String> classNames) {
        this.network = network;
        this.classNames = classNames;
    }

    public Architecture architecture() {
        return network.architecture;
    }

    public List<String> classNames() {
        return classNames;
    }

    /** The names of the learned matrices. */
    public List<String> weightNames() {
        return List.copyOf(network.weights.keySet());
    }

    /** A copy of one learned matrix. */
    public DenseMatrix weight(String name) {
        return network.weight(name);
    }

    /** Classifies every node, on all cores. */
    public Predictions predict(Graph graph) {
        try (Workers workers = Network.allCores()) {
            return predict(graph, workers);
        }
    }

    /** Classifies every node, on the caller's threads. */
    public Predictions predict(Graph graph, Workers workers) {
        return new Predictions(graph, classNames, probabilities(workers, graph, Network.allNodes(graph)));
    }

    DenseMatrix probabilities(Workers workers, Graph graph, int[] nodes) {
        return nodes.length == 0
                ? DenseMatrix.zeros(0, classNames.size())
                : network.infer(workers, graph, nodes, Tensor::softmax);
    }
}
