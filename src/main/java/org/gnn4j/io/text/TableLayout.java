package org.gnn4j.io.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How a table is laid out, as its first rows show: the separator, titles, the header and the decimal mark. */
public final class TableLayout {
    static final int SAMPLE_ROWS = 100;
    private static final int MOST_TITLE_ROWS = 10;

    final char separator;
    /** The cells of the first rows, from the header or else the first data. */
    public final List<List<String>> rows = new ArrayList<>();

    private final List<Integer> lines = new ArrayList<>();
    private int width = 1;
    private int regularRows;
    private int splitRows;
    private int titleRows;
    private boolean header;
    private boolean headerIsGuess;

    private TableLayout(RowScanner head, char separator) {
        this.separator = separator;
        RowScanner preview = head.preview(separator);
        try {
            while (rows.size() < SAMPLE_ROWS && preview.next()) {
                List<String> cells = new ArrayList<>();
                for (int cell = 0; cell < preview.width(); cell++) {
                    cells.add(preview.cell(cell));
                }
                rows.add(cells);
                lines.add(preview.line());
            }
        } catch (IOException unreadable) {
            // The rows so far decide. If this separator is chosen, reading meets the same fault and reports it.
            splitRows = preview.width() > 0 ? 1 : 0;
        }
        measure();
    }

    static TableLayout of(RowScanner head, Dialect dialect) throws IOException {
        TableLayout layout =
                dialect.separator() == Dialect.UNKNOWN ? likeliest(head) : new TableLayout(head, dialect.separator());
        if (!layout.rows.isEmpty()) {
            layout.findHeader(dialect);
        }
        return layout;
    }

    public boolean hasHeader() {
        return header;
    }

    /** Tells whether the first row was taken for a header only because it does not look like data. */
    public boolean headerIsGuess() {
        return headerIsGuess;
    }

    /** Returns the line of the header or else the first data. */
    int firstLine() {
        return rows.isEmpty() ? 1 : lines.get(titleRows);
    }

    int titleRows() {
        return titleRows;
    }

    /** Tells whether some number has a decimal comma and none a decimal point. Only a semicolon settles 1,234. */
    boolean hasDecimalCommas() {
        boolean commas = false;
        for (List<String> row : rows) {
            for (String cell : row) {
                int comma = cell.lastIndexOf(',');
                int point = cell.lastIndexOf('.');
                int decimals = cell.length() - 1 - Math.max(comma, point);
                if (comma > point && cell.indexOf(',') == comma && NumberCells.isNumber(cell)) {
                    commas |= separator == ';' || decimals != 3 || point >= 0 || cell.startsWith("0,");
                } else if (point > comma && cell.indexOf('.') == point && decimals != 3 && NumberCells.isNumber(cell)) {
                    return false;
                }
            }
        }
        return commas;
    }

    private static TableLayout likeliest(RowScanner head) throws IOException {
        TableLayout best = null;
        TableLayout rival = null;
        for (char separator : new char[] {'\t', ',', ';', '|'}) {
            TableLayout layout = new TableLayout(head, separator);
            if (!layout.splitsMostRows() || layout.cutsBrackets()) {
                continue;
            }
            if (best == null || layout.regularRows > best.regularRows) {
                best = layout;
                rival = null;
            } else if (layout.regularRows == best.regularRows && best.separator != '\t' && layout.regularRows > 0) {
                rival = layout;
            }
        }
        if (rival != null) {
            throw new IOException("the rows split evenly at '" + best.separator + "' and at '" + rival.separator
                    + "'; say which parts the cells with --separator");
        }
        // Spaces also occur within cells, so they are tried only if no other separator splits the first row.
        if (best != null && (best.rows.isEmpty() || best.rows.get(0).size() > 1)) {
            return best;
        }
        TableLayout spaced = new TableLayout(head, ' ');
        if (spaced.splitsMostRows() && (best == null || spaced.regularRows > best.regularRows)) {
            return spaced;
        }
        return best != null ? best : new TableLayout(head, ',');
    }

    /** Whether the separator is rather the comma within a tuple or a dictionary. */
    private boolean cutsBrackets() {
        return 2 * rows.stream().filter(row -> isCut(row.get(0))).count() > rows.size();
    }

    /** Tells whether a cell opens a bracket that it does not close. */
    public static boolean isCut(String cell) {
        return cell.lastIndexOf('(') > cell.lastIndexOf(')')
                || cell.lastIndexOf('{') > cell.lastIndexOf('}')
                || cell.lastIndexOf('[') > cell.lastIndexOf(']');
    }

    private boolean splitsMostRows() {
        return splitRows > 0 && 2 * splitRows >= rows.size();
    }

    /** Finds the commonest number of cells in a row, other than one. */
    private void measure() {
        int[] widths = rows.stream().mapToInt(List::size).sorted().toArray();
        int run = 0;
        for (int i = 0; i < widths.length; i++) {
            run = i > 0 && widths[i] == widths[i - 1] ? run + 1 : 1;
            splitRows += widths[i] > 1 ? 1 : 0;
            if (widths[i] > 1 && run >= regularRows) {
                regularRows = run;
                width = widths[i];
            }
        }
    }

    private void findHeader(Dialect dialect) {
        int first = 0;
        while (first < Math.min(rows.size() - 1, MOST_TITLE_ROWS)
                && isTitle(rows.get(first), rows.get(first + 1), dialect)) {
            first++;
        }
        List<List<String>> table = rows.subList(first, rows.size());
        header = dialect.header() != null ? dialect.header() : startsWithHeader(table, dialect);
        // Without a header, a sparse first row may well be data.
        while (!header && first > 0 && rows.get(first - 1).size() == width && filled(rows.get(first - 1)) > 1) {
            first--;
        }
        titleRows = first;
        rows.subList(0, first).clear();
    }

    private boolean isTitle(List<String> row, List<String> below, Dialect dialect) {
        boolean comment = row.get(0).startsWith("#") || row.get(0).startsWith("%");
        boolean sparse = width > 1 && !row.get(0).isEmpty() && 2 * filled(row) <= width;
        if (row.size() == width) {
            // A row that groups the columns, as merged cells do, has gaps and stands right above their names.
            boolean groups = filled(row) < width && hasKnownName(below, dialect);
            return (sparse && filled(row) == 1) || ((sparse || groups) && !hasKnownName(row, dialect));
        }
        return comment || sparse || !hasKnownName(row, dialect);
    }

    private boolean startsWithHeader(List<List<String>> table, Dialect dialect) {
        List<String> first = table.get(0);
        List<List<String>> rest = table.subList(1, table.size());
        if (hasKnownName(first, dialect) || first.get(0).isEmpty()) {
            return true;
        }
        boolean likeData = false;
        for (int column = 0; column < first.size(); column++) {
            String cell = first.get(column);
            if (!NullMarks.amongNumbers(cell) && !NumberCells.isNumber(cell) && areNumbers(rest, column)) {
                return true;
            }
            likeData |= NumberCells.isNumber(cell);
        }
        for (List<String> row : rest) {
            for (int column = 0; column < Math.min(row.size(), first.size()); column++) {
                String cell = row.get(column);
                likeData |= !cell.isEmpty() && (cell.equals(first.get(column)) || (column < 2 && first.contains(cell)));
            }
        }
        headerIsGuess = !likeData;
        return !likeData;
    }

    private static boolean hasKnownName(List<String> row, Dialect dialect) {
        return row.stream()
                .filter(cell -> !NumberCells.isNumber(cell))
                .anyMatch(cell -> ColumnNames.isUsual(cell) || dialect.names().contains(ColumnNames.key(cell)));
    }

    private static boolean areNumbers(List<List<String>> rows, int column) {
        List<String> values = rows.stream()
                .filter(row -> column < row.size() && !NullMarks.amongNumbers(row.get(column)))
                .map(row -> row.get(column))
                .toList();
        return !values.isEmpty() && values.stream().allMatch(NumberCells::isNumber);
    }

    private static int filled(List<String> row) {
        return row.size() - Collections.frequency(row, "");
    }
}
