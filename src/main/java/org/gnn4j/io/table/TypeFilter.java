package org.gnn4j.io.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;

/** Keeps the node or edge types that the user listed, or all if none, and notices one that never occurs. */
final class TypeFilter {
    private final TableOption option;
    private final List<String> wanted;
    private final Set<String> seen = new TreeSet<>();

    /** Whether the list is a model's, whose later files need not have all its types. */
    private final boolean isTrained;

    private final boolean hasOneTable;

    TypeFilter(TableOptions options, TableOption option, int tables) {
        this.option = option;
        this.wanted = options.all(option);
        this.isTrained = options.model != null && !options.isGiven(option);
        this.hasOneTable = tables == 1;
    }

    /** Takes a cell of types, of which a node may have several: {@code A;B} or {@code :A:B}. */
    boolean keeps(String cell) {
        if (wanted.isEmpty()) {
            return true;
        }
        boolean keeps = false;
        for (String type : cell.startsWith(":") ? cell.substring(1).split(":", -1) : cell.split(";", -1)) {
            seen.add(type);
            keeps |= wanted.contains(type);
        }
        return keeps;
    }

    /** Takes the name of a table without a column of types. For a model, a single table is kept whatever its name. */
    boolean keepsFile(String name) {
        return (isTrained && hasOneTable) || keeps(name);
    }

    /** Refuses a type that never occurred or, for a model, types of which none did. */
    void requireSeen(List<TableSet.Entry> tables) throws FileException {
        if (isTrained && (seen.isEmpty() || !Collections.disjoint(seen, wanted))) {
            return;
        }
        for (String type : wanted) {
            if (tables.isEmpty()) {
                throw new IllegalArgumentException(option + " has no table to filter");
            }
            if (!seen.contains(type)) {
                throw new FileException(
                        tables.get(0).path(),
                        "no row has the type '" + type + "' for " + (isTrained ? "the model's " : "") + option
                                + "; the types are " + Excerpts.someOf(new ArrayList<>(seen)));
            }
        }
    }
}
