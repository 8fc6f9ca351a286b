package org.gnn4j.model;

import org.gnn4j.autodiff.Tensor;

/** The function between two layers. */
public enum Activation {
    /** {@code max(x, 0)}. */
    RELU,
    /** {@code x} where it is positive, else {@code e^x - 1}. */
    ELU;

    /** This function of each entry, and then dropout. */
    Tensor withDropout(Tensor x, double rate) {
        return this == RELU ? x.reluDropout(rate) : x.elu().dropout(rate);
    }
}
