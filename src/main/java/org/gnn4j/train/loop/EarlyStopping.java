package org.gnn4j.train.loop;

import java.util.ArrayList;
import java.util.List;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.model.TrainingSettings.Stopping;

/** Applies a stopping rule to the validation scores of the epochs so far. */
final class EarlyStopping {
    /** A fall in the loss is worth about this many times less than the same rise in a score. */
    private static final double LOSS_PER_SCORE = 10;

    private static final int LEAST_PATIENCE = 2;

    private static final double UNDER_WAY = 0.02;

    private final Stopping rule;

    private final boolean hurries;
    private final double guessingScore;
    private final int patience;
    private final double tolerance;
    private final List<Scores> epochs = new ArrayList<>();
    private int bestEpoch;
    private int lastProgress;
    private double lowestLoss = Double.POSITIVE_INFINITY;

    // What a gain must exceed to be progress.
    private double scoreToBeat = Double.NEGATIVE_INFINITY;
    private double lossToBeat = Double.POSITIVE_INFINITY;

    /** An epoch is worth this many steps. Each counts against the patience if the run hurries, and else the epoch does. */
    EarlyStopping(TrainingSettings settings, int steps, boolean hurries, double guessingScore) {
        this.guessingScore = guessingScore;

        this.hurries = hurries && steps > 1;
        this.rule = settings.stopping();
        this.patience = this.hurries && settings.patience() > 0
                ? Math.max(LEAST_PATIENCE, settings.patience() / steps)
                : settings.patience();
        this.tolerance = settings.tolerance();
    }

    /** Takes note of the next epoch. Returns whether its weights must be saved, because later ones may be worse. */
    boolean isWorthSaving(Scores epoch) {
        epochs.add(epoch);
        if (Double.isNaN(epoch.loss())) {
            bestEpoch = epochs.size();
            lastProgress = bestEpoch;
            return false;
        }
        boolean isLowest = epoch.loss() < lowestLoss;
        boolean isBest =
                rule == Stopping.BEST_ACCURACY ? bestEpoch == 0 || beats(epoch, epochs.get(bestEpoch - 1)) : isLowest;
        lowestLoss = Math.min(lowestLoss, epoch.loss());
        // Without a tolerance, a tie that the loss breaks counts too.
        if (isBest && rule == Stopping.BEST_ACCURACY && epoch.first() >= scoreToBeat) {
            lastProgress = epochs.size();
            scoreToBeat = epoch.first() + tolerance;
        }
        // On a large graph the loss falls for long by confidence alone, so it counts only until the score gets going:
        // it has risen, or it already beats guessing.
        if (epoch.loss() < lossToBeat
                && !(hurries
                        && tolerance > 0
                        && rule == Stopping.BEST_ACCURACY
                        && scoreToBeat > Math.min(epochs.get(0).first(), guessingScore) + UNDER_WAY)) {
            lastProgress = epochs.size();
            lossToBeat = epoch.loss() - LOSS_PER_SCORE * tolerance;
        }
        bestEpoch = isBest ? epochs.size() : bestEpoch;
        return isBest;
    }

    /** A small validation set gives many ties, which the loss breaks. */
    private static boolean beats(Scores epoch, Scores best) {
        return epoch.first() > best.first() || (epoch.first() == best.first() && epoch.loss() < best.loss());
    }

    boolean shouldStop() {
        int count = epochs.size();
        if (patience == 0 || count <= patience) {
            return false;
        }
        if (rule != Stopping.RISING_LOSS) {
            // On a large graph gains come ever more slowly, so the wait for the next grows with the time that they
            // took.
            return count - lastProgress >= Math.max(patience, hurries ? lastProgress / 2 : 0);
        }
        double previous = 0;
        for (int i = count - 1 - patience; i < count - 1; i++) {
            previous += epochs.get(i).loss();
        }
        return epochs.get(count - 1).loss() > previous / patience;
    }

    int epochs() {
        return epochs.size();
    }

    /** The number of the epoch whose weights are kept; 0 before the first. */
    int bestEpoch() {
        return bestEpoch;
    }
}
