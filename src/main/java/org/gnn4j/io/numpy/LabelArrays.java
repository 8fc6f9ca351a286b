package org.gnn4j.io.numpy;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;

/** Labels as NumPy arrays hold them. */
public final class LabelArrays {
    private LabelArrays() {}

    /** Reads class numbers, where -1 and NaN mean unlabelled, or one-hot rows, where a row of zeros does. */
    public static int[] read(NumpyArray array) throws IOException {
        if (array.columns() != 1) {
            return fromOneHot(array);
        }
        int[] labels = new int[array.rows()];
        for (int row = 0; row < labels.length; row++) {
            double value = array.get(row, 0);
            labels[row] = Double.isNaN(value) ? Graph.UNLABELLED : (int) value;
            if (!Double.isNaN(value) && (labels[row] != value || value < Graph.UNLABELLED)) {
                throw array.problem("has " + value + " in row " + row + "; expected a class from 0, or -1 for none");
            }
        }
        return labels;
    }

    public static int[] fromOneHot(NumpyArray array) throws IOException {
        if (array.columns() == 0) {
            throw array.wrongShape("a column for each class");
        }
        int[] labels = new int[array.rows()];
        Arrays.fill(labels, Graph.UNLABELLED);
        for (int row = 0; row < labels.length; row++) {
            for (int column = 0; column < array.columns(); column++) {
                double value = array.get(row, column);
                if (value == 1 && labels[row] == Graph.UNLABELLED) {
                    labels[row] = column;
                } else if (value != 0) {
                    throw array.problem("is not one-hot in row " + row + "; a node has at most one class");
                }
            }
        }
        return labels;
    }

    /** Makes each distinct text a class, fills in each node's, and returns their names. An empty text is no label. */
    public static List<String> numberTexts(List<String> texts, int[] labels) {
        List<String> names = texts.stream()
                .filter(text -> !text.isEmpty())
                .distinct()
                .sorted()
                .toList();
        Arrays.setAll(
                labels,
                node -> texts.get(node).isEmpty()
                        ? Graph.UNLABELLED
                        : Collections.binarySearch(names, texts.get(node)));
        return names;
    }

    /** Renumbers the classes in use from 0, in place, and returns their former numbers as their names. */
    public static List<String> nameByNumber(int[] labels) {
        // Most labels are small numbers that were seen before.
        boolean[] seen = new boolean[Graph.MAX_CLASSES];
        IntStream.Builder found = IntStream.builder();
        for (int label : labels) {
            if (label >= seen.length) {
                found.add(label);
            } else if (label != Graph.UNLABELLED && !seen[label]) {
                seen[label] = true;
                found.add(label);
            }
        }
        int[] numbers = found.build().distinct().sorted().toArray();
        if (numbers.length > 0 && numbers[numbers.length - 1] >= numbers.length) {
            Arrays.setAll(
                    labels,
                    node -> labels[node] == Graph.UNLABELLED
                            ? Graph.UNLABELLED
                            : Arrays.binarySearch(numbers, labels[node]));
        }
        return Arrays.stream(numbers).mapToObj(Integer::toString).toList();
    }
}
