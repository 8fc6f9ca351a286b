package org.gnn4j.train.loop;

import java.util.List;
import java.util.Optional;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Context;

/** How an epoch goes over the graph: all at once, or batch by batch. */
public interface EpochRunner {
    /**
     * The gradients for one step of one epoch, both from 0, at the weights as they stand; none if the step has nothing to learn
     * from. Steps come in order. The gradients last until the next call of any method.
     */
    Optional<Gradients> gradients(long seed, int epoch, int step);

    /** The share of the learning rate for the step with this number. */
    default double rate(int step) {
        return 1;
    }

    Scores validate();

    /** A context without dropout, on all nodes or on as many as fit. */
    Context sample();

    /** Those of the whole graph's {@code Inputs.hops} that it has computed, which spare the final prediction some work. */
    default List<DenseMatrix> hops() {
        return List.of();
    }
}
