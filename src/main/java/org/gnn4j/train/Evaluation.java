package org.gnn4j.train;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;

/**
 * A classifier's score on the labels of any graph. Classes are matched by name, and {@link TrainedModel#notes} says
 * where the graph is not as in training.
 *
 * @param classNames as the metrics number them: the classifier's, then any that only these nodes have. A node of such a
 *     class counts as a mistake
 */
public record Evaluation(List<String> classNames, Metrics metrics) {
    /**
     * Scores these nodes.
     *
     * @throws IllegalArgumentException if one has no label, or none has a class that the classifier knows
     */
    public static Evaluation of(Classifier classifier, Graph graph, int[] nodes, Workers workers) {
        classifier.notes(graph); // Refuses a graph of which the model knows nothing.
        Map<String, Integer> positions = new LinkedHashMap<>();
        for (String name : classifier.classNames()) {
            positions.put(name, positions.size());
        }
        int known = positions.size();
        int[] actual = new int[nodes.length];
        boolean anyKnown = false;
        for (int i = 0; i < nodes.length; i++) {
            String name = className(graph, nodes[i]);
            positions.putIfAbsent(name, positions.size());
            actual[i] = positions.get(name);
            anyKnown |= actual[i] < known;
        }
        if (!anyKnown) {
            throw new IllegalArgumentException(
                    nodes.length == 0
                            ? "there are no nodes to score"
                            : "no node has one of the model's classes: found labels like '" + className(graph, nodes[0])
                                    + "', expected ones like '"
                                    + classifier.classNames().get(0) + "'; are these the right labels?");
        }
        DenseMatrix probabilities = classifier.predictions(graph, nodes, workers);
        DenseMatrix widened = DenseMatrix.zeros(nodes.length, positions.size());
        for (int i = 0; i < nodes.length; i++) {
            System.arraycopy(
                    probabilities.values(), probabilities.offset(i), widened.values(), widened.offset(i), known);
        }
        return new Evaluation(
                List.copyOf(positions.keySet()), new Metrics(actual, widened, classifier.classes, workers));
    }

    private static String className(Graph graph, int node) {
        if (graph.label(node) == Graph.UNLABELLED) {
            throw new IllegalArgumentException("node '" + graph.id(node) + "' has no label to be scored against");
        }
        return graph.classNames().get(graph.label(node));
    }
}
