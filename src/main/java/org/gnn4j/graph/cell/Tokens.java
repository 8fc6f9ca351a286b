package org.gnn4j.graph.cell;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Cuts a cell into words or tags. */
public final class Tokens {
    /** Between the tags of a Java collection, which may hold any printable character. */
    public static final char LIST_SEPARATOR = '\u001f';

    private Tokens() {}

    /** Runs of letters and digits in lower case. Ideographs have no spaces between them, so each is a word. */
    public static List<String> words(String cell) {
        String text = cell.toLowerCase(Locale.ROOT);
        List<String> words = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            int start = at, first = text.codePointAt(at);
            at += Character.charCount(first);
            while (joins(first) && at < text.length() && joins(text.codePointAt(at))) {
                at += Character.charCount(text.codePointAt(at));
            }
            if (Character.isLetterOrDigit(first)) {
                words.add(text.substring(start, at));
            }
        }
        return words;
    }

    /** The different tags of {@code a;b}, or of a list as JSON, Python or PostgreSQL print it. */
    public static Set<String> tags(String cell, char separator) {
        String list = isBracketed(cell) ? cell.substring(1, cell.length() - 1) : cell;
        Set<String> tags = new LinkedHashSet<>();
        for (String part : split(list, separator)) {
            boolean quoted = isBetween(part, '"', '"') || isBetween(part, '\'', '\'');
            tags.add(quoted ? part.substring(1, part.length() - 1) : part);
        }
        tags.remove("");
        return tags;
    }

    /** The parts without the space around them. A space as separator stands for any run of spaces. */
    static List<String> split(String list, char separator) {
        List<String> parts = new ArrayList<>();
        for (int start = 0, end; start < list.length(); start = end + 1) {
            end = list.indexOf(separator, start);
            end = end < 0 ? list.length() : end;
            String part = list.substring(start, end).strip();
            if (separator != ' ' || !part.isEmpty()) {
                parts.add(part);
            }
        }
        return parts;
    }

    static boolean isBracketed(String cell) {
        return isBetween(cell, '[', ']') || isBetween(cell, '{', '}');
    }

    private static boolean isBetween(String text, char open, char close) {
        return text.length() >= 2 && text.charAt(0) == open && text.charAt(text.length() - 1) == close;
    }

    private static boolean joins(int c) {
        return (Character.isAlphabetic(c) || Character.isDigit(c)) && !Character.isIdeographic(c);
    }
}
