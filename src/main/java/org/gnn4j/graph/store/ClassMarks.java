package org.gnn4j.graph.store;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Finds, among marks that a node has or lacks, the one that best singles out each class. A mark is a 1 in a column, a
 * tag or a word. Nodes are counted by their position in the labels.
 */
public final class ClassMarks {
    /** A mark on fewer nodes fits a class by chance. */
    private static final int FEWEST_NODES = 3;

    private final int[] labels;
    private final int[] counts;
    private final String[] names;
    private final int[][] marked;
    /** For each class, its nodes with its best mark, less the other nodes with that mark. */
    private final int[] leads;

    public ClassMarks(int[] labels, int classes) {
        this.labels = labels;
        this.counts = new int[classes];
        this.names = new String[classes];
        this.marked = new int[classes][];
        this.leads = new int[classes];
    }

    public void offer(String name, int[] nodes) {
        if (nodes.length < FEWEST_NODES) {
            return;
        }
        int best = labels[nodes[0]];
        for (int node : nodes) {
            best = ++counts[labels[node]] > counts[best] ? labels[node] : best;
        }
        int lead = 2 * counts[best] - nodes.length;
        if (lead > leads[best]) {
            leads[best] = lead;
            names[best] = name;
            marked[best] = nodes;
        }
        for (int node : nodes) {
            counts[labels[node]] = 0;
        }
    }

    /** Offers the nodes with each value, unless there are more than two values. NaN is none. */
    public void offerIfBinary(String name, IntToDoubleFunction valueOf) {
        double[] values = {Double.NaN, Double.NaN};
        for (int node = 0; node < labels.length; node++) {
            double value = valueOf.applyAsDouble(node);
            if (!Double.isNaN(value) && value != values[0] && value != values[1]) {
                if (!Double.isNaN(values[1])) {
                    return;
                }
                values[Double.isNaN(values[0]) ? 0 : 1] = value;
            }
        }
        for (double value : values) {
            IntPredicate hasValue = node -> valueOf.applyAsDouble(node) == value;
            offer(name, IntStream.range(0, labels.length).filter(hasValue).toArray());
        }
    }

    /** The names of the best marks, in the order of the classes. */
    public List<String> names() {
        return Arrays.stream(names).filter(Objects::nonNull).distinct().toList();
    }

    /** How many nodes have just the mark of their class, or have none and are of the class that most such nodes are. */
    public int right() {
        int[] guesses = new int[labels.length], unmarked = new int[counts.length];
        Arrays.fill(guesses, -1);
        for (int label = 0; label < marked.length; label++) {
            for (int i = 0; marked[label] != null && i < marked[label].length; i++) {
                int node = marked[label][i];
                guesses[node] = guesses[node] == -1 ? label : -2;
            }
        }
        int right = 0, most = 0;
        for (int node = 0; node < labels.length; node++) {
            right += guesses[node] == labels[node] ? 1 : 0;
            most = guesses[node] == -1 ? Math.max(most, ++unmarked[labels[node]]) : most;
        }
        return right + most;
    }
}
