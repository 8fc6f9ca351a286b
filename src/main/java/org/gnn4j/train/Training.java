package org.gnn4j.train;

import java.util.List;

/**
 * What training a classifier gave.
 *
 * @param epochs every epoch that ran
 * @param bestEpoch the number of the epoch whose weights the classifier has
 * @param validation the classifier's score on the validation nodes
 * @param test its score on the test nodes, which is all that their labels were used for
 */
public record Training(Classifier classifier, List<Epoch> epochs, int bestEpoch, Metrics validation, Metrics test) {
    /** What to know of this run, a sentence each: that the model ignores the edges' weights, if it does. */
    public List<String> notes() {
        return classifier.network.trainingNotes;
    }
}
