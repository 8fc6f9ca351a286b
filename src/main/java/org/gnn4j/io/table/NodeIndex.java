package org.gnn4j.io.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gnn4j.io.id.IdColumn;
import org.gnn4j.io.id.IdNumbers;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.NullMarks;
import org.gnn4j.io.text.NumberCells;
import org.gnn4j.io.text.TableReader;

/** The nodes that tables mention: their ids, and the line that each came from. */
final class NodeIndex {
    /** Those with a row in a node table come first. */
    final IdNumbers ids = new IdNumbers();

    final IdSpaces spaces;

    private final Set<String> filteredOut = new HashSet<>();
    private final List<TableReader> tableOfRow = new ArrayList<>();
    private int[] lineOfRow = new int[16];

    /** Whether some ids are like 1.5, so that 1.0 is a name too. */
    private boolean fractions;

    NodeIndex(IdSpaces spaces) {
        this.spaces = spaces;
    }

    int rowCount() {
        return tableOfRow.size();
    }

    /** Takes note of how a column writes its ids, before any column beside it is read. */
    void preview(TableReader table, int column) {
        fractions |= table.sample(column).stream().anyMatch(NumberCells::isFraction);
    }

    /**
     * Returns the reader of a column of ids. A null mark is an id if an earlier table has that node or, where this one
     * may name new nodes, if it is spelled like the others.
     */
    IdColumn column(TableReader table, int column, String givenSpace, boolean listsNodes) {
        preview(table, column);
        String prefix = spaces.prefix(IdSpaces.of(givenSpace, table, column));
        List<String> sample = table.sample(column);
        boolean numbers = sample.stream().allMatch(cell -> NumberCells.isNumber(cell) || NullMarks.amongNumbers(cell));
        Set<String> nulls = new HashSet<>();
        for (String mark : NullMarks.ALL) {
            boolean mayBeNew = NullMarks.isDoubtful(mark)
                    && (listsNodes ? !numbers : !spaces.hasTable(prefix) && NullMarks.isSpelledLike(mark, sample));
            if (!mayBeNew && !ids.contains(prefix + mark)) {
                nulls.add(mark);
            }
        }
        return new IdColumn(table, column, prefix, nulls, !fractions);
    }

    /** Adds the node in the current row of a node table. */
    int addRow(String id, TableReader table, int column) throws FileException {
        int node = ids.number(id);
        if (node < rowCount()) {
            Path other = tableOfRow.get(node).file();
            throw table.error(
                    column,
                    "the id " + Excerpts.quote(id) + " is also on line " + lineOfRow[node]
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
        if (!ids.contains(id)) {
            filteredOut.add(id);
        }
    }

    boolean keepsAll() {
        return filteredOut.isEmpty();
    }

    boolean isFilteredOut(String id) {
        return filteredOut.contains(id);
    }

    boolean isFilteredOut(IdColumn column) {
        return !filteredOut.isEmpty() && isFilteredOut(column.id());
    }

    /** Blames a cell of a node's row. */
    FileException error(int node, String columnName, String problem) {
        int row = Math.min(node, rowCount() - 1);
        TableReader table = tableOfRow.get(row);
        return table.error(lineOfRow[row], Math.max(0, ColumnNames.find(table.header(), columnName)), problem);
    }
}
