package org.gnn4j.train;

import java.util.List;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;

/** A trained classifier. It is immutable and thread-safe, holds no graph, and works on any graph with the same features. */
public final class Classifier extends TrainedModel {
    private final List<String> classNames;

    Classifier(Network network, List<String> classNames) {
        super(network);
        this.classNames = classNames;
    }

    public List<String> classNames() {
        return classNames;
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
