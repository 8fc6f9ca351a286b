package org.gnn4j.tune;

import java.util.List;
import org.gnn4j.train.Epoch;

/** Judges a trial by its validation scores, epoch after epoch. It has at least one. */
record Curve(List<Epoch> epochs) {
    private static final int WINDOW = 20;
    private static final double LOSS_WEIGHT = 0.1;

    /** A trial is held against the leader at this epoch, and again each time that its epochs have doubled. */
    private static final int FIRST_RUNG = 50;

    /** By this epoch a slow starter has shown what it can do. */
    private static final int SETTLED = 200;

    /** A trial has got going once its training loss is below this share of the first. */
    private static final double UNDER_WAY = 0.8;

    private static final double LEAST_NOISE = 0.01;

    /** The score of the epoch with this number. */
    double score(int number) {
        return epochs.get(number - 1).score();
    }

    /** The number of the epoch with the highest score among the first few. */
    int bestOfFirst(int count) {
        int best = 1;
        for (int number = 2; number <= count; number++) {
            best = score(number) > score(best) ? number : best;
        }
        return best;
    }

    /**
     * The best of many scores on few nodes is partly luck, and a search would choose the luckiest. The epochs around it
     * and the loss have less of that luck, so they say more about other nodes.
     */
    double merit(int bestEpoch) {
        int reach = Math.min(WINDOW, bestEpoch / 2);
        int first = bestEpoch - reach, last = Math.min(epochs.size(), bestEpoch + reach);
        double sum = 0, lowestLoss = Double.POSITIVE_INFINITY;
        for (int number = first; number <= last; number++) {
            sum += score(number);
        }
        for (Epoch epoch : epochs) {
            lowestLoss = Math.min(lowestLoss, epoch.validationLoss());
        }
        return sum / (last - first + 1) - LOSS_WEIGHT * lowestLoss;
    }

    /** Whether this is a rung, and the trial would miss the leader's score even with twice its recent gain to come. */
    boolean trails(double leader, int validationNodes) {
        int count = epochs.size();
        if (count % FIRST_RUNG != 0 || Integer.bitCount(count / FIRST_RUNG) != 1) {
            return false;
        }
        // Deep and heavily regularised models sit on a plateau first, and are often the best afterwards.
        if (count < SETTLED
                && epochs.get(count - 1).loss() > UNDER_WAY * epochs.get(0).loss()) {
            return false;
        }
        double best = score(bestOfFirst(count)), gain = best - score(bestOfFirst(count / 2));

        return best + 2 * gain + noise(leader, validationNodes) * Math.sqrt((double) SETTLED / count) < leader;
    }

    /** The standard error of a score on this many nodes. */
    static double noise(double score, int nodes) {
        return Math.max(LEAST_NOISE, Math.sqrt(score * Math.max(0, 1 - score) / nodes));
    }
}
