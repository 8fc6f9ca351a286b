package org.gnn4j.io.id;

import java.util.Arrays;
import org.gnn4j.io.text.NumberCells;
import org.gnn4j.io.text.RowScanner;
import org.gnn4j.io.text.TableReader;

/**
 * Ids on their way from a reader's buffer to an {@link IdNumbers}, each with a key. A plain whole number is its own key
 * and needs no text. Any other id has a negative key: a hash of its text, and its length.
 */
final class IdBatch {
    /** Few enough that their slots stay in the cache between being fetched and being used. */
    static final int CAPACITY = 1024;

    private static final int LENGTH_BITS = 22;

    final long[] keys = new long[CAPACITY];
    final int[] starts = new int[CAPACITY + 1];
    char[] text = new char[CAPACITY];
    int size;

    private final long salt;

    IdBatch(long salt) {
        this.salt = salt;
    }

    /** Adds the id in the current row. */
    void add(IdColumn ids) {
        TableReader row = ids.table();
        String prefix = ids.prefix();
        int from = row.start(ids.column());
        int to = row.end(ids.column());
        long number = prefix.isEmpty() ? number(row.text(), from, to) : -1;
        if (number >= 0) {
            finish(number, 0);
        } else if (!ids.isVerbatim()) {
            add(ids.id());
        } else {
            int at = write(prefix, to - from);
            System.arraycopy(row.text(), from, text, at, to - from);
            finishText(at + to - from);
        }
    }

    void add(String id) {
        int end = write(id, 0);
        long number = number(text, starts[size], end);
        if (number >= 0) {
            finish(number, 0);
        } else {
            finishText(end);
        }
    }

    /** Adds the ids of {@link TableReader#nextPairs}, and returns how many. */
    int addPairs(TableReader table) {
        int before = size;
        size = table.nextPairs(keys, size);
        Arrays.fill(starts, before + 1, size + 1, starts[before]);
        return size - before;
    }

    boolean isFull() {
        return size == CAPACITY || starts[size] > RowScanner.MOST_CELL_CHARS;
    }

    /** Returns the number that prints as exactly this text, or -1. */
    private static long number(char[] chars, int from, int to) {
        if (!NumberCells.isPlain(chars, from, to)) {
            return -1;
        }
        long number = 0;
        for (int at = from; at < to; at++) {
            int digit = chars[at] - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            number = 10 * number + digit;
        }
        return number;
    }

    /** Writes the start of an id, makes room for the rest, and returns where that goes. */
    private int write(String start, int rest) {
        int end = starts[size] + start.length();
        if (end + rest > text.length) {
            text = Arrays.copyOf(text, 2 * (end + rest));
        }
        if (!start.isEmpty()) {
            start.getChars(0, start.length(), text, starts[size]);
        }
        return end;
    }

    private void finishText(int end) {
        char[] chars = text;
        long hash = 0;
        int at = starts[size];
        for (; at + 4 <= end; at += 4) {
            hash ^= chars[at] | (long) chars[at + 1] << 16 | (long) chars[at + 2] << 32 | (long) chars[at + 3] << 48;
            hash = Long.rotateLeft(hash * salt, 29);
        }
        for (; at < end; at++) {
            hash = (hash + chars[at]) * salt;
        }
        int length = end - starts[size];
        finish(Long.MIN_VALUE | ((hash * salt) & (-1L << LENGTH_BITS)) | length, length);
    }

    private void finish(long key, int length) {
        keys[size] = key;
        starts[size + 1] = starts[size] + length;
        size++;
    }
}
