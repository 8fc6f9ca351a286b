package org.gnn4j.cli;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** Aligned columns of text. All rows have the same number of cells. */
final class Table {
    private static final int GAP = 2;

    private final List<List<String>> rows = new ArrayList<>();

    /** The lines of a table with a header, without trailing spaces. */
    static List<String> lines(List<String> header, List<List<String>> rows) {
        Table table = new Table();
        table.rows.add(header);
        table.rows.addAll(rows);
        return table.lines().stream().map(String::stripTrailing).toList();
    }

    Table row(String name, Object value) {
        return row(List.of(name, String.valueOf(value)));
    }

    Table row(List<String> cells) {
        rows.add(cells);
        return this;
    }

    void print(PrintStream out) {
        lines().forEach(out::println);
    }

    private List<String> lines() {
        // The last column keeps a width of 0, and so is not padded.
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length - 1; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length() + GAP);
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                line.append(Text.padded(row.get(column), widths[column]));
            }
            lines.add(Text.printable(line.toString()));
        }
        return lines;
    }
}
