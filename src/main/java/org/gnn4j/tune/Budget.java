package org.gnn4j.tune;

import java.time.Duration;
import org.gnn4j.graph.Graph;
import org.gnn4j.train.network.Inference;

/**
 * The limits of a search.
 *
 * @param work decides which trials run, and for how many epochs
 * @param nanos only stops a machine that is too slow for that work
 */
record Budget(long work, long nanos) {
    /** Measured so that two cores use about 70% of the time, and their slowest runs still fit; see docs/performance.md. */
    private static final double WORK_PER_SECOND = 3.8e9;

    /** While the JIT compiles, about this much time buys no work. */
    private static final double WARM_UP_SECONDS = 3;

    /** Of {@code auto}: about half a minute on two cores, of which most graphs need far less. */
    private static final long AUTO_WORK = 300_000_000_000L;

    /** What a model needs to show its worth in batches: some hundred steps, and for each unit of size a few validations. */
    private static final long AUDITION_WORK = 23_000_000_000L, AUDITION_PER_SIZE = 400;

    Budget {
        if (work < 1) {
            throw new IllegalArgumentException("the work is " + work + "; expected at least 1");
        }
    }

    /** All that {@code auto} may spend on a graph. */
    static Budget ofAuto(Graph graph) {
        return new Budget(Math.max(AUTO_WORK, 16 * audition(graph).work), Long.MAX_VALUE);
    }

    /** What it spends on a large graph, unless some model proves better than the first. */
    static Budget audition(Graph graph) {
        return new Budget(AUDITION_WORK + AUDITION_PER_SIZE * Inference.size(graph), Long.MAX_VALUE);
    }

    static Budget of(Duration time) {
        if (time.isNegative() || time.isZero() || time.compareTo(Tuner.LONGEST_BUDGET) > 0) {
            throw new IllegalArgumentException("the budget is " + time + "; expected more than 0 and at most a year");
        }
        double seconds = time.toNanos() / 1e9, warmShare = seconds / (seconds + WARM_UP_SECONDS);
        return new Budget(Math.max(1, (long) (WORK_PER_SECOND * seconds * warmShare)), time.toNanos());
    }
}
