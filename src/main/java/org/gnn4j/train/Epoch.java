package org.gnn4j.train;

import java.util.Map;
import org.gnn4j.train.loop.Scores;

/**
 * What one epoch gave.
 *
 * @param number from 1
 * @param loss the training loss, without the weight decay
 * @param lossTerms the named parts of the loss, where the model has several
 * @param validationLoss NaN without validation nodes
 * @param scores the task's scores on the validation nodes, by name; none without such nodes
 * @param nanos the time of the training steps and the validation pass
 * @param work their cost as {@link org.gnn4j.matrix.Workers#work} counts it, which unlike the time repeats exactly
 */
public record Epoch(
        int number,
        double loss,
        Map<String, Double> lossTerms,
        double validationLoss,
        Map<String, Double> scores,
        long nanos,
        long work) {
    /** The first of the scores, which picks the best epoch. NaN if there is none. */
    public double score() {
        return validation().first();
    }

    /** That of the likeliest class, from 0 to 1; NaN without validation nodes. */
    public double validationAccuracy() {
        return scores.getOrDefault("accuracy", Double.NaN);
    }

    /** NaN unless classes are balanced and the validation nodes have at least two. */
    public double validationAveragePrecision() {
        return scores.getOrDefault("averagePrecision", Double.NaN);
    }

    Scores validation() {
        return new Scores(validationLoss, scores);
    }
}
