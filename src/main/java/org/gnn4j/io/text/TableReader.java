package org.gnn4j.io.text;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Streams the rows of a table, plain or gzipped. Columns count from 0, and messages count them from 1. */
public final class TableReader implements Closeable {
    private static final int EXACT_DIGITS = 15;

    private final TableFile file;
    private final TextSource source;
    private final RowScanner row;
    private final List<String> header = new ArrayList<>();
    private final TableLayout layout;
    private final boolean decimalComma;
    private final int firstDataLine;

    /** Whether a stray quote, which would swallow the rows after it, is likelier than a cell of several lines. */
    private final boolean doubtsQuotes;

    /** The number of cells in a row, both halves included. */
    private final int width;

    /** The cells of the header as they stand in the file; null if there is none that could be repeated. */
    private final char[][] headerCells;

    /** The part that is read of a table of both nodes and edges; else null. */
    private TableHalf half;

    private TableReader(TableFile file, TextSource source, Dialect dialect) throws IOException {
        this.file = file;
        this.source = source;
        this.row = new RowScanner(source, dialect.quotes());
        try {
            row.readHead();
        } catch (IOException failure) {
            throw unreadable(failure);
        }
        layout = TableLayout.of(row, dialect);
        row.separateBy(layout.separator);
        doubtsQuotes = dialect.quotes() == null && layout.separator == '\t';
        decimalComma =
                dialect.decimalMark() == Dialect.UNKNOWN ? layout.hasDecimalCommas() : dialect.decimalMark() == ',';
        firstDataLine = layout.firstLine() + (layout.hasHeader() ? 1 : 0);
        if (layout.rows.isEmpty()) {
            scan(); // Reports the fault, if that is why no row was found.
        } else {
            nameColumns(layout.rows.get(0));
        }
        width = header.size();
        // A data frame's header 0,1 is an edge when it comes again.
        headerCells = layout.hasHeader()
                        && width > 0
                        && !(width == 2 && header.stream().allMatch(NumberCells::isNumber))
                ? layout.rows.get(0).stream().map(String::toCharArray).toArray(char[][]::new)
                : null;
    }

    private TableReader(TableReader whole) {
        this.file = whole.file;
        this.source = whole.source;
        this.row = whole.row.newPiece();
        this.header.addAll(whole.header);
        this.layout = whole.layout;
        this.decimalComma = whole.decimalComma;
        this.firstDataLine = whole.firstDataLine;
        this.doubtsQuotes = whole.doubtsQuotes;
        this.width = whole.width;
        this.headerCells = whole.headerCells;
        this.half = whole.half;
    }

    public static TableReader open(Path file, Dialect dialect) throws FileException {
        return open(TableFile.at(file), dialect, Progress.unwatched());
    }

    public static TableReader open(TableFile file, Dialect given, Progress progress) throws FileException {
        Dialect dialect = file.dialect != null ? file.dialect : file.header != null ? given.withHeader(true) : given;
        try {
            TextSource source = file.open(dialect.encoding(), progress);
            try {
                return new TableReader(file, source, dialect);
            } catch (IOException failure) {
                source.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw FileException.in(file.path, failure);
        }
    }

    public Path file() {
        return file.path;
    }

    /** Tells whether this is an export with the columns of nodes and of edges, and a row for each of either. */
    public boolean holdsNodesAndEdges() {
        return header.contains(":ID") && header.contains(":START_ID") && header.contains(":END_ID");
    }

    /** Opens a table, or only the edges or else only the nodes of one that holds both. */
    public static TableReader openHalf(TableFile file, Dialect dialect, Progress progress, boolean edges)
            throws IOException {
        TableReader table = open(file, dialect, progress);
        if (!table.holdsNodesAndEdges()) {
            return table;
        }
        try (table) {
            TableHalf half = TableHalf.of(table, edges);
            TableReader again = open(file, dialect, progress);
            again.half = half;
            again.header.clear();
            Arrays.stream(half.columns()).forEach(column -> again.header.add(table.header.get(column)));
            return again;
        }
    }

    /** Returns a column's cells in the first rows. */
    public List<String> sample(int column) {
        Stream<List<String>> rows =
                half != null ? half.sample().stream() : layout.rows.stream().skip(layout.hasHeader() ? 1 : 0);
        return rows.filter(cells -> inFile(column) < cells.size())
                .map(cells -> cells.get(inFile(column)))
                .toList();
    }

    private int inFile(int column) {
        return half == null || column >= half.columns().length ? column : half.columns()[column];
    }

    /** Returns the name that a column goes by: its header without a type, or its number. */
    public String name(int column) {
        return header.get(column).isEmpty() ? "column " + (column + 1) : ColumnNames.name(header.get(column));
    }

    /** Returns the columns' names, which are their numbers from 1 if there is no header. An empty file has none. */
    public List<String> header() {
        return header;
    }

    public TableLayout layout() {
        return layout;
    }

    public int width() {
        return header.size();
    }

    public boolean decimalComma() {
        return decimalComma;
    }

    /** Moves to the next row of data, which has a cell for each column. Returns false at the end. */
    public boolean next() throws FileException {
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
            if (doubtsQuotes && row.quotedLineEnds() > 0) {
                refuseSwallowedRows();
            }
            if (half == null || row.start(half.key()) < row.end(half.key())) {
                return true;
            }
        }
        return false;
    }

    /**
     * In a piece of two columns, after a row from {@link #next}: takes the rows that follow while they are plain whole numbers, as
     * most large edge lists are throughout. Puts those in an array from {@code from} on, and returns where they end.
     */
    public int nextPairs(long[] numbers, int from) {
        return row.passPairs(numbers, from);
    }

    /** Tells whether the table is known to be too short to share between threads. */
    boolean isShort() {
        return row.hasEnded();
    }

    /** Returns a reader like this one, with no rows until they are cut into it. It needs no closing. */
    TableReader newPiece() {
        return new TableReader(this);
    }

    /** Moves the next rows to a piece, in place of those that it had. Returns false at the end. */
    boolean cutInto(TableReader piece) throws FileException {
        try {
            return row.cutInto(piece.row);
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private void refuseSwallowedRows() throws FileException {
        for (int column = 0; column < width; column++) {
            if (row.cell(column).indexOf('\n') >= 0
                    && row.cell(column).split("\t", -1).length - 1 == (width - 1) * row.quotedLineEnds()) {
                throw error(
                        column,
                        "a quote opens here, and what it encloses looks like " + row.quotedLineEnds()
                                + " more rows; add --quotes none if quotes are plain text, or else --quotes doubled");
            }
        }
    }

    /** Returns the line on which the row starts, counted from 1. */
    public int line() {
        return file.lineInFile(row.line());
    }

    /** Returns the line of the header or else the first data. */
    public int firstLine() {
        return file.lineInFile(layout.firstLine());
    }

    public String cell(int column) {
        return row.cell(inFile(column));
    }

    public String id(int column) throws FileException {
        if (isEmpty(column)) {
            throw unexpected(column, "a node's id");
        }
        return cell(column);
    }

    public boolean isEmpty(int column) {
        return start(column) == end(column);
    }

    /** Returns the buffer that holds each cell from its {@link #start} to its {@link #end}, until the next row. */
    public char[] text() {
        return row.text();
    }

    public int start(int column) {
        return row.start(inFile(column));
    }

    public int end(int column) {
        return row.end(inFile(column));
    }

    /** Reads a cell that must be a finite number. */
    public double number(int column) throws FileException {
        double number = numberOrNaN(column);
        if (Double.isNaN(number)) {
            boolean hasOtherMark = cell(column).indexOf(decimalComma ? '.' : ',') >= 0;
            throw unexpected(
                    column,
                    "a finite number"
                            + (hasOtherMark
                                    ? " with a decimal " + (decimalComma ? "comma" : "point")
                                            + " and no grouping; see --decimal"
                                    : ""));
        }
        return number;
    }

    /** Reads a number as programs write it, with the table's decimal mark. Plain ones make no object. */
    public double numberOrNaN(int column) {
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
        return plain ? digits / Math.max(scale, 1) : parseNumber(cell(column));
    }

    /** Reads a cell that must be a whole number from 0 to {@code most}. */
    public int index(int column, int most) throws FileException {
        double value = number(column);
        if (value < 0 || value > most || value != Math.rint(value)) {
            throw unexpected(column, "a whole number from 0 to " + most);
        }
        return (int) value;
    }

    /** Adds a note for each thing that was assumed about the layout. */
    public void addNotes(Notes notes) {
        if (layout.titleRows() > 0) {
            notes.add(file(), "the table starts on line " + firstLine() + "; the lines above it were skipped");
        }
        if (layout.headerIsGuess()) {
            notes.add(file(), "took line " + firstLine() + " as a header; if it is data, add --header no");
        }
    }

    public String describeColumns() {
        return (layout.hasHeader() ? "its columns are " : "it has no header (see --header), so its columns are ")
                + Excerpts.someOf(header, 30);
    }

    /** Blames the header, or the row once there is one. */
    public FileException error(String problem) {
        return new FileException(file(), "line " + Math.max(line(), firstLine()) + ": " + problem);
    }

    public FileException error(int column, String problem) {
        return error(line(), column, problem);
    }

    public FileException error(int line, int column, String problem) {
        String name =
                column < header.size() && layout.hasHeader() ? " (" + Excerpts.shorten(header.get(column)) + ")" : "";
        String place = file.dialect == null ? ", column " + (inFile(column) + 1) + name : "";
        return new FileException(file(), "line " + line + place + ": " + problem);
    }

    public FileException unexpected(int column, String expected) {
        return error(
                column,
                "found " + (isEmpty(column) ? "an empty cell" : Excerpts.quote(cell(column))) + "; expected "
                        + expected);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private void nameColumns(List<String> cells) throws FileException {
        int count = cells.size();
        while (layout.hasHeader() && count > 1 && cells.get(count - 1).isEmpty()) {
            count--;
        }
        for (int column = 0; column < count; column++) {
            if (cells.get(column).indexOf(0) >= 0) {
                throw error(
                        firstLine(),
                        column,
                        "found a zero byte; expected a table saved as text, such as CSV. If it is UTF-16, add --encoding UTF-16LE or UTF-16BE");
            }
            header.add(layout.hasHeader() ? cells.get(column) : Integer.toString(column + 1));
        }
        ColumnNames.respellApoc(header);
    }

    private boolean scan() throws FileException {
        try {
            return row.next();
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private FileException unreadable(IOException failure) {
        FileException located = error(line(), row.width(), FileException.describe(failure));
        located.initCause(failure);
        return located;
    }

    /** Exports that were joined end to end repeat their header. */
    private boolean repeatsHeader() {
        if (headerCells == null || row.width() < width) {
            return false;
        }
        for (int column = 0; column < width; column++) {
            char[] name = headerCells[column];
            int start = row.start(column);
            if ((name.length > 0 && text()[start] != name[0])
                    || !Arrays.equals(text(), start, row.end(column), name, 0, name.length)) {
                return false;
            }
        }
        return true;
    }

    private double parseNumber(String cell) {
        if (cell.indexOf(decimalComma ? '.' : ',') >= 0 || !NumberCells.isNumber(cell)) {
            return Double.NaN;
        }
        try {
            double value = Double.parseDouble(cell.replace(',', '.'));
            return Float.isFinite((float) value) ? value : Double.NaN;
        } catch (NumberFormatException malformed) {
            return Double.NaN;
        }
    }
}
