package org.gnn4j.train;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gnn4j.matrix.DenseMatrix;

/**
 * A run between two epochs: all that it needs to go on to the same bits as if it had never stopped.
 *
 * @param run what decides the run: the model, its settings, the seed and a hash of the data. Only an equal run resumes
 * @param batches how many the run has, which a resumed run keeps whatever its heap
 * @param epochs those that have ended
 * @param matrices the weights, Adam's moments and the best weights so far
 */
public record Checkpoint(Map<String, String> run, int batches, List<Epoch> epochs, Map<String, DenseMatrix> matrices) {
    @Override
    public String toString() {
        return "checkpoint after " + epochs.size() + " epochs of " + run;
    }

    /** Whether the run began in release 0.1.0, whose rules and defaults it keeps to its end. */
    public boolean isVersion1() {
        return !run.containsKey(Checkpointing.RULES);
    }

    /** Where a run keeps its checkpoint. What a method throws ends the training. */
    public interface Store {
        /** The checkpoint to resume from, if there is one. */
        Optional<Checkpoint> latest() throws IOException;

        /** Keeps this one in place of the last. */
        void save(Checkpoint checkpoint) throws IOException;
    }
}
