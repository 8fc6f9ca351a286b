package org.gnn4j.io.table;

import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import org.gnn4j.io.table.TableSet.Entry;
import org.gnn4j.io.table.TableSet.Role;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.TableReader;

/** The id spaces that options and headers declare. Where there are several, an id starts with its space. */
final class IdSpaces {
    final Set<String> all = new LinkedHashSet<>();

    private final Set<String> withTable = new HashSet<>();

    IdSpaces(TableSet files, TableOptions options) throws IOException {
        for (Entry entry : files.of(Role.NODES)) {
            try (TableReader table = options.open(entry.file())) {
                if (table.width() > 0) {
                    withTable.add(of(entry.space(), table, NodeReader.idColumn(table, options, false)));
                }
            }
        }
        Set<String> ends = new LinkedHashSet<>();
        for (Entry entry : files.of(Role.EDGES)) {
            try (TableReader table = options.open(entry.file())) {
                String source = of(entry.space(), table, ColumnNames.find(table.header(), ColumnNames.SOURCE));
                String target = of(entry.targetSpace(), table, ColumnNames.find(table.header(), ColumnNames.TARGET));
                if (!(source + target).isEmpty()) {
                    Collections.addAll(ends, source, target);
                }
            }
        }
        all.addAll(new TreeSet<>(withTable));
        // One plain table of nodes is in the one space that the edges name.
        if (ends.size() > 1 || !withTable.equals(Set.of(""))) {
            all.addAll(ends);
        }
        for (String space : withTable) {
            if (all.size() > withTable.size() && !ends.contains(space)) {
                throw new IllegalArgumentException("the edges are between the id spaces " + String.join(", ", ends)
                        + ", but a table of nodes " + (space.isEmpty() ? "has none" : "is in " + space)
                        + "; give it one of them, as in --nodes "
                        + ends.iterator().next() + "=FILE");
            }
        }
        options.requireSpacesAsTrained(all);
    }

    /** Returns the space that the user gave for a column, or else its header. */
    static String of(String given, TableReader table, int column) {
        return given.isEmpty() && column != ColumnNames.ABSENT
                ? ColumnNames.space(table.header().get(column))
                : given;
    }

    /** Whether a table lists the nodes whose ids have this prefix, so that any other such id is a stray. */
    boolean hasTable(String prefix) {
        return all.size() > 1
                ? withTable.contains(prefix.isEmpty() ? "" : prefix.substring(0, prefix.length() - 1))
                : !withTable.isEmpty();
    }

    boolean allHaveTables() {
        return withTable.containsAll(all);
    }

    /** Returns what goes before a column's cells to make them ids. */
    String prefix(String space) {
        return all.size() > 1 && !space.isEmpty() ? space + ":" : "";
    }

    /** Refuses an end that is in no known space. */
    void require(String space, TableReader table, int column) throws FileException {
        if (all.size() > 1 && !all.contains(space)) {
            throw table.error(
                    table.firstLine(),
                    column,
                    "the id space is '" + space + "'; expected one of " + String.join(", ", all)
                            + ", as in --edges SOURCE:TARGET=FILE");
        }
    }

    /** Returns the space that an id starts with; empty if there is none. */
    String ofId(String id) {
        return all.stream()
                .filter(space -> id.startsWith(space + ":"))
                .findFirst()
                .orElse("");
    }
}
