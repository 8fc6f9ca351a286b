package org.gnn4j.tune;

import java.time.Duration;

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

    Budget {
        if (work < 1) {
            throw new IllegalArgumentException("the work is " + work + "; expected at least 1");
        }
    }

    static Budget of(Duration time) {
        if (time.isNegative() || time.isZero() || time.compareTo(Tuner.LONGEST_BUDGET) > 0) {
            throw new IllegalArgumentException("the budget is " + time + "; expected more than 0 and at most a year");
        }
        double seconds = time.toNanos() / 1e9, warmShare = seconds / (seconds + WARM_UP_SECONDS);
        return new Budget(Math.max(1, (long) (WORK_PER_SECOND * seconds * warmShare)), time.toNanos());
    }
}
