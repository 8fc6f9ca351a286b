package org.gnn4j.train.loop;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Context;

/** How an epoch goes over the graph: all at once, or batch by batch. */
public interface EpochRunner {
    /** How many steps the optimiser takes in each epoch. */
    default int steps() {
        return 1;
    }

    /** The gradients for one of an epoch's steps, at the weights as they stand. They last until the next call of any method. */
    Gradients gradients(long epochSeed, int step);

    Scores validate();

    /** A context without dropout, on all nodes or on as many as fit. */
    Context sample();

    /** Runs the model exactly, on the whole graph, for these nodes. */
    DenseMatrix outputs(int[] nodes);
}
