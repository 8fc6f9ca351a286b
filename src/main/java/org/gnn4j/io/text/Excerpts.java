package org.gnn4j.io.text;

import java.util.List;

/** What a message shows of a long text or a long list. */
public final class Excerpts {
    private static final int MOST_CHARS = 40;
    private static final int MOST_NAMES = 5;

    private Excerpts() {}

    /** The start of the text, in quotes. */
    public static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    public static String shorten(String text) {
        return text.length() > MOST_CHARS ? text.substring(0, MOST_CHARS) + "..." : text;
    }

    /** The first few names. */
    public static String someOf(List<String> names) {
        return someOf(names, MOST_NAMES);
    }

    public static String someOf(List<String> names, int most) {
        return names.size() <= most ? String.join(", ", names) : String.join(", ", names.subList(0, most)) + ", ...";
    }
}
