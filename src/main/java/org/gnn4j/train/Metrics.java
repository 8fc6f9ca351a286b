package org.gnn4j.train;

import java.util.Locale;
import org.gnn4j.matrix.DenseMatrix;

/** How well some labelled nodes were classified. Shares run from 0 to 1, and are NaN where nothing was counted. */
public final class Metrics {
    private final int[] actual;
    private final int[] predicted;

    // Counts by class.
    private final int[] members;
    private final int[] claims;
    private final int[] hits;

    /** Compares labels with the leading rows of {@code scores}, which has a column for each class. */
    Metrics(int[] actual, DenseMatrix scores) {
        this.actual = actual;
        this.predicted = new int[actual.length];
        this.members = new int[scores.columns()];
        this.claims = new int[scores.columns()];
        this.hits = new int[scores.columns()];
        for (int i = 0; i < actual.length; i++) {
            predicted[i] = bestClass(scores, i);
            members[actual[i]]++;
            claims[predicted[i]]++;
            hits[actual[i]] += predicted[i] == actual[i] ? 1 : 0;
        }
    }

    /** The accuracy alone, without allocating. */
    static double accuracy(int[] actual, DenseMatrix scores) {
        int correct = 0;
        for (int i = 0; i < actual.length; i++) {
            correct += bestClass(scores, i) == actual[i] ? 1 : 0;
        }
        return (double) correct / actual.length;
    }

    static int bestClass(DenseMatrix scores, int row) {
        float[] values = scores.values();
        int at = scores.offset(row), best = 0;
        for (int column = 1; column < scores.columns(); column++) {
            best = values[at + column] > values[at + best] ? column : best;
        }
        return best;
    }

    /** The number of nodes. */
    public int count() {
        return actual.length;
    }

    public double accuracy() {
        double correct = 0;
        for (int count : hits) {
            correct += count;
        }
        return correct / count();
    }

    /** The share of the nodes put in this class that belong there. */
    public double precision(int label) {
        return (double) hits[label] / claims[label];
    }

    /** The share of this class's nodes that were put in it. */
    public double recall(int label) {
        return (double) hits[label] / members[label];
    }

    /** The mean F1 score of the classes that occur among the labels or the predictions. */
    public double macroF1() {
        double sum = 0;
        int classes = 0;
        for (int label = 0; label < hits.length; label++) {
            if (members[label] + claims[label] > 0) {
                sum += 2.0 * hits[label] / (members[label] + claims[label]);
                classes++;
            }
        }
        return sum / classes;
    }

    /** The counts of nodes, by actual class and then by predicted class. */
    public int[][] confusion() {
        int[][] counts = new int[hits.length][hits.length];
        for (int i = 0; i < actual.length; i++) {
            counts[actual[i]][predicted[i]]++;
        }
        return counts;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "accuracy %.4f, macro-F1 %.4f on %d nodes", accuracy(), macroF1(), count());
    }
}
