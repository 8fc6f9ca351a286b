package org.gnn4j.io.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.FileNames;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.support.Enums;

/** Which files hold a graph's nodes, edges, labels and features. */
public final class TableSet {
    public enum Role {
        NODES,
        EDGES,
        LABELS,
        FEATURES;

        @Override
        public String toString() {
            return Enums.spelling(this);
        }
    }

    /** A table, and the space of its ids or, for edges, of each end; "" where the user gave none. */
    public record Entry(Role role, TableFile file, String space, String targetSpace) {
        public Entry(Role role, TableFile file) {
            this(role, file, "", "");
        }

        public Path path() {
            return file.path;
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    public void add(Entry entry) {
        entries.add(entry);
    }

    public List<Entry> all() {
        return entries;
    }

    public List<Entry> of(Role role) {
        return entries.stream().filter(entry -> entry.role == role).toList();
    }

    /** The number of tables in a role. The parts of a table count once. */
    int tableCount(Role role) {
        Set<Object> tables = new HashSet<>();
        of(role).forEach(entry -> tables.add(entry.file.isPart ? entry.file.name : entry));
        return tables.size();
    }

    /** Returns these with each folder's tables in its place, and without files that hold only the header of others. */
    public TableSet withFoldersOpened() throws IOException {
        TableSet opened = new TableSet();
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
                throw new FileException(
                        entry.path(), "is a folder with no table in it; expected a table, or a folder of its parts");
            }
        }
        for (Entry entry : List.copyOf(opened.entries)) {
            opened.entries.removeIf(other -> other.path().equals(entry.file.header));
        }
        return opened;
    }

    public boolean names(Path file) throws IOException {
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
