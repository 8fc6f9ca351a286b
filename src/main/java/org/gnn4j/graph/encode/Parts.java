package org.gnn4j.graph.encode;

import java.util.function.IntConsumer;
import org.gnn4j.matrix.Workers;

/** Shares out a few jobs, each of which is worth a thread. */
public final class Parts {
    private Parts() {}

    /** Runs the parts from 0 up to {@code count}. The calling thread starts on the first. */
    public static void each(Workers workers, int count, IntConsumer part) {
        workers.forRows(count, Integer.MAX_VALUE, (from, to) -> part.accept(from));
    }
}
