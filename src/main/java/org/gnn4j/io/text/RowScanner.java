package org.gnn4j.io.text;

import java.io.IOException;
import java.util.Arrays;

/** Cuts text into rows of cells, as RFC 4180 does but with any separator and line end. Cells stay in its buffer. */
public final class RowScanner {
    public static final int MOST_CELL_CHARS = 1 << 20;
    static final int MOST_ROW_CHARS = 1 << 22;
    public static final int MOST_COLUMNS = 100_000;

    static final String QUOTE_ADVICE =
            "add --quotes backslash if the file writes a quote in a cell as \\\", or --quotes none if its quotes are plain text";
    private static final int HEAD_CHARS = 1 << 16;
    private static final int PIECE_CHARS = 1 << 18;
    private static final int INCOMPLETE = -1;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** For each character, a bit if it is a line feed, a return or a quote. Looking it up takes no branch. */
    private static final byte[] MARKS = new byte[Character.MAX_VALUE + 1];

    private static final byte FEED = 1;
    private static final byte RETURN = 2;
    private static final byte QUOTE = 4;

    static {
        MARKS['\n'] = FEED;
        MARKS['\r'] = RETURN;
        MARKS['"'] = QUOTE;
    }

    /** How a cell holds a quote. The constants are those of {@code Tables.Quotes}. */
    public enum Quotes {
        DOUBLED,
        BACKSLASH,
        NONE
    }

    private final TextSource source;
    private char separator;
    private final boolean quotes;

    /** What stands before a quote within quotes. */
    private final char escape;

    /** A line feed follows the last character read, so that scanning needs no other check for the end. */
    private char[] text;

    private int position;
    private int limit;
    private boolean ended;
    private int[] starts = new int[16];
    private int[] ends = new int[16];
    private int width;
    private int line;
    private int nextLine = 1;
    private int quotedLineEnds;
    private boolean doubledQuotes;
    private boolean startsWithQuote;

    /** What was wrong with the text after the last piece. */
    private IOException fault;

    public RowScanner(TextSource source, Quotes style) {
        this.quotes = style != Quotes.NONE;
        this.escape = style == Quotes.BACKSLASH ? '\\' : '"';
        this.source = source;
        this.text = new char[2 * HEAD_CHARS];
    }

    private RowScanner(RowScanner head, int length, char separator) {
        this.source = null;
        this.quotes = head.quotes;
        this.escape = head.escape;
        this.text = Arrays.copyOf(head.text, length + 1);
        this.text[length] = '\n';
        this.limit = length;
        this.ended = true;
        this.separator = separator;
    }

    /** Reads ahead for {@link #preview}: some thousands of characters, and some lines even if they are long. */
    public void readHead() throws IOException {
        while (!ended && (limit < HEAD_CHARS || (limit < MOST_ROW_CHARS / 2 && lineEnds(0, limit) < 8))) {
            refill();
        }
        if (limit > 0 && text[0] == BYTE_ORDER_MARK) {
            System.arraycopy(text, 1, text, 0, limit--);
        }
    }

    /** Returns a scanner of the whole lines that were read ahead. */
    public RowScanner preview(char candidate) {
        int end = limit;
        while (!ended && end > 0 && !isLineEnd(text[end - 1])) {
            end--;
        }
        return new RowScanner(this, end == 0 ? limit : end, candidate);
    }

    public void separateBy(char chosen) {
        separator = chosen;
    }

    /** Moves to the next row that has a cell with text and is not plainly a comment. */
    public boolean next() throws IOException {
        while (position < limit || !ended) {
            if (!passRow()) {
                refill();
                continue;
            }
            if (doubledQuotes) {
                undoubleQuotes();
            }
            if (!isBlankFrom(0)) {
                return true;
            }
        }
        return false;
    }

    /** Scans a row and moves past it, unless more of it may be still to be read. */
    private boolean passRow() throws IOException {
        line = nextLine;
        int end = scanRow();
        if (end == INCOMPLETE || (end + 1 >= limit && !ended)) {
            return false;
        }
        position = end + (text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1);
        nextLine += 1 + quotedLineEnds;
        return true;
    }

    /**
     * Moves past the rows that are nothing but two {@linkplain NumberCells#isPlain plain} whole numbers, as far as there is room
     * to put them in an array from {@code from} on. Returns where they end there. Only for a piece.
     */
    int passPairs(long[] numbers, int from) {
        char[] chars = text;
        int filled = from;
        for (int at = position; at < limit && filled < numbers.length; at++) {
            int start = at;
            long number = 0;
            char c = chars[at];
            for (; c >= '0' && c <= '9'; c = chars[++at]) {
                number = 10 * number + (c - '0');
            }
            boolean isSecond = (filled - from) % 2 == 1;
            if (!NumberCells.isPlain(chars, start, at) || (isSecond ? !isLineEnd(c) : c != separator)) {
                break;
            }
            numbers[filled++] = number;
            if (isSecond) {
                at += c == '\r' && chars[at + 1] == '\n' ? 1 : 0;
                position = at + 1;
            }
        }
        nextLine += (filled - from) / 2;
        return filled - (filled - from) % 2;
    }

    boolean hasEnded() {
        return ended;
    }

    RowScanner newPiece() {
        return new RowScanner(this, 0, separator);
    }

    /** Moves whole rows to a piece. A fault waits until the rows before it have been moved. Returns false at the end. */
    boolean cutInto(RowScanner piece) throws IOException {
        piece.position = 0;
        piece.limit = 0;
        piece.nextLine = nextLine;
        while (fault == null && piece.limit < PIECE_CHARS && (position < limit || !ended)) {
            int from = position;
            try {
                passPlainLines();
                boolean whole = true;
                while (whole && position < limit) {
                    whole = passRow();
                }
                piece.append(text, from, Math.min(position, limit));
                from = -1;
                if (!ended) {
                    refill();
                }
            } catch (IOException failure) {
                fault = failure;
                if (from >= 0) {
                    piece.append(text, from, position);
                }
            }
        }
        if (fault != null && piece.limit == 0) {
            throw fault;
        }
        return piece.limit > 0;
    }

    /** Moves past the whole lines in the buffer if none has a quote, so that each is a row. */
    private void passPlainLines() {
        int end = limit;
        while (end > position && text[end - 1] != '\n') {
            end--;
        }
        int feeds = 0, others = 0;
        for (int at = position; at < end; at++) {
            int mark = MARKS[text[at]];
            feeds += mark & FEED;
            others |= mark;
        }
        if (!quotes || (others & QUOTE) == 0) {
            nextLine += (others & RETURN) == 0 ? feeds : lineEnds(position, end);
            position = end;
        }
    }

    private void append(char[] chars, int from, int to) {
        int end = limit + to - from;
        if (end + 2 > text.length) {
            text = Arrays.copyOf(text, end + end / 2 + 2);
        }
        System.arraycopy(chars, from, text, limit, to - from);
        limit = end;
        text[limit] = '\n';
    }

    public int line() {
        return line;
    }

    /** Returns how many line ends the row has within quotes. */
    public int quotedLineEnds() {
        return quotedLineEnds;
    }

    /** Returns the number of cells in the row; after a failure, the number before the one that failed. */
    public int width() {
        return width;
    }

    public char[] text() {
        return text;
    }

    public int start(int cell) {
        return starts[cell] < 0 ? ~starts[cell] : starts[cell];
    }

    public int end(int cell) {
        return ends[cell];
    }

    public String cell(int cell) {
        return new String(text, start(cell), end(cell) - start(cell));
    }

    public boolean isBlankFrom(int first) {
        for (int cell = first; cell < width; cell++) {
            if (start(cell) < end(cell)) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether the row starts with # or %, which may be a comment or data such as a hashtag. */
    public boolean mayBeComment() {
        return !startsWithQuote && start(0) < end(0) && isCommentMark(text[start(0)]);
    }

    /** Returns where the row's line ends, or {@link #INCOMPLETE}. */
    private int scanRow() throws IOException {
        char[] chars = text;
        char stop = separator;
        char otherStop = stop == ' ' ? '\t' : stop;
        int at = position;
        width = 0;
        quotedLineEnds = 0;
        doubledQuotes = false;
        startsWithQuote = quotes && chars[at] == '"';
        if (isCommentMark(chars[at]) && (chars[at + 1] == ' ' || chars[at + 1] == chars[at])) {
            while (!isLineEnd(chars[at])) {
                at++;
            }
            return at;
        }
        while (true) {
            at = skipPadding(at);
            char c = chars[at];
            if (c == '"' && quotes) {
                at = scanQuoted(at + 1);
                if (at == INCOMPLETE) {
                    return INCOMPLETE;
                }
                c = chars[at];
            } else {
                int start = at;
                if (stop == ' ' && (c == '(' || c == '{')) {
                    at = afterBrackets(at);
                    c = chars[at];
                }
                while (c != stop && (c > '\r' || !(isLineEnd(c) || c == otherStop))) {
                    c = chars[++at];
                }
                int end = at;
                while (end > start && isPadding(chars[end - 1])) {
                    end--;
                }
                if (end > start || stop != ' ') {
                    addCell(start, end, false);
                }
            }
            if (isLineEnd(c)) {
                return at;
            }
            at++;
        }
    }

    /** Between spaces, Python prints tuples and dictionaries without quotes. Returns {@code from} if one is not closed. */
    private int afterBrackets(int from) {
        for (int at = from, depth = 0; !isLineEnd(text[at]); at++) {
            depth += "({".indexOf(text[at]) >= 0 ? 1 : ")}".indexOf(text[at]) >= 0 ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            }
        }
        return from;
    }

    private boolean isEscape(int at) {
        return text[at] == escape && (text[at + 1] == '"' || text[at + 1] == escape);
    }

    /** Adds the cell that starts here, and returns the place of the separator or line end after it. */
    private int scanQuoted(int start) throws IOException {
        boolean doubled = false;
        int end = start;
        while (end < limit && (text[end] != '"' || isEscape(end))) {
            doubled |= isEscape(end);
            end += isEscape(end) ? 2 : 1;
        }
        if (end >= limit) {
            if (ended || end - start > MOST_CELL_CHARS) {
                throw new IOException("a quote opens here and is not closed"
                        + (ended ? "" : " within the limit of " + MOST_CELL_CHARS + " characters a cell")
                        + "; close it, or " + QUOTE_ADVICE);
            }
            return INCOMPLETE;
        }
        int after = skipPadding(end + 1);
        boolean spaced = separator == ' ' && after > end + 1;
        if (!spaced && text[after] != separator && !isLineEnd(text[after])) {
            throw new IOException("text follows the closing quote; " + QUOTE_ADVICE);
        }
        addCell(start, end, doubled);
        doubledQuotes |= doubled;
        quotedLineEnds += lineEnds(start, end);
        return spaced ? end + 1 : after;
    }

    /** A cell with doubled quotes has its start complemented until the row is known to be whole. */
    private void addCell(int start, int end, boolean doubled) throws IOException {
        if (width == starts.length || end - start > MOST_CELL_CHARS) {
            makeRoom(end - start);
        }
        // The apostrophe that keeps a spreadsheet from running a cell is not part of its text.
        int first = text[start] == '\''
                        && CsvWriter.looksLikeFormula(new String(text, start + 1, Math.max(0, end - start - 1)))
                ? start + 1
                : start;
        starts[width] = doubled ? ~first : first;
        ends[width++] = end;
    }

    private void makeRoom(int cellChars) throws IOException {
        if (cellChars > MOST_CELL_CHARS) {
            throw new IOException("the cell is over the limit of " + MOST_CELL_CHARS + " characters; shorten it");
        }
        if (width == MOST_COLUMNS) {
            throw new IOException("the row is over the limit of " + MOST_COLUMNS
                    + " columns; give wide features as node, feature, value rows with --features");
        }
        starts = Arrays.copyOf(starts, Math.min(2 * width, MOST_COLUMNS));
        ends = Arrays.copyOf(ends, starts.length);
    }

    private void undoubleQuotes() {
        for (int cell = 0; cell < width; cell++) {
            if (starts[cell] < 0) {
                starts[cell] = ~starts[cell];
                int to = starts[cell];
                for (int from = to; from < ends[cell]; from++) {
                    from += isEscape(from) ? 1 : 0;
                    text[to++] = text[from];
                }
                ends[cell] = to;
            }
        }
    }

    /** Keeps the unfinished row, and reads at least as much again, so that a long row is rescanned only a few times. */
    private void refill() throws IOException {
        int kept = limit - position;
        if (kept > MOST_ROW_CHARS) {
            throw new IOException("the row is over the limit of " + MOST_ROW_CHARS + " characters; shorten it");
        }
        int wanted = Math.min(2 * kept, MOST_ROW_CHARS) + 1;
        char[] target = wanted + HEAD_CHARS > text.length ? new char[wanted + 2 * HEAD_CHARS] : text;
        System.arraycopy(text, position, target, 0, kept);
        text = target;
        position = 0;
        limit = kept;
        try {
            while (!ended && limit < wanted) {
                int count = source.read(text, limit, text.length - 2);
                ended = count < 0;
                limit += Math.max(count, 0);
            }
        } catch (IOException failure) {
            pointAtLimit();
            throw failure;
        }
        text[limit] = '\n';
    }

    /** Sets the line and width to those of the first character that could not be read. */
    private void pointAtLimit() {
        line = nextLine + lineEnds(0, limit);
        width = 0;
        for (int at = limit - 1; at >= 0 && !isLineEnd(text[at]); at--) {
            boolean parts = separator == Dialect.UNKNOWN ? ",;\t".indexOf(text[at]) >= 0 : text[at] == separator;
            width += parts ? 1 : 0;
        }
    }

    private int lineEnds(int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n') ? 1 : 0;
        }
        return count;
    }

    private int skipPadding(int from) {
        int at = from;
        while (isPadding(text[at])) {
            at++;
        }
        return at;
    }

    private boolean isPadding(char c) {
        return c == ' ' || c == '\u00A0' || (c == '\t' && separator != '\t');
    }

    private static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isCommentMark(char c) {
        return c == '#' || c == '%';
    }
}
