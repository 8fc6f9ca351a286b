package org.gnn4j.io.table;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.NullMarks;
import org.gnn4j.io.text.NumberCells;
import org.gnn4j.io.text.TableLayout;
import org.gnn4j.io.text.TableReader;

/** Refuses a table whose ends could only be guessed, if its first rows have the shape of something else. */
final class EdgeListCheck {
    /** No list of edges has this many columns of numbers and no name for its ends. */
    private static final int WIDEST = 20;

    private static final int FEWEST_ROWS = 5;

    private EdgeListCheck() {}

    static void require(TableReader table, int source, int target) throws FileException {
        String shape = isMatrix(table)
                ? "an adjacency matrix"
                : isAdjacencyList(table)
                        ? "a list of each node's neighbours or features"
                        : !holdsIds(table.sample(source)) || !holdsIds(table.sample(target))
                                ? "a table of something else, as columns " + (source + 1) + " and " + (target + 1)
                                        + " do not both hold ids"
                                : null;
        if (shape != null) {
            throw table.error("this looks like " + shape
                    + "; expected a row for each edge. Save it so, or name its ends with --source and --target");
        }
    }

    private static boolean isMatrix(TableReader table) {
        int rows = table.sample(0).size(), skipped = table.width() - rows;
        long cells = 0, zeros = 0;
        Set<String> diagonal = new HashSet<>();
        for (int column = 1; column < table.width(); column++) {
            List<String> sample = table.sample(column);
            for (int row = 0; row < sample.size(); row++, cells++) {
                String cell = NumberCells.whole(sample.get(row)).toLowerCase(Locale.ROOT);
                boolean zero = cell.equals("0") || cell.equals("false") || NullMarks.amongNumbers(cell);
                if (!zero && !cell.equals("true") && !NumberCells.isNumber(cell)) {
                    return false;
                }
                zeros += zero ? 1 : 0;
                if (column == row + skipped) {
                    diagonal.add(cell);
                }
            }
        }
        boolean square = (skipped == 0 || skipped == 1) && diagonal.equals(Set.of("0"));
        // The zeros of a matrix are in every column, and those of an edge list not in its target.
        boolean sparse = table.width() > 3
                && 2 * zeros > cells
                && new HashSet<>(table.sample(1)).size() <= 2
                && rows >= FEWEST_ROWS;
        return table.width() > WIDEST || square || sparse;
    }

    private static boolean isAdjacencyList(TableReader table) {
        long widths = table.layout().rows.stream().map(List::size).distinct().count();
        List<String> first = table.sample(0);
        boolean rowForEachNode = first.size() >= FEWEST_ROWS
                && table.width() > 3
                && !EdgeColumns.namesRows(table, 0)
                && RowIndex.counts(first);
        return rowForEachNode || (widths > 2 && !table.layout().hasHeader());
    }

    private static boolean holdsIds(List<String> cells) {
        int others = 0;
        for (String cell : cells) {
            others += TableLayout.isCut(cell) || (cell.matches("-?\\d+[.,]\\d+") && !cell.matches(".*[.,]0+")) ? 1 : 0;
        }
        return 2 * others <= cells.size();
    }
}
