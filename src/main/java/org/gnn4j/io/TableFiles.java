package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Which files hold a graph's nodes, edges, labels and features. */
final class TableFiles {
    enum Role {
        NODES,
        EDGES,
        LABELS,
        FEATURES;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A table, and the space of its ids or, for edges, of each end; "" where the user gave none. */
    record Entry(Role role, TableFile file, String space, String targetSpace) {
        Entry(Role role, TableFile file) {
            this(role, file, "", "");
        }

        Path path() {
            return file.path;
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    void add(Entry entry) {
        entries.add(entry);
    }

    List<Entry> all() {
        return entries;
    }

    List<Entry> of(Role role) {
        List<Entry> chosen = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.role == role) {
                chosen.add(entry);
            }
        }
        return chosen;
    }

    /** The number of tables in a role. The parts of a table count once. */
    int tableCount(Role role) {
        Set<Object> tables = new HashSet<>();
        for (Entry entry : of(role)) {
            tables.add(entry.file.isPart ? entry.file.name : entry);
        }
        return tables.size();
    }

    /** Returns these with each folder's tables in its place, and without files that hold only the header of others. */
    TableFiles withFoldersOpened() throws IOException {
        TableFiles opened = new TableFiles();
        for (Entry entry : entries) {
            if (!Files.isDirectory(entry.path())) {
                opened.add(entry);
                continue;
            }
            int before = opened.entries.size();
            for (Path file : FileNames.visibleIn(entry.path())) {
                if (FileNames.isTable(file) || TableFile.isSparkPart(file)) {
                    opened.add(new Entry(entry.role, TableFile.at(file), entry.space, entry.targetSpace));
                }
            }
            if (opened.entries.size() == before) {
                throw new InputException(
                        entry.path(), "is a folder with no table in it; expected a table, or a folder of its parts");
            }
        }
        for (Entry entry : List.copyOf(opened.entries)) {
            opened.entries.removeIf(other -> other.path().equals(entry.file.header));
        }
        return opened;
    }

    boolean names(Path file) throws IOException {
        for (Entry entry : entries) {
            for (Path named : Arrays.asList(entry.path(), entry.file.header)) {
                if (named != null && Files.exists(named) && Files.isSameFile(named, file)) {
                    return true;
                }
            }
        }
        return false;
    }
}
