package org.gnn4j.train;

import java.util.List;

/**
 * What training on any task gave.
 *
 * @param epochs every epoch that ran
 * @param bestEpoch the number of the one whose weights the model has
 */
public record Fitted(TrainedModel model, List<Epoch> epochs, int bestEpoch) {
    @Override
    public String toString() {
        return model + ", from epoch " + bestEpoch + " of " + epochs.size();
    }
}
