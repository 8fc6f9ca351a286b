package org.gnn4j.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Numbers ids in the order of their first mention, with no object for any of them.
 *
 * <p>A large table does not fit the cache, so nearly every look-up waits for memory. Ids therefore come in batches:
 * one loop without branches fetches all their slots, which lets the waits overlap, and a second one uses them.
 */
final class IdTable {
    static final int ABSENT = -1;

    private static final int MOST_IDS = 1 << 28;
    private static final int MOST_CHARS = Integer.MAX_VALUE - 8;

    /** Random, so that no file can be made of colliding ids. It changes no id's number. */
    private final long salt = ThreadLocalRandom.current().nextLong() | 1;

    private final IdBatch single = newBatch();
    /** Open addressing, two longs a slot: the key; then the id's place in {@code text} and its number plus 1. */
    private long[] slots = new long[1 << 11];

    private int shift = Long.SIZE - 10;
    private char[] text = new char[1 << 10];
    private int[] starts = new int[1 << 10];
    private int size;

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the loads that fill the cache.
    private long fetched;

    IdBatch newBatch() {
        return new IdBatch(salt);
    }

    int size() {
        return size;
    }

    /** Returns the number of each id in the batch, and empties it. */
    int[] numberAll(IdBatch batch) {
        fetch(batch);
        int[] numbers = new int[batch.size];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = number(batch, i);
        }
        batch.size = 0;
        return numbers;
    }

    int number(String id) {
        return number(only(id), 0);
    }

    int find(String id) {
        return (int) slots[slotOf(only(id), 0) + 1] - 1;
    }

    String id(int number) {
        return new String(text, starts[number], starts[number + 1] - starts[number]);
    }

    List<String> ids() {
        List<String> ids = new ArrayList<>(size);
        for (int number = 0; number < size; number++) {
            ids.add(id(number));
        }
        return ids;
    }

    private IdBatch only(String id) {
        single.size = 0;
        single.add(id);
        return single;
    }

    private void fetch(IdBatch batch) {
        long sum = 0;
        long anyHashed = 0;
        for (int i = 0; i < batch.size; i++) {
            sum += slots[home(batch.keys[i])];
            anyHashed |= batch.keys[i];
        }
        for (int i = 0; !IdBatch.isExact(anyHashed) && i < batch.size; i++) {
            sum += text[(int) (slots[home(batch.keys[i]) + 1] >>> Integer.SIZE)];
        }
        fetched = sum;
    }

    int number(IdBatch batch, int i) {
        int slot = slotOf(batch, i);
        return slots[slot + 1] != 0 ? (int) slots[slot + 1] - 1 : insert(slot, batch, i);
    }

    /** Returns the slot that holds an id, or the empty one where it belongs. */
    private int slotOf(IdBatch batch, int i) {
        long key = batch.keys[i];
        int slot = home(key);
        while (slots[slot + 1] != 0 && !(slots[slot] == key && (IdBatch.isExact(key) || sameText(slot, batch, i)))) {
            slot = (slot + 2) & (slots.length - 1);
        }
        return slot;
    }

    private boolean sameText(int slot, IdBatch batch, int i) {
        int start = (int) (slots[slot + 1] >>> Integer.SIZE);
        int from = batch.starts[i];
        int to = batch.starts[i + 1];
        return Arrays.equals(text, start, start + to - from, batch.text, from, to);
    }

    private int home(long key) {
        long mixed = key * salt;
        return 2 * (int) (((mixed ^ (mixed >>> Integer.SIZE)) * 0x9E3779B97F4A7C15L) >>> shift);
    }

    private int insert(int slot, IdBatch batch, int i) {
        int start = starts[size];
        int length = batch.starts[i + 1] - batch.starts[i];
        if (size == MOST_IDS || length >= MOST_CHARS - start) {
            throw new IllegalArgumentException("the ids are over the limit of " + MOST_IDS + " in number or "
                    + MOST_CHARS + " characters in all; use a part of the graph");
        }
        if (start + length >= text.length) {
            text = Arrays.copyOf(text, (int) Math.min(2L * (start + length), MOST_CHARS));
        }
        if (size + 1 == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
        }
        System.arraycopy(batch.text, batch.starts[i], text, start, length);
        starts[++size] = start + length;
        slots[slot] = batch.keys[i];
        slots[slot + 1] = (long) start << Integer.SIZE | size;
        if (size > slots.length / 4) {
            grow();
        }
        return size - 1;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        shift--;
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                int slot = home(old[from]);
                while (slots[slot + 1] != 0) {
                    slot = (slot + 2) & (slots.length - 1);
                }
                slots[slot] = old[from];
                slots[slot + 1] = old[from + 1];
            }
        }
    }
}
