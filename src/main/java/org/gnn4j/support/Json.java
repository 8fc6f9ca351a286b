package org.gnn4j.support;

import java.util.HexFormat;
import java.util.Map;

/** JSON, as plain Java values. */
public final class Json {
    private Json() {}

    /**
     * Writes a map, iterable, string, number, boolean or null on one line. Maps keep their order. JSON has no NaN or
     * infinity, so these become {@code null}.
     *
     * @throws IllegalArgumentException if a value is of any other type
     */
    public static String write(Object value) {
        StringBuilder json = new StringBuilder();
        append(json, value);
        return json.toString();
    }

    private static void append(StringBuilder json, Object value) {
        if (value == null || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof Number number) {
            json.append(Double.isFinite(number.doubleValue()) ? number : null);
        } else if (value instanceof String text) {
            appendString(json, text);
        } else if (value instanceof Map<?, ?> members) {
            appendObject(json, members);
        } else if (value instanceof Iterable<?> elements) {
            appendArray(json, elements);
        } else {
            throw new IllegalArgumentException(
                    "cannot write a " + value.getClass().getName()
                            + " as JSON; expected a map, iterable, string, number, boolean or null");
        }
    }

    private static void appendObject(StringBuilder json, Map<?, ?> members) {
        json.append('{');
        String separator = "";
        for (Map.Entry<?, ?> member : members.entrySet()) {
            appendString(json.append(separator), String.valueOf(member.getKey()));
            append(json.append(':'), member.getValue());
            separator = ",";
        }
        json.append('}');
    }

    private static void appendArray(StringBuilder json, Iterable<?> elements) {
        json.append('[');
        String separator = "";
        for (Object element : elements) {
            append(json.append(separator), element);
            separator = ",";
        }
        json.append(']');
    }

    private static void appendString(StringBuilder json, String text) {
        json.append('"');
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == '"' || c == '\\') {
                json.append('\\').appendCodePoint(c);
            } else if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
                // UTF-8 cannot hold half of a pair, as a text that was cut short may end in.
                json.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                json.appendCodePoint(c);
            }
        }
        json.append('"');
    }
}
