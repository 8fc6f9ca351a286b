package org.gnn4j.io.table;

import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.TableReader;

/** The numbers of the rows, which a data frame saves in a first column of their own. */
final class RowIndex {
    private RowIndex() {}

    static boolean isIn(TableReader table) {
        if (table.width() < 2
                || !ColumnNames.ROW_INDEX.contains(
                        ColumnNames.key(table.header().get(0)))) {
            return false;
        }
        return isUnnamed(table) || counts(table.sample(0));
    }

    /** Whether the first column has no name, so that it holds no feature, whatever else it is. */
    static boolean isUnnamed(TableReader table) {
        return table.header().get(0).isEmpty() || table.header().get(0).equals("Unnamed: 0");
    }

    /** Tells whether these cells count up from 0 or 1. */
    static boolean counts(List<String> cells) {
        int start = !cells.isEmpty() && cells.get(0).equals("1") ? 1 : 0;
        return IntStream.range(0, cells.size()).allMatch(row -> cells.get(row).equals(Integer.toString(start + row)));
    }
}
