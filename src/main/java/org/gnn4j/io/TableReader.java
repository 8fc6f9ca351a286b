package org.gnn4j.io;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Streams the rows of a table, plain or gzipped. Columns count from 0, and messages count them from 1. */
final class TableReader implements Closeable {
    private static final int CHARS_IN_MESSAGE = 40;
    private static final int EXACT_DIGITS = 15;

    private final Path file;
    private final TextSource source;
    private final RowScanner row;
    private final List<String> header = new ArrayList<>();
    private final TableLayout layout;
    private final boolean decimalComma;
    private final int firstDataLine;
    private final int width;

    private TableReader(Path file, TextSource source, TableFormat format) throws IOException {
        this.file = file;
        this.source = source;
        this.row = new RowScanner(source);
        try {
            row.readHead();
        } catch (IOException failure) {
            throw unreadable(failure);
        }
        layout = TableLayout.of(row, format);
        row.separateBy(layout.separator);
        decimalComma =
                format.decimalMark() == TableFormat.UNKNOWN ? layout.hasDecimalCommas() : format.decimalMark() == ',';
        firstDataLine = layout.firstLine() + (layout.hasHeader() ? 1 : 0);
        if (layout.rows.isEmpty()) {
            scan(); // Reports the fault, if that is why no row was found.
        } else {
            nameColumns(layout.rows.get(0));
        }
        width = header.size();
    }

    static TableReader open(Path file, TableFormat format) throws InputException {
        try {
            TextSource source = new TextSource(file, format.encoding());
            try {
                return new TableReader(file, source, format);
            } catch (IOException failure) {
                source.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw InputException.in(file, failure);
        }
    }

    Path file() {
        return file;
    }

    /** Returns the columns' names, which are their numbers from 1 if there is no header. An empty file has none. */
    List<String> header() {
        return header;
    }

    TableLayout layout() {
        return layout;
    }

    int width() {
        return width;
    }

    boolean decimalComma() {
        return decimalComma;
    }

    /** Moves to the next row of data, which has a cell for each column. Returns false at the end. */
    boolean next() throws InputException {
        while (scan()) {
            boolean fits = row.width() >= width && row.isBlankFrom(width);
            if (row.line() < firstDataLine || (!fits && row.mayBeComment()) || repeatsHeader()) {
                continue;
            }
            if (!fits) {
                throw error(
                        Math.min(row.width(), width),
                        "the row has " + row.width() + " cells, but the table has " + width + " columns; "
                                + (row.width() < width
                                        ? "complete the row or remove it"
                                        : "put quotes around a cell that holds the separator"));
            }
            return true;
        }
        return false;
    }

    /** Returns the line on which the row starts, counted from 1. */
    int line() {
        return row.line();
    }

    String cell(int column) {
        return row.cell(column);
    }

    String id(int column) throws InputException {
        requireId(column);
        return cell(column);
    }

    void requireId(int column) throws InputException {
        if (isEmpty(column)) {
            throw unexpected(column, "a node's id");
        }
    }

    boolean isEmpty(int column) {
        return start(column) == end(column);
    }

    /** Returns the buffer that holds each cell from its {@link #start} to its {@link #end}, until the next row. */
    char[] text() {
        return row.text();
    }

    int start(int column) {
        return row.start(column);
    }

    int end(int column) {
        return row.end(column);
    }

    /** Reads a cell that must be a finite number. Plain ones make no object. */
    double number(int column) throws InputException {
        char[] text = text();
        char mark = decimalComma ? ',' : '.';
        long digits = 0;
        double scale = 0;
        int length = end(column) - start(column);
        boolean plain = length > 0 && length <= EXACT_DIGITS;
        for (int at = start(column); plain && at < end(column); at++) {
            if (text[at] >= '0' && text[at] <= '9') {
                digits = 10 * digits + (text[at] - '0');
                scale *= 10;
            } else {
                plain = text[at] == mark && scale == 0 && length > 1;
                scale = 1;
            }
        }
        return plain ? digits / Math.max(scale, 1) : parseNumber(column);
    }

    /** Reads a cell that must be a whole number from 0 to {@code most}. */
    int index(int column, int most) throws InputException {
        double value = number(column);
        if (value < 0 || value > most || value != Math.rint(value)) {
            throw unexpected(column, "a whole number from 0 to " + most);
        }
        return (int) value;
    }

    /** Returns the column that the user named with an option. */
    int column(String name, String option) throws InputException {
        int column = ColumnNames.find(header, name);
        if (column == ColumnNames.ABSENT) {
            throw noColumn(name, option);
        }
        return column;
    }

    InputException noColumn(String name, String option) {
        return new InputException(
                file,
                "line " + layout.firstLine() + ": found no column " + quote(name) + " for " + option + "; "
                        + describeColumns());
    }

    /** Adds a note for each thing that was assumed about the layout. */
    void addNotes(List<String> notes) {
        if (layout.titleRows() > 0) {
            notes.add(file + ": the table starts on line " + layout.firstLine() + "; the lines above it were skipped");
        }
        if (layout.headerIsGuess()) {
            notes.add(file + ": took line " + layout.firstLine() + " as a header; if it is data, add --header no");
        }
    }

    String describeColumns() {
        int shown = Math.min(width, 30);
        return (layout.hasHeader() ? "its columns are " : "it has no header (see --header), so its columns are ")
                + String.join(", ", header.subList(0, shown))
                + (shown < width ? ", ..." : "");
    }

    /** Blames the header, or the row once there is one. */
    InputException error(String problem) {
        return new InputException(file, "line " + Math.max(line(), layout.firstLine()) + ": " + problem);
    }

    InputException error(int column, String problem) {
        return error(line(), column, problem);
    }

    InputException error(int line, int column, String problem) {
        String name = column < header.size() && layout.hasHeader() ? " (" + shorten(header.get(column)) + ")" : "";
        return new InputException(file, "line " + line + ", column " + (column + 1) + name + ": " + problem);
    }

    InputException unexpected(int column, String expected) {
        return error(
                column,
                "found " + (isEmpty(column) ? "an empty cell" : quote(cell(column))) + "; expected " + expected);
    }

    static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private static String shorten(String text) {
        return text.length() > CHARS_IN_MESSAGE ? text.substring(0, CHARS_IN_MESSAGE) + "..." : text;
    }

    private void nameColumns(List<String> first) throws InputException {
        int count = first.size();
        while (layout.hasHeader() && count > 1 && first.get(count - 1).isEmpty()) {
            count--;
        }
        for (int column = 0; column < count; column++) {
            if (first.get(column).indexOf(0) >= 0) {
                throw error(
                        layout.firstLine(),
                        column,
                        "found a zero byte; expected a table saved as text, such as "
                                + "CSV. If it is UTF-16, add --encoding UTF-16LE or UTF-16BE");
            }
            header.add(layout.hasHeader() ? first.get(column) : Integer.toString(column + 1));
        }
    }

    private boolean scan() throws InputException {
        try {
            return row.next();
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private InputException unreadable(IOException failure) {
        InputException located = error(row.line(), row.width(), InputException.describe(failure));
        located.initCause(failure);
        return located;
    }

    /** Exports that were joined end to end repeat their header. */
    private boolean repeatsHeader() {
        if (!layout.hasHeader() || row.width() < width) {
            return false;
        }
        for (int column = 0; column < width; column++) {
            String name = header.get(column);
            if (end(column) - start(column) != name.length()) {
                return false;
            }
            for (int i = 0; i < name.length(); i++) {
                if (text()[start(column) + i] != name.charAt(i)) {
                    return false;
                }
            }
        }
        return true;
    }

    private double parseNumber(int column) throws InputException {
        String cell = cell(column);
        String expected = "a finite number";
        if (cell.indexOf(decimalComma ? '.' : ',') >= 0) {
            expected += " with a decimal " + (decimalComma ? "comma" : "point") + " and no grouping; see --decimal";
        } else if (TableLayout.isNumber(cell)) {
            try {
                double value = Double.parseDouble(cell.replace(',', '.'));
                if (Float.isFinite((float) value)) {
                    return value;
                }
            } catch (NumberFormatException malformed) {
                throw unexpected(column, expected);
            }
        }
        throw unexpected(column, expected);
    }
}
