package org.gnn4j.io.id;

import java.util.Set;
import org.gnn4j.io.text.NullMarks;
import org.gnn4j.io.text.NumberCells;
import org.gnn4j.io.text.TableReader;

/**
 * A column whose cells name nodes.
 *
 * @param prefix what goes before a cell to make it an id: its space, if there are several
 * @param nulls the cells that name no node
 * @param hasFloats whether {@code 9.0} is {@code 9}, as it is unless some ids are fractions
 */
public record IdColumn(TableReader table, int column, String prefix, Set<String> nulls, boolean hasFloats) {
    /** The same column in a piece of its table. */
    public IdColumn in(TableReader piece) {
        return new IdColumn(piece, column, prefix, nulls, hasFloats);
    }

    /** The id in the current row. */
    public String id() {
        return idOf(table.cell(column));
    }

    public String idOf(String cell) {
        return prefix + (hasFloats ? NumberCells.whole(cell) : cell);
    }

    /** Whether the {@link #id} is the prefix and the cell as it stands. This makes no object. */
    boolean isVerbatim() {
        return !hasFloats || !NumberCells.mayBeFloat(table.text(), table.start(column), table.end(column));
    }

    public boolean isNull() {
        int start = table.start(column), end = table.end(column);
        // No mark ends in a digit, so most rows need no string.
        return start == end
                || (end - start <= NullMarks.LONGEST
                        && (table.text()[end - 1] < '0' || table.text()[end - 1] > '9')
                        && nulls.contains(table.cell(column)));
    }
}
