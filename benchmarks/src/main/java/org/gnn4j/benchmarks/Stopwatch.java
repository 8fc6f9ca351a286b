package org.gnn4j.benchmarks;

import java.util.ArrayList;
import java.util.List;

/** Collects the times of repeated calls until there are enough of them. */
final class Stopwatch {
    private final List<Long> nanos = new ArrayList<>();
    private final int leastCalls;
    private long nanosLeft;

    Stopwatch(double seconds, int leastCalls) {
        this.nanosLeft = (long) (seconds * 1e9);
        this.leastCalls = leastCalls;
    }

    /** Records one call, and tells whether to make another. */
    boolean wantsMoreAfter(long callNanos) {
        nanos.add(callNanos);
        nanosLeft -= callNanos;
        return nanosLeft > 0 || nanos.size() < leastCalls;
    }

    void repeat(Runnable call) {
        long start;
        do {
            start = System.nanoTime();
            call.run();
        } while (wantsMoreAfter(System.nanoTime() - start));
    }

    /** The median, without the first quarter of the calls. */
    double steadyMillis() {
        long[] steady = nanos.stream()
                .skip((nanos.size() + 2) / 4)
                .mapToLong(Long::longValue)
                .sorted()
                .toArray();
        return (steady[(steady.length - 1) / 2] + steady[steady.length / 2]) / 2e6;
    }
}
