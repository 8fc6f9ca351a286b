package org.gnn4j.report;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Writes HTML and SVG. Every text and attribute value is escaped here, so a user's label cannot become markup.
 * Attributes are given as name, value, name, value; a {@code double} or {@code float} is rounded to two decimals.
 */
final class Markup {
    private static final char REPLACEMENT = '\uFFFD';

    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    /** Starts an element that {@link #close} ends. */
    Markup open(String name, Object... attributes) {
        tag(name, attributes).append('>');
        open.push(name);
        return this;
    }

    /** Ends the element that was opened last. */
    Markup close() {
        out.append("</").append(open.pop()).append('>');
        return this;
    }

    /** An element that holds only this text. */
    Markup element(String name, String text, Object... attributes) {
        return open(name, attributes).text(text).close();
    }

    /** An SVG element without content, or one of HTML's void elements. */
    Markup empty(String name, Object... attributes) {
        tag(name, attributes).append("/>");
        return this;
    }

    /** A user's text in HTML, isolated so that right-to-left writing does not reorder what is around it. */
    Markup isolated(String text) {
        return element("bdi", text);
    }

    Markup text(String text) {
        for (int at = 0; at < text.length(); ) {
            int character = text.codePointAt(at);
            at += Character.charCount(character);
            switch (character) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                case '\n', '\r', '\t' -> out.append(' ');
                default -> out.appendCodePoint(isAllowed(character) ? character : REPLACEMENT);
            }
        }
        return this;
    }

    Markup add(Markup finished) {
        out.append(finished);
        return this;
    }

    /** As XML demands. A lone surrogate has no UTF-8 form either. */
    private static boolean isAllowed(int character) {
        return !Character.isISOControl(character)
                && Character.getType(character) != Character.SURROGATE
                && character != 0xFFFE
                && character != 0xFFFF;
    }

    private StringBuilder tag(String name, Object[] attributes) {
        out.append('<').append(name);
        for (int i = 0; i < attributes.length; i += 2) {
            Object value = attributes[i + 1];
            out.append(' ').append(attributes[i]).append("=\"");
            boolean rounded = value instanceof Double || value instanceof Float;
            text(rounded ? Numbers.brief(((Number) value).doubleValue()) : value.toString());
            out.append('"');
        }
        return out;
    }

    @Override
    public String toString() {
        if (!open.isEmpty()) {
            throw new IllegalStateException("these elements are still open: " + open);
        }
        return out.toString();
    }
}
