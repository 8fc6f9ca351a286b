package org.gnn4j.train.task;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;

/** How many of some labelled nodes each class has. Immutable. */
public final class LabelCounts {
    private final int[] counts;
    private final int total;

    public LabelCounts(int[] labels, int classes) {
        this.counts = new int[classes];
        this.total = labels.length;
        for (int label : labels) {
            counts[label]++;
        }
    }

    /** Counts the labels of these nodes, such as a split's training nodes. Each must have one. */
    public static LabelCounts of(Graph graph, int[] nodes) {
        return new LabelCounts(labels(graph, nodes), graph.classNames().size());
    }

    /** The label of each of these nodes. */
    public static int[] labels(Graph graph, int[] nodes) {
        int[] labels = new int[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            labels[i] = graph.label(nodes[i]);
            if (labels[i] == Graph.UNLABELLED) {
                throw new IllegalArgumentException(
                        "node " + graph.id(nodes[i]) + " is in the split but has no label; split this graph anew");
            }
        }
        return labels;
    }

    public int count(int label) {
        return counts[label];
    }

    /** From 0 to 1; NaN without nodes. */
    public double share(int label) {
        return (double) counts[label] / total;
    }

    /** The class with the most nodes; the first of several. */
    public int commonest() {
        int commonest = 0;
        for (int label = 1; label < counts.length; label++) {
            commonest = counts[label] > counts[commonest] ? label : commonest;
        }
        return commonest;
    }

    /** The mean of a figure over the classes that occur, except the commonest. */
    public double meanOverRarer(IntToDoubleFunction figure) {
        int commonest = commonest();
        return IntStream.range(0, counts.length)
                .filter(label -> label != commonest && counts[label] > 0)
                .mapToDouble(figure)
                .average()
                .orElse(Double.NaN);
    }

    /** The classes that none of the nodes has. */
    public List<Integer> absent() {
        List<Integer> absent = new ArrayList<>();
        for (int label = 0; label < counts.length; label++) {
            if (counts[label] == 0) {
                absent.add(label);
            }
        }
        return absent;
    }

    /** The mean F1 score of the classes that occur, given for each how many nodes were put in it, and how many rightly. */
    public double macroF1(int[] claims, int[] hits) {
        double sum = 0;
        int classes = 0;
        for (int label = 0; label < counts.length; label++) {
            if (counts[label] + claims[label] > 0) {
                sum += 2.0 * hits[label] / (counts[label] + claims[label]);
                classes++;
            }
        }
        return sum / classes;
    }
}
