package org.gnn4j.io.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads JSON as maps, lists, strings, doubles, booleans and null. A large object can be read a member at a time. */
public final class JsonReader {
    static final int MOST_NESTING = 64;

    private static final int END = -1;
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private final TextSource source;
    private final int mostChars;
    private final char[] buffer = new char[1 << 13];
    private int position;
    private int limit;
    private int line = 1;
    private int column = 1;
    private int depth;

    public JsonReader(TextSource source) throws IOException {
        this(source, RowScanner.MOST_CELL_CHARS);
    }

    private JsonReader(TextSource source, int mostChars) throws IOException {
        this.source = source;
        this.mostChars = mostChars;
        if (peek() == '\uFEFF') {
            position++;
        }
    }

    /** Reads one whole value from UTF-8. It is in memory already, so its strings may have any length. */
    public static Object parse(byte[] json) throws IOException {
        JsonReader reader =
                new JsonReader(new TextSource(new ByteArrayInputStream(json), StandardCharsets.UTF_8), json.length);
        Object value = reader.value();
        reader.end();
        return value;
    }

    /** Opens an object and returns its first name, or null if it is empty. The member's {@link #value} is next. */
    public String firstName() throws IOException {
        expect('{');
        return accept('}') ? null : name();
    }

    /** Returns the object's next name, or null at its end. */
    public String nextName() throws IOException {
        if (accept(',')) {
            return name();
        }
        expect('}');
        return null;
    }

    public Object value() throws IOException {
        skipSpace();
        if (peek() != '{' && peek() != '[') {
            return peek() == '"' ? string() : literal();
        }
        if (++depth > MOST_NESTING) {
            throw error("the nesting is over the limit of " + MOST_NESTING + " levels");
        }
        Object nested = peek() == '{' ? object() : array();
        depth--;
        return nested;
    }

    /** Refuses anything after the last value. */
    public void end() throws IOException {
        skipSpace();
        if (peek() != END) {
            throw unexpected("the end of the file");
        }
    }

    public IOException error(String problem) {
        return new IOException("line " + line + ", column " + column + ": " + problem);
    }

    private Map<String, Object> object() throws IOException {
        Map<String, Object> members = new LinkedHashMap<>();
        for (String name = firstName(); name != null; name = nextName()) {
            members.put(name, value());
        }
        return members;
    }

    private List<Object> array() throws IOException {
        List<Object> elements = new ArrayList<>();
        expect('[');
        if (!accept(']')) {
            do {
                elements.add(value());
            } while (accept(','));
            expect(']');
        }
        return elements;
    }

    private String name() throws IOException {
        String name = string();
        expect(':');
        return name;
    }

    private String string() throws IOException {
        expect('"');
        StringBuilder text = new StringBuilder();
        while (peek() != '"') {
            if (peek() < ' ') {
                throw unexpected("a closing quote");
            }
            char c = take();
            append(text, c == '\\' ? escaped() : c);
        }
        take();
        return text.toString();
    }

    private char escaped() throws IOException {
        if (ESCAPES.indexOf(peek()) >= 0) {
            return ESCAPED.charAt(ESCAPES.indexOf(take()));
        }
        expect('u');
        int code = 0;
        for (int i = 0; i < 4; i++) {
            if (!HexFormat.isHexDigit(peek())) {
                throw unexpected("four hexadecimal digits");
            }
            code = 16 * code + HexFormat.fromHexDigit(take());
        }
        return (char) code;
    }

    private Object literal() throws IOException {
        StringBuilder letters = new StringBuilder();
        while (Character.isLetterOrDigit(peek()) || "+-.".indexOf(peek()) >= 0) {
            append(letters, take());
        }
        String word = letters.toString();
        return switch (word) {
            case "" -> throw unexpected("a value");
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(word);
            default -> number(word);
        };
    }

    private Double number(String word) throws IOException {
        try {
            return Double.valueOf(NumberCells.isNumber(word) ? word : "");
        } catch (NumberFormatException malformed) {
            throw error("found " + Excerpts.quote(word) + "; expected a number, or text in quotes");
        }
    }

    private void append(StringBuilder text, char c) throws IOException {
        if (text.length() == mostChars) {
            throw error("the value is over the limit of " + mostChars + " characters");
        }
        text.append(c);
    }

    private void expect(char wanted) throws IOException {
        if (!accept(wanted)) {
            throw unexpected("'" + wanted + "'");
        }
    }

    private boolean accept(char wanted) throws IOException {
        skipSpace();
        if (peek() != wanted) {
            return false;
        }
        take();
        return true;
    }

    private void skipSpace() throws IOException {
        while (" \t\r\n".indexOf(peek()) >= 0) {
            take();
        }
    }

    private IOException unexpected(String expected) throws IOException {
        return error("found " + (peek() == END ? "the end of the file" : "'" + (char) peek() + "'") + "; expected "
                + expected);
    }

    private char take() {
        char c = buffer[position++];
        line += c == '\n' ? 1 : 0;
        column = c == '\n' ? 1 : column + 1;
        return c;
    }

    private int peek() throws IOException {
        if (position == limit) {
            position = 0;
            try {
                limit = source.read(buffer, 0, buffer.length);
            } catch (IOException failure) {
                throw error(FileException.describe(failure));
            }
        }
        return limit < 0 ? END : buffer[position];
    }
}
