package org.gnn4j.io.table;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.Column;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.TableReader;

/** Finds the columns that options name, in any of the tables, and refuses a name that none has. */
final class ColumnFinder {
    private final TableOptions options;
    private final Set<String> found = new HashSet<>();
    private final List<String> ignored;

    ColumnFinder(TableOptions options) {
        this.options = options;
        this.ignored = options.all(TableOption.IGNORE);
    }

    /** Returns the column that an option names or, unless it is ignored, the usual one; or {@code ABSENT}. */
    int find(TableReader table, TableOption option, List<String> usual) {
        int column = options.column(table, option, usual);
        if (!options.isGiven(option)) {
            return ignored(table.header()).contains(column) ? ColumnNames.ABSENT : column;
        }
        if (column != ColumnNames.ABSENT) {
            found.add(options.text(option));
        }
        return column;
    }

    /** Returns the columns to leave unread. Commas part names, unless they are part of one. */
    Set<Integer> ignored(List<String> header) {
        Set<Integer> columns = new HashSet<>();
        for (String value : ignored) {
            for (String name :
                    find(header, value) == ColumnNames.ABSENT ? value.split(",", -1) : new String[] {value}) {
                columns.add(find(header, name));
            }
        }
        columns.remove(ColumnNames.ABSENT);
        return columns;
    }

    /** Returns the kind that each column was declared to be, by an option or else its header; null where there is none. */
    Column.Kind[] kinds(TableReader table) {
        Column.Kind[] kinds = new Column.Kind[table.width()];
        for (int column = 0; column < kinds.length; column++) {
            kinds[column] = ColumnNames.kind(table.header().get(column));
        }
        for (Map.Entry<String, Column.Kind> kind : options.kinds().entrySet()) {
            int column = find(table.header(), kind.getKey());
            if (column != ColumnNames.ABSENT) {
                kinds[column] = kind.getValue();
            }
        }
        return kinds;
    }

    /** Refuses a name that no table had. The last table of nodes or labels is null if there was none. */
    void requireAllFound(TableReader last) throws FileException {
        if (options.labels != TableOptions.Labels.UNREAD) {
            require(options.given(TableOption.LABEL), TableOption.LABEL, last);
            require(options.given(TableOption.SPLIT_COLUMN), TableOption.SPLIT_COLUMN, last);
        }
        // New data may lack an ignored column, and the model itself reports a feature that is missing.
        if (options.model == null) {
            for (String value : ignored) {
                require(found.contains(value) ? List.of() : List.of(value.split(",", -1)), TableOption.IGNORE, last);
            }
            require(options.kinds().keySet(), TableOption.TYPE, last);
        }
    }

    private int find(List<String> header, String name) {
        int column = ColumnNames.find(header, name);
        if (column != ColumnNames.ABSENT) {
            found.add(name);
        }
        return column;
    }

    private void require(Collection<String> names, TableOption option, TableReader last) throws FileException {
        for (String name : names) {
            if (!found.contains(name)) {
                if (last == null) {
                    throw new IllegalArgumentException(
                            option + " names a column of nodes, but there are only edges; add --nodes or --labels");
                }
                throw option.noColumn(last, name);
            }
        }
    }
}
