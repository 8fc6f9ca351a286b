package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The nodes that tables mention: their ids and id spaces, and the line that each came from. */
final class TableNodes {
    /** Those with a row in a node table come first. */
    final IdTable ids = new IdTable();

    private final List<TableFiles.Nodes> tables;
    private final TableOptions options;
    private final Set<String> spaces = new LinkedHashSet<>();
    private final Set<String> filteredOut = new HashSet<>();
    private final List<TableReader> tableOfRow = new ArrayList<>();
    private int[] lineOfRow = new int[16];

    TableNodes(List<TableFiles.Nodes> tables, TableOptions options) throws IOException {
        this.tables = tables;
        this.options = options;
        for (int i = 0; tables.size() > 1 && i < tables.size(); i++) {
            try (TableReader table = options.open(tables.get(i).file())) {
                spaces.add(space(tables.get(i).space(), table, idColumn(table, true)));
            }
        }
    }

    boolean hasTable() {
        return !tables.isEmpty();
    }

    int rowCount() {
        return tableOfRow.size();
    }

    /** Finds the column of ids. Only a {@code strict} search insists on the one that the user named. */
    int idColumn(TableReader table, boolean strict) throws InputException {
        List<String> header = table.header();
        if (header.isEmpty()) {
            throw table.error("the file is empty; expected a row for each node");
        }
        boolean has = options.id != null && ColumnNames.find(header, options.id) != ColumnNames.ABSENT;
        if (has || (options.id != null && strict && tables.size() == 1)) {
            return table.column(options.id, "--id");
        }
        int usual = ColumnNames.find(header, ColumnNames.ID);
        if (usual != ColumnNames.ABSENT) {
            return usual;
        }
        // A data frame saves its row numbers in a first column without a name.
        return header.size() > 1
                        && header.get(0).isEmpty()
                        && ColumnNames.key(header.get(1)).endsWith("id")
                ? 1
                : 0;
    }

    /** Returns the id space that the user gave for a column, or else its header. */
    static String space(String given, TableReader table, int column) {
        return given.isEmpty() ? ColumnNames.space(table.header().get(column)) : given;
    }

    /** Returns what goes before a column's cells to make them ids: nothing unless there are several spaces. */
    String prefix(String givenSpace, TableReader table, int column) throws InputException {
        String space = space(givenSpace, table, column);
        if (spaces.size() > 1 && !spaces.contains(space)) {
            throw table.error(
                    table.layout().firstLine(),
                    column,
                    "the id space is '" + space + "'; expected one of " + String.join(", ", spaces)
                            + ", as in --edges SOURCE:TARGET=FILE");
        }
        return spaces.size() > 1 && !space.isEmpty() ? space + ":" : "";
    }

    /** Adds the node in the current row of a node table. */
    int addRow(String id, TableReader table, int column) throws InputException {
        int node = ids.number(id);
        if (node < rowCount()) {
            Path other = tableOfRow.get(node).file();
            throw table.error(
                    column,
                    "the id " + TableReader.quote(id) + " is also on line " + lineOfRow[node]
                            + (tableOfRow.get(node) == table
                                    ? "; keep one row for each node, or name the column of ids with --id"
                                    : " of " + other + "; give each file an id space, as in --nodes SPACE=FILE"));
        }
        if (node == lineOfRow.length) {
            lineOfRow = Arrays.copyOf(lineOfRow, 2 * node);
        }
        lineOfRow[node] = table.line();
        tableOfRow.add(table);
        filteredOut.remove(id);
        return node;
    }

    void filterOut(String id) {
        if (ids.find(id) == IdTable.ABSENT) {
            filteredOut.add(id);
        }
    }

    boolean anyFilteredOut() {
        return !filteredOut.isEmpty();
    }

    boolean isFilteredOut(String id) {
        return filteredOut.contains(id);
    }

    /** Blames a cell of a node's row. */
    InputException error(int node, String columnName, String problem) {
        int row = Math.min(node, rowCount() - 1);
        TableReader table = tableOfRow.get(row);
        return table.error(lineOfRow[row], Math.max(0, ColumnNames.find(table.header(), columnName)), problem);
    }

    /** Refuses a file of labels or features if most of its ids have no row, and else notes those that have none. */
    void checkJoin(Path file, int rows, int unknown, List<String> notes) throws IOException {
        if (hasTable() && unknown > rows / 2) {
            throw mismatch(file, unknown + " of " + rows + " ids", rowCount());
        }
        if (hasTable() && unknown > 0) {
            notes.add(file + ": " + unknown + " of its rows are for ids that no node table has; they became nodes");
        }
    }

    /** Refuses a file whose ids are not those of the first {@code known} nodes, naming the column that has them. */
    InputException mismatch(Path file, String what, int known) throws IOException {
        String advice = "use the same ids in both, or name the columns with --id, --source and --target";
        int most = (ids.size() - known) / 2;
        for (TableFiles.Nodes nodes : tables) {
            try (TableReader table = options.open(nodes.file())) {
                int[] matches = matches(table, prefix(nodes.space(), table, idColumn(table, true)), known);
                for (int column = 0; column < matches.length; column++) {
                    if (matches[column] > most) {
                        most = matches[column];
                        String name = ColumnNames.name(table.header().get(column));
                        advice = "column " + (column + 1) + " of " + nodes.file() + " would match, so add --id " + name;
                    }
                }
            }
        }
        return new InputException(
                file,
                what + " match no node: it has ids like " + TableReader.quote(ids.id(known))
                        + (known == 0 ? "" : " and the nodes like " + TableReader.quote(ids.id(0))) + "; " + advice);
    }

    /** Counts, for each column, the unknown ids that it holds. */
    private int[] matches(TableReader table, String prefix, int known) throws InputException {
        int[] matches = new int[table.width()];
        Set<Long> seen = new HashSet<>();
        while (table.next()) {
            for (int column = 0; column < matches.length; column++) {
                int node = ids.find(prefix + table.cell(column));
                matches[column] += node >= known && seen.add((long) node * matches.length + column) ? 1 : 0;
            }
        }
        return matches;
    }
}
