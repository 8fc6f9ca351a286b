package org.gnn4j.train;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.train.task.ClassHead;

/** The class probabilities of a graph's nodes, by id. Iterating gives each node's {@link #label}, in order. Immutable. */
public final class Predictions implements Iterable<Predictions.Prediction> {
    private final Graph graph;
    private final ClassHead classes;
    private final DenseMatrix probabilities;
    private final List<String> notes;

    /** A node, a class and the probability that the node is of that class. */
    public record Prediction(String id, String label, float probability) {}

    Predictions(Graph graph, ClassHead classes, DenseMatrix probabilities, List<String> notes) {
        this.graph = graph;
        this.classes = classes;
        this.probabilities = probabilities;
        this.notes = notes;
    }

    /** The model's {@linkplain TrainedModel#notes notes} on the graph; none if all is as in training. */
    public List<String> notes() {
        return notes;
    }

    /** The nodes that were classified, in order. */
    public List<String> ids() {
        return IntStream.range(0, graph.nodeCount()).mapToObj(graph::id).toList();
    }

    /** The classes, in the order of {@link #probabilities}. */
    public List<String> classNames() {
        return classes.names();
    }

    /** The name of the node's class: the likeliest, unless the classifier has a {@link Classifier#threshold}. */
    public String label(String id) {
        return classNames().get(classes.decide(probabilities, graph.indexOf(id)));
    }

    /** The probability of the node's {@link #label}. */
    public float confidence(String id) {
        int node = graph.indexOf(id);
        return probabilities.get(node, classes.decide(probabilities, node));
    }

    /** The probability of each class, in a new array. */
    public float[] probabilities(String id) {
        return probabilities.row(graph.indexOf(id));
    }

    /** All probabilities, a row for each of the {@link #ids}. Shared, so do not write to it. */
    public Matrix matrix() {
        return probabilities;
    }

    /** The id and the {@link #label} of the node in this row of the {@link #matrix}. */
    public Prediction get(int row) {
        return prediction(row, classes.decide(probabilities, row));
    }

    /** The probability of the class with this name. */
    public float probability(String id, String className) {
        int label = classNames().indexOf(className);
        if (label < 0) {
            throw new IllegalArgumentException("there is no class '" + className + "'; choose from " + classNames());
        }
        return probabilities.get(graph.indexOf(id), label);
    }

    /** Up to {@code count} of the node's classes, the likeliest first. */
    public List<Prediction> top(String id, int count) {
        int node = graph.indexOf(id);
        return IntStream.range(0, probabilities.columns())
                .mapToObj(label -> prediction(node, label))
                .sorted(Comparator.comparingDouble(each -> -each.probability))
                .limit(count)
                .toList();
    }

    @Override
    public Iterator<Prediction> iterator() {
        return IntStream.range(0, graph.nodeCount()).mapToObj(this::get).iterator();
    }

    private Prediction prediction(int node, int label) {
        return new Prediction(graph.id(node), classNames().get(label), probabilities.get(node, label));
    }

    @Override
    public String toString() {
        return "predictions of " + probabilities.columns() + " classes for " + graph.nodeCount() + " nodes";
    }
}
