package org.gnn4j.io;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Origin;

/** What one reading has to tell: the files that it opened, and what it assumed, skipped or left unused. */
final class Notes {
    private final Set<String> sentences = new LinkedHashSet<>();
    private final Set<Path> files = new LinkedHashSet<>();
    private final Set<Path> unread = new LinkedHashSet<>();

    void add(String sentence) {
        sentences.add(sentence);
    }

    void add(Path file, String sentence) {
        add(file + ": " + sentence);
    }

    /** Names the parts of a file, such as its columns, that were not used, if there are any. */
    void unused(Path file, String part, List<String> names, String advice) {
        if (!names.isEmpty()) {
            add(
                    file,
                    "the " + part + (names.size() == 1 ? " " : "s ") + GraphFiles.someOf(names)
                            + (names.size() == 1 ? " is" : " are") + " not used; " + advice);
        }
    }

    /** Records a file that belongs to the graph, and returns it. */
    Path read(Path file) {
        files.add(file);
        return file;
    }

    void unread(Path file) {
        unread.add(file);
    }

    GraphReading of(Graph graph, Map<String, List<String>> options) {
        return new GraphReading(
                graph.withOrigin(new Origin(options, List.copyOf(sentences))), List.copyOf(files), List.copyOf(unread));
    }
}
