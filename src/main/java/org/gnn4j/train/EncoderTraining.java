package org.gnn4j.train;

import java.util.List;

/**
 * What training an encoder gave.
 *
 * @param epochs every epoch, each with the terms of its loss
 */
public record EncoderTraining(Encoder encoder, List<Epoch> epochs) {
    /** What to know of this run, a sentence each: that the model ignores the edges' weights, if it does. */
    public List<String> notes() {
        return encoder.trainingNotes;
    }

    @Override
    public String toString() {
        return encoder + ", after " + epochs.size() + " epochs";
    }
}
