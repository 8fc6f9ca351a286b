package org.gnn4j.io.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How a table is laid out, as its first rows show: the separator, titles, the header and the decimal mark. */
public final class TableLayout {
    private static final int SAMPLE_ROWS = 100;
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

    static TableLayout of(RowScanner head, Dialect format) throws IOException {
        TableLayout layout =
                format.separator() == Dialect.UNKNOWN ? likeliest(head) : new TableLayout(head, format.separator());
        if (!layout.rows.isEmpty()) {
            layout.findHeader(format);
        }
        return layout;
    }

    public boolean hasHeader() {
        return header;
    }

    /** Tells whether nothing but the lack of numbers spoke for a header. */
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
        // Spaces also part words, so they must explain a first row that nothing else does.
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
        int cut = 0;
        for (List<String> row : rows) {
            cut += isCut(row.get(0)) ? 1 : 0;
        }
        return 2 * cut > rows.size();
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
        int[] widths = new int[rows.size()];
        for (int row = 0; row < widths.length; row++) {
            widths[row] = rows.get(row).size();
        }
        Arrays.sort(widths);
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

    private void findHeader(Dialect format) {
        int first = 0;
        while (first < Math.min(rows.size() - 1, MOST_TITLE_ROWS)
                && isTitle(rows.get(first), rows.get(first + 1), format)) {
            first++;
        }
        List<List<String>> table = rows.subList(first, rows.size());
        header = format.header() != null ? format.header() : startsWithHeader(table, format);
        // Without a header, a sparse first row may well be data.
        while (!header && first > 0 && rows.get(first - 1).size() == width && filled(rows.get(first - 1)) > 1) {
            first--;
        }
        titleRows = first;
        rows.subList(0, first).clear();
    }

    private boolean isTitle(List<String> row, List<String> below, Dialect format) {
        boolean comment = row.get(0).startsWith("#") || row.get(0).startsWith("%");
        boolean sparse = width > 1 && !row.get(0).isEmpty() && 2 * filled(row) <= width;
        if (row.size() == width) {
            // A row that groups the columns, as merged cells do, has gaps and stands right above their names.
            boolean groups = filled(row) < width && hasKnownName(below, format);
            return (sparse && filled(row) == 1) || ((sparse || groups) && !hasKnownName(row, format));
        }
        return comment || sparse || !hasKnownName(row, format);
    }

    private boolean startsWithHeader(List<List<String>> table, Dialect format) {
        List<String> first = table.get(0);
        List<List<String>> rest = table.subList(1, table.size());
        if (hasKnownName(first, format) || first.get(0).isEmpty()) {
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

    private static boolean hasKnownName(List<String> row, Dialect format) {
        for (String cell : row) {
            if (!NumberCells.isNumber(cell)
                    && (ColumnNames.isUsual(cell) || format.names().contains(ColumnNames.key(cell)))) {
                return true;
            }
        }
        return false;
    }

    private static boolean areNumbers(List<List<String>> rows, int column) {
        boolean any = false;
        for (List<String> row : rows) {
            if (column < row.size() && !NullMarks.amongNumbers(row.get(column))) {
                if (!NumberCells.isNumber(row.get(column))) {
                    return false;
                }
                any = true;
            }
        }
        return any;
    }

    private static int filled(List<String> row) {
        int count = 0;
        for (String cell : row) {
            count += cell.isEmpty() ? 0 : 1;
        }
        return count;
    }
}
