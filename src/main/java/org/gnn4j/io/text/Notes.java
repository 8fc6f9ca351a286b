package org.gnn4j.io.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What one reading has to tell: the files that it opened, and what it assumed, skipped or left unused. */
public final class Notes {
    private final Set<String> sentences = new LinkedHashSet<>();
    private final Set<Path> files = new LinkedHashSet<>();
    private final Set<Path> unread = new LinkedHashSet<>();

    public void add(String sentence) {
        sentences.add(sentence);
    }

    public void add(Path file, String sentence) {
        add(file + ": " + sentence);
    }

    /** Names the parts of a file, such as its columns, that were not used, if there are any. */
    public void unused(Path file, String part, List<String> names, String advice) {
        if (!names.isEmpty()) {
            add(
                    file,
                    "the " + part + (names.size() == 1 ? " " : "s ") + Excerpts.someOf(names)
                            + (names.size() == 1 ? " is" : " are") + " not used; " + advice);
        }
    }

    /** Records a file that belongs to the graph, and returns it. */
    public Path read(Path file) {
        files.add(file);
        return file;
    }

    /** Records a file that lies with the graph's and was passed over, and says so if it may hold data. */
    public void unread(Path file, String why) {
        if (unread.add(file) && (FileNames.isData(file) || Files.isDirectory(file))) {
            add(file, "was not read; " + why);
        }
    }

    public boolean hasRead(Path file) {
        return files.contains(file);
    }

    public List<String> sentences() {
        return List.copyOf(sentences);
    }

    public List<Path> filesRead() {
        return List.copyOf(files);
    }

    public List<Path> filesUnread() {
        return List.copyOf(unread);
    }
}
