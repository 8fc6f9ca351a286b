package org.gnn4j.graph.inspect;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.gnn4j.graph.Graph;

/** A value for each graph, such as a model's output, kept for as long as that graph is in use. Thread-safe. */
public final class PerGraph<T> {
    private final Map<Graph, AtomicReference<T>> slots = Collections.synchronizedMap(new WeakHashMap<>());

    /** The first call for a graph computes its value, which must not refer to it, while other calls for it wait. */
    public T get(Graph graph, Supplier<T> computation) {
        AtomicReference<T> slot = slots.computeIfAbsent(graph, absent -> new AtomicReference<>());
        synchronized (slot) {
            if (slot.get() == null) {
                slot.set(computation.get());
            }
            return slot.get();
        }
    }
}
