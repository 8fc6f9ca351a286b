package org.gnn4j.experiment;

import java.util.List;
import java.util.Map;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Epoch;

/**
 * The figures of one run that trained an encoder.
 *
 * @param seed the seed of the weights, of the views and of a random split
 * @param epochs how many epochs ran
 * @param epochMillis the median time of a training step, taken as {@link Run#epochMillis} is
 * @param lossTerms the named parts of the loss in the last epoch; empty if no epoch ran
 * @param collapsed whether its embeddings {@linkplain Embeddings#isCollapsed collapsed}
 */
public record EncoderRun(long seed, int epochs, double epochMillis, Map<String, Double> lossTerms, boolean collapsed) {

    static EncoderRun of(long seed, List<Epoch> epochs, Embeddings embeddings) {
        Map<String, Double> lastTerms =
                epochs.isEmpty() ? Map.of() : epochs.get(epochs.size() - 1).lossTerms();
        return new EncoderRun(seed, epochs.size(), Run.steadyMillis(epochs), lastTerms, embeddings.isCollapsed());
    }
}
