package org.gnn4j.train.loop;

import java.util.Arrays;

/**
 * Some nodes by their part in training: those trained on, then the validation nodes, then the rest.
 *
 * @param lossRows how many leading nodes the loss reads
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Roles(int[] nodes, int training, int validation, int lossRows) {
    public int[] trainingNodes() {
        return Arrays.copyOf(nodes, training);
    }

    public int[] validationNodes() {
        return Arrays.copyOfRange(nodes, training, training + validation);
    }

    public int[] lossNodes() {
        return Arrays.copyOf(nodes, lossRows);
    }

    /** The leading nodes that either the loss or validation reads. */
    int[] readNodes() {
        return Arrays.copyOf(nodes, Math.max(lossRows, training + validation));
    }
}
