package org.gnn4j.io;

import java.nio.file.Path;
import java.util.List;
import org.gnn4j.graph.Graph;

/**
 * A graph, and the files that it came from.
 *
 * @param graph what was read
 * @param files the files that were read
 * @param unread the files in the folder that were not read
 */
public record GraphReading(Graph graph, List<Path> files, List<Path> unread) {
    /** Copies the lists. */
    public GraphReading {
        files = List.copyOf(files);
        unread = List.copyOf(unread);
    }

    /** Returns what was assumed, skipped, left unused or found suspect, a sentence each. */
    public List<String> notes() {
        return graph.origin().notes();
    }
}
