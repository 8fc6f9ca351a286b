package org.gnn4j.io.text;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import org.gnn4j.matrix.Workers;

/** Writes RFC 4180 CSV in UTF-8, a row at a time. It neither flushes nor closes the stream. */
public final class CsvWriter {
    private static final String STARTS_FORMULA = "=+-@";

    /** Such an id is harmless, and has to match the user's other tables. */
    private static final Pattern NEGATIVE_INTEGER = Pattern.compile("-\\d+");

    /** The semicolon, the tab and the bar separate cells in some programs. */
    private static final String NEEDS_QUOTES = ",\"\r\n;\t|";

    private static final int PARTS = 32;
    private static final int PART_ROWS = 128;

    private final OutputStream out;
    private final StringBuilder row = new StringBuilder();
    private String separator = "";

    public CsvWriter(OutputStream out) {
        this.out = out;
    }

    /** Adds a cell that no spreadsheet will run: what looks like a formula gets an apostrophe in front. */
    public CsvWriter text(String text) {
        return verbatim(looksLikeFormula(text) ? "'" + text : text);
    }

    /** Adds a cell that is known to be no formula. */
    public CsvWriter verbatim(String cell) {
        nextCell().append(needsQuotes(cell) ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
        return this;
    }

    /** Adds a cell with as many digits as it takes to read back the same float. */
    public CsvWriter number(float number) {
        nextCell().append(number);
        return this;
    }

    public void endRow() throws IOException {
        out.write(takeRow());
    }

    /** Writes whole rows, which are formatted side by side. {@code cells} adds one row's to the writer that it is given. */
    public void rows(int count, Workers workers, ObjIntConsumer<CsvWriter> cells) throws IOException {
        for (int done = 0; done < count; done += PARTS * PART_ROWS) {
            int first = done;
            ByteArrayOutputStream[] parts =
                    new ByteArrayOutputStream[Math.min(PARTS, 1 + (count - first - 1) / PART_ROWS)];
            workers.sideBySide(parts.length, part -> {
                parts[part] = new ByteArrayOutputStream();
                CsvWriter csv = new CsvWriter(parts[part]);
                for (int index = first + part * PART_ROWS, end = Math.min(count, index + PART_ROWS);
                        index < end;
                        index++) {
                    cells.accept(csv, index);
                    parts[part].writeBytes(csv.takeRow());
                }
            });
            for (ByteArrayOutputStream part : parts) {
                part.writeTo(out);
            }
        }
    }

    /** Ends the row, and returns it instead of writing it. */
    public byte[] takeRow() {
        byte[] bytes = row.append("\r\n").toString().getBytes(StandardCharsets.UTF_8);
        row.setLength(0);
        separator = "";
        return bytes;
    }

    private StringBuilder nextCell() {
        row.append(separator);
        separator = ",";
        return row;
    }

    /** Looks past blanks, which importers trim, and past apostrophes, so that no two texts give one cell. */
    static boolean looksLikeFormula(String text) {
        int start = 0;
        while (start < text.length() && (text.charAt(start) <= ' ' || text.charAt(start) == '\'')) {
            start++;
        }
        return start < text.length()
                && STARTS_FORMULA.indexOf(text.charAt(start)) >= 0
                && !NEGATIVE_INTEGER.matcher(text).matches();
    }

    private static boolean needsQuotes(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (NEEDS_QUOTES.indexOf(cell.charAt(i)) >= 0) {
                return true;
            }
        }
        // Alone in its row, an empty cell would be a blank line, which readers skip.
        // They also trim spaces, and take some rows for comments.
        return cell.isEmpty() || " #%".indexOf(cell.charAt(0)) >= 0 || cell.endsWith(" ");
    }
}
