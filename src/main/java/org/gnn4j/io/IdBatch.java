package org.gnn4j.io;

import java.util.Arrays;

/** Ids on their way from a reader's buffer to an {@link IdTable}, each with its key. */
final class IdBatch {
    /** Few enough that their slots stay in the cache between being fetched and being used. */
    static final int CAPACITY = 2048;

    private static final int EXACT_CHARS = 9;
    private static final int LENGTH_BITS = 22;

    final long[] keys = new long[CAPACITY];
    final int[] starts = new int[CAPACITY + 1];
    char[] text = new char[16 * CAPACITY];
    int size;

    private final long salt;

    IdBatch(long salt) {
        this.salt = salt;
    }

    /** Adds a cell of the current row, after the prefix of its id space. */
    void add(String prefix, TableReader row, int column) {
        int from = row.start(column);
        int length = row.end(column) - from;
        System.arraycopy(row.text(), from, text(prefix, length), starts[size] + prefix.length(), length);
        finish(prefix.length() + length);
    }

    void add(String id) {
        text(id, 0);
        finish(id.length());
    }

    boolean isFull() {
        return size == CAPACITY || starts[size] > RowScanner.MOST_CELL_CHARS;
    }

    /** Tells whether a key holds its whole id, and not just a hash. */
    static boolean isExact(long key) {
        return key >= 0;
    }

    /** Writes the start of an id, and returns the text with room for the rest. */
    private char[] text(String start, int rest) {
        int end = starts[size] + start.length() + rest;
        if (end > text.length) {
            text = Arrays.copyOf(text, 2 * end);
        }
        if (!start.isEmpty()) {
            start.getChars(0, start.length(), text, starts[size]);
        }
        return text;
    }

    private void finish(int length) {
        int from = starts[size];
        keys[size] = key(from, from + length);
        starts[++size] = from + length;
    }

    /** A short ASCII id is its own key, seven bits a character. Any other's is negative: a hash and the length. */
    private long key(int from, int to) {
        char[] chars = text;
        if (to - from <= EXACT_CHARS) {
            long packed = 0;
            int outside = 0;
            for (int at = from; at < to; at++) {
                packed = packed << 7 | chars[at];
                outside |= chars[at] | (chars[at] - 1);
            }
            if (outside >>> 7 == 0) {
                return packed;
            }
        }
        long hash = 0;
        for (int at = from; at < to; at++) {
            hash = (hash + chars[at]) * salt;
        }
        return Long.MIN_VALUE | (hash >>> LENGTH_BITS << LENGTH_BITS) | (to - from);
    }
}
