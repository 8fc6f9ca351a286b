package org.gnn4j.train.task;

import java.util.Arrays;
import org.gnn4j.matrix.DenseMatrix;

/** How well one class's scores put its members above the other nodes. Equal scores share a rank. */
public final class Ranking {
    // Both ascending.
    private final float[] members;
    private final float[] others;

    public Ranking(int[] actual, DenseMatrix scores, int label) {
        float[] parted = new float[actual.length];
        int front = 0, back = actual.length;
        for (int i = 0; i < actual.length; i++) {
            parted[actual[i] == label ? front++ : --back] = scores.get(i, label);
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

    /** {@code Arrays.binarySearch} would find any one of several equal scores. */
    private static int below(float[] ascending, float score) {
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
