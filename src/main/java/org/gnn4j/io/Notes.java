package org.gnn4j.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.MergeCounts;
import org.gnn4j.graph.Origin;
import org.gnn4j.io.text.Excerpts;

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
                    "the " + part + (names.size() == 1 ? " " : "s ") + Excerpts.someOf(names)
                            + (names.size() == 1 ? " is" : " are") + " not used; " + advice);
        }
    }

    /** Records a file that belongs to the graph, and returns it. */
    Path read(Path file) {
        files.add(file);
        return file;
    }

    /** Records a file that lies with the graph's and was passed over, and says so if it may hold data. */
    void unread(Path file, String why) {
        if (unread.add(file) && (FileNames.isData(file) || Files.isDirectory(file))) {
            add(file, "was not read; " + why);
        }
    }

    boolean hasRead(Path file) {
        return files.contains(file);
    }

    /** Returns a copy, to which an attempt that may be given up can add. */
    Notes copy() {
        Notes copy = new Notes();
        copy.sentences.addAll(sentences);
        copy.files.addAll(files);
        copy.unread.addAll(unread);
        return copy;
    }

    /**
     * Ends the reading.
     *
     * @param spaces of the ids; null for a format that has no columns or types
     */
    GraphReading of(Graph graph, TableOptions options, Set<String> spaces) {
        options.requireWeightsAsTrained(graph);
        MergeCounts merged = graph.merged();
        if (merged.undeclaredNodes() > 0) {
            add(merged.edgesToUndeclared() + " edges name " + merged.undeclaredNodes()
                    + " ids that have no row; they are kept as nodes without features or label");
        }
        return new GraphReading(
                graph.withOrigin(new Origin(options.toKeep(graph, spaces), List.copyOf(sentences))),
                List.copyOf(files),
                List.copyOf(unread));
    }
}
