package org.gnn4j.graph;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How a graph was read from files. A graph that was built in Java has {@link #NONE}.
 *
 * @param options the reader's options by name, which a model keeps in order to read later files alike
 * @param notes what the reader assumed, skipped or left unused, a sentence each
 */
public record Origin(Map<String, List<String>> options, List<String> notes) {
    public static final Origin NONE = new Origin(Map.of(), List.of());

    /** Copies both, and sorts the options by name. */
    public Origin {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
        notes = List.copyOf(notes);
    }
}
