package org.gnn4j.train;

import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalInt;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Metric;
import org.gnn4j.train.task.ClassHead;
import org.gnn4j.train.task.LabelCounts;
import org.gnn4j.train.task.Ranking;

/** How well some labelled nodes were classified. Shares run from 0 to 1, and are NaN where nothing was counted. */
public final class Metrics {
    private static final int CALIBRATION_BINS = 15;

    private final int[] actual;
    private final int[] predicted;
    private final DenseMatrix scores;
    private final ClassHead classes;

    // Counts by class.
    private final LabelCounts members;
    private final int[] claims;
    private final int[] hits;

    /** Compares labels with the leading rows of {@code scores}, which has a column for each class. */
    Metrics(int[] actual, DenseMatrix scores, ClassHead classes, Workers workers) {
        this.actual = actual;
        this.scores = scores;
        this.classes = classes;
        this.predicted = new int[actual.length];
        this.members = new LabelCounts(actual, scores.columns());
        this.claims = new int[scores.columns()];
        this.hits = new int[scores.columns()];
        workers.forRows(actual.length, 2 * scores.rowCost(), (from, to) -> {
            for (int i = from; i < to; i++) {
                predicted[i] = classes.decide(scores, i);
            }
        });
        for (int i = 0; i < actual.length; i++) {
            claims[predicted[i]]++;
            hits[actual[i]] += predicted[i] == actual[i] ? 1 : 0;
        }
    }

    /** The number of nodes. */
    public int count() {
        return actual.length;
    }

    /** The class that most of the nodes have. */
    public int commonest() {
        return members.commonest();
    }

    /** Of two classes, the one that fewer of the nodes have, which {@link #averagePrecision()} is about. Empty otherwise. */
    public OptionalInt positive() {
        return classCount() == 2 && count() > 0 ? OptionalInt.of(1 - commonest()) : OptionalInt.empty();
    }

    /** Of two classes, the probability from which a node was given this one. */
    public double threshold(int label) {
        return classes.threshold(label);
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
        return probability(index, predicted[index]);
    }

    /** The probability of any class for one of the nodes. */
    public float probability(int index, int label) {
        return scores.get(index, label);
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
        return members.macroF1(claims, hits);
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

    /** One of the scores above. */
    public double score(Metric metric) {
        return switch (metric) {
            case AUTO -> score(metric.picking(classCount(), classes.threshold().isPresent()));
            case ACCURACY -> accuracy();
            case MACRO_F1 -> macroF1();
            case ROC_AUC -> rocAuc();
            case AVERAGE_PRECISION -> averagePrecision();
        };
    }

    /**
     * How far confidence is from accuracy, on average: the expected calibration error of the likeliest class, in 15 equal
     * bins of its probability.
     */
    public double calibrationError() {
        double[] gaps = new double[CALIBRATION_BINS];
        for (int i = 0; i < actual.length; i++) {
            int likeliest = classes.threshold().isEmpty() ? predicted[i] : ClassHead.likeliest(scores, i, -1);
            float confidence = scores.get(i, likeliest);
            gaps[Math.min(gaps.length - 1, (int) (confidence * gaps.length))] +=
                    confidence - (likeliest == actual[i] ? 1 : 0);
        }
        return Arrays.stream(gaps).map(Math::abs).sum() / count();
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
