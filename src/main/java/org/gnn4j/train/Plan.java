package org.gnn4j.train;

import org.gnn4j.train.memory.Planner;

/**
 * How a run will go over its graph, and the heap that it will fill.
 *
 * @param batches 1 for the whole graph at once
 * @param bytes the estimated peak: the graph, the weights, and training or a prediction for all nodes, whichever is more
 */
public record Plan(int batches, long bytes) {
    /** For example {@code the whole graph at once, in about 120 MB of heap}. */
    @Override
    public String toString() {
        return (batches == 1 ? "the whole graph at once" : batches + " batches") + ", in about " + Planner.size(bytes)
                + " of heap";
    }
}
