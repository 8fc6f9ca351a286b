package org.gnn4j.train;

import java.util.Locale;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.train.task.ClassHead;
import org.gnn4j.train.task.LabelCounts;
import org.gnn4j.train.task.Ranking;

/** How well some labelled nodes were classified. Shares run from 0 to 1, and are NaN where nothing was counted. */
public final class Metrics {
    private final int[] actual;
    private final int[] predicted;
    private final DenseMatrix scores;

    // Counts by class.
    private final LabelCounts members;
    private final int[] claims;
    private final int[] hits;

    /** Compares labels with the leading rows of {@code scores}, which has a column for each class. */
    Metrics(int[] actual, DenseMatrix scores, ClassHead classes) {
        this.actual = actual;
        this.scores = scores;
        this.predicted = new int[actual.length];
        this.members = new LabelCounts(actual, scores.columns());
        this.claims = new int[scores.columns()];
        this.hits = new int[scores.columns()];
        for (int i = 0; i < actual.length; i++) {
            predicted[i] = classes.decide(scores, i);
            claims[predicted[i]]++;
            hits[actual[i]] += predicted[i] == actual[i] ? 1 : 0;
        }
    }

    /** The number of nodes. */
    public int count() {
        return actual.length;
    }

    /** The number of classes that the nodes could be given. */
    public int classCount() {
        return scores.columns();
    }

    /** The class given to one of the nodes, by its place in their list, such as {@link org.gnn4j.graph.Split#test}. */
    public int predicted(int index) {
        return predicted[index];
    }

    /** The probability of the class that was {@link #predicted}. */
    public float confidence(int index) {
        return scores.get(index, predicted[index]);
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
        return (double) hits[label] / members.count(label);
    }

    /** The mean F1 score of the classes that occur among the labels or the predictions. */
    public double macroF1() {
        double sum = 0;
        int classes = 0;
        for (int label = 0; label < hits.length; label++) {
            if (members.count(label) + claims[label] > 0) {
                sum += 2.0 * hits[label] / (members.count(label) + claims[label]);
                classes++;
            }
        }
        return sum / classes;
    }

    /** The chance that a node of this class gets a higher probability for it than another node. A tie counts half. */
    public double rocAuc(int label) {
        return new Ranking(actual, scores, label).rocAuc();
    }

    /** The mean {@link #rocAuc(int)} of the classes that occur, except the commonest. Of two classes, the usual one. */
    public double rocAuc() {
        return members.meanOverRarer(this::rocAuc);
    }

    /** The area under this class's precision-recall curve, without interpolation. Guessing gives about its share. */
    public double averagePrecision(int label) {
        return new Ranking(actual, scores, label).averagePrecision();
    }

    /** The mean {@link #averagePrecision(int)} of the classes that occur, except the commonest. */
    public double averagePrecision() {
        return members.meanOverRarer(this::averagePrecision);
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
