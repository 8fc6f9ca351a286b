package org.gnn4j.io;

import java.nio.file.Path;
import java.util.List;
import org.gnn4j.graph.Graph;

/**
 * A graph, and what its reader has to say about the files.
 *
 * @param graph what was read
 * @param notes what was assumed, skipped or found suspect, a sentence each
 * @param unread the files in the folder that were not read
 */
public record GraphReading(Graph graph, List<String> notes, List<Path> unread) {
    /** Copies the lists. */
    public GraphReading {
        notes = List.copyOf(notes);
        unread = List.copyOf(unread);
    }
}
