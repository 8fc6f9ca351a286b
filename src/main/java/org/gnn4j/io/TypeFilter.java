package org.gnn4j.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Set;
import java.util.TreeSet;

/** Keeps the node or edge types that the user listed, or all if none, and notices one that never occurs. */
final class TypeFilter {
    private final Set<String> wanted;
    private final String option;
    private final Set<String> seen = new TreeSet<>();

    TypeFilter(Set<String> wanted, String option) {
        this.wanted = wanted;
        this.option = option;
    }

    /** Takes a cell of types, of which a node may have several between semicolons. */
    boolean keeps(String cell) {
        if (wanted.isEmpty()) {
            return true;
        }
        boolean keeps = false;
        for (String type : cell.split(";", -1)) {
            seen.add(type);
            keeps |= wanted.contains(type);
        }
        return keeps;
    }

    /** Refuses a type that never occurred. The file is null if none was read. */
    void requireAllSeen(Path file) throws InputException {
        for (String type : wanted) {
            if (file == null) {
                throw new IllegalArgumentException(option + " has no table to filter");
            }
            if (!seen.contains(type)) {
                throw new InputException(
                        file,
                        "no row has the type '" + type + "' for " + option + "; the types are "
                                + GraphFiles.someOf(new ArrayList<>(seen)));
            }
        }
    }
}
