package org.gnn4j.train;

import java.util.List;
import org.gnn4j.model.TrainingSettings;

/** Applies a stopping rule to the validation scores of the epochs so far. */
final class EarlyStopping {
    private final TrainingSettings.Stopping rule;
    private final int patience;
    private Epoch best;
    private double lowestLoss = Double.POSITIVE_INFINITY;
    private int lastProgress;

    EarlyStopping(TrainingSettings settings) {
        this.rule = settings.stopping();
        this.patience = settings.patience();
    }

    /** Takes note of the newest epoch. Returns whether its weights must be saved, because later ones may be worse. */
    boolean isWorthSaving(Epoch epoch) {
        if (Double.isNaN(epoch.validationLoss())) {
            best = epoch;
            lastProgress = epoch.number();
            return false;
        }
        boolean isLowest = epoch.validationLoss() < lowestLoss;
        boolean isBest = rule == TrainingSettings.Stopping.BEST_ACCURACY ? scoresHighest(epoch) : isLowest;
        if (isLowest || isBest) {
            lowestLoss = Math.min(lowestLoss, epoch.validationLoss());
            lastProgress = epoch.number();
        }
        if (isBest) {
            best = epoch;
        }
        return isBest;
    }

    /** A small validation set gives many ties, which the loss breaks. */
    private boolean scoresHighest(Epoch epoch) {
        return best == null
                || score(epoch) > score(best)
                || (score(epoch) == score(best) && epoch.validationLoss() < best.validationLoss());
    }

    private static double score(Epoch epoch) {
        double precision = epoch.validationAveragePrecision();
        return Double.isNaN(precision) ? epoch.validationAccuracy() : precision;
    }

    boolean shouldStop(List<Epoch> epochs) {
        int count = epochs.size();
        if (patience == 0 || count <= patience) {
            return false;
        }
        if (rule != TrainingSettings.Stopping.RISING_LOSS) {
            return count - lastProgress >= patience;
        }
        double previous = 0;
        for (int i = count - 1 - patience; i < count - 1; i++) {
            previous += epochs.get(i).validationLoss();
        }
        return epochs.get(count - 1).validationLoss() > previous / patience;
    }

    /** The number of the epoch whose weights are kept; 0 before the first. */
    int bestEpoch() {
        return best == null ? 0 : best.number();
    }
}
