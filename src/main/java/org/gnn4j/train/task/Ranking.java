package org.gnn4j.train.task;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import org.gnn4j.matrix.DenseMatrix;

/** How well one class's scores put its members above the other nodes. Equal scores share a rank. */
public final class Ranking {
    // Both ascending.
    private final float[] members;
    private final float[] others;

    /**
     * What comes of flagging the nodes from some score up.
     *
     * @param precision NaN if none is flagged
     * @param falseAlarms the share of the other nodes that are flagged
     */
    public record Cut(int flagged, double precision, double recall, double f1, double falseAlarms) {}

    public Ranking(int[] actual, DenseMatrix scores, int label) {
        this(actual, label, i -> scores.get(i, label));
    }

    public Ranking(int[] actual, int label, IntToDoubleFunction score) {
        float[] parted = new float[actual.length];
        int front = 0, back = actual.length;
        for (int i = 0; i < actual.length; i++) {
            parted[actual[i] == label ? front++ : --back] = (float) score.applyAsDouble(i);
        }
        this.members = Arrays.copyOfRange(parted, 0, front);
        this.others = Arrays.copyOfRange(parted, front, parted.length);
        Arrays.sort(members);
        Arrays.sort(others);
    }

    /** The share of the pairs of a member and another node in which the member is ahead. A tie counts half. */
    public double rocAuc() {
        double wins = 0;
        for (float score : members) {
            wins += (below(others, score) + below(others, Math.nextUp(score))) / 2.0;
        }
        return wins / members.length / others.length;
    }

    /** The mean, over the members, of the precision among the nodes that score at least as high. */
    public double averagePrecision() {
        double sum = 0;
        for (float score : members) {
            double hits = members.length - below(members, score);
            sum += hits / (hits + others.length - below(others, score));
        }
        return sum / members.length;
    }

    /** Flags the nodes that score at least this. */
    public Cut at(double threshold) {
        double hits = members.length - below(members, threshold), wrong = others.length - below(others, threshold);
        double flagged = hits + wrong;
        return new Cut(
                (int) flagged,
                hits / flagged,
                hits / members.length,
                2 * hits / (flagged + members.length),
                wrong / others.length);
    }

    /** From flagging none to flagging all, in up to this many even steps through the members and as many through the others. */
    public List<Cut> curve(int steps) {
        TreeSet<Float> thresholds = new TreeSet<>(Set.of(Float.POSITIVE_INFINITY));
        for (float[] scores : List.of(members, others)) {
            for (long step = 0; step <= steps && scores.length > 0; step++) {
                thresholds.add(scores[(int) (step * (scores.length - 1) / steps)]);
            }
        }
        return thresholds.descendingSet().stream().map(this::at).toList();
    }

    /** {@code Arrays.binarySearch} would find any one of several equal scores. */
    private static int below(float[] ascending, double score) {
        int low = 0, high = ascending.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ascending[middle] < score) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
