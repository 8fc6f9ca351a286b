package org.gnn4j.train.task;

import java.util.Arrays;
import java.util.Comparator;
import org.gnn4j.matrix.DenseMatrix;

/**
 * Flags a node as rare once the classes other than the common one are likely enough together, and then gives it the
 * likeliest of them.
 *
 * @param least the probability from which a node is flagged
 */
record Threshold(int common, double least) {
    /** The threshold with the best F1 score for flagging these nodes, or this one if none of them is rare. */
    Threshold tunedOn(int[] actual, DenseMatrix probabilities) {
        double[] rarity = new double[actual.length];
        Integer[] order = new Integer[actual.length];
        int rare = 0;
        for (int i = 0; i < actual.length; i++) {
            rarity[i] = rarity(probabilities, i);
            order[i] = i;
            rare += actual[i] == common ? 0 : 1;
        }
        Arrays.sort(order, Comparator.comparingDouble(i -> -rarity[i]));
        double best = least, bestF1 = 0;
        int hits = 0;
        for (int flagged = 1; flagged <= order.length; flagged++) {
            hits += actual[order[flagged - 1]] == common ? 0 : 1;
            double last = rarity[order[flagged - 1]], next = flagged < order.length ? rarity[order[flagged]] : 0;
            double f1 = 2.0 * hits / (flagged + rare);
            if (next < last && f1 > bestF1) {
                best = (last + next) / 2;
                bestF1 = f1;
            }
        }
        return new Threshold(common, best);
    }

    int decide(DenseMatrix probabilities, int row) {
        return rarity(probabilities, row) >= least ? ClassHead.likeliest(probabilities, row, common) : common;
    }

    /** A sum, because one minus the common class's probability would round small values away. */
    private double rarity(DenseMatrix probabilities, int row) {
        double sum = 0;
        for (int label = 0; label < probabilities.columns(); label++) {
            sum += label == common ? 0 : probabilities.get(row, label);
        }
        return sum;
    }
}
