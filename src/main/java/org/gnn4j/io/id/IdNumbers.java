package org.gnn4j.io.id;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.gnn4j.graph.store.NodeIds;

/**
 * Numbers ids in the order of their first mention, and keeps no object for any of them.
 *
 * <p>A large table does not fit the cache, so nearly every look-up waits for memory. Ids therefore come in batches:
 * short loops fetch all their slots and then their texts, which lets the waits overlap, and a last one uses them.
 */
public final class IdNumbers {
    public static final int ABSENT = -1;

    private static final int MOST_IDS = 1 << 28;
    private static final int MOST_CHARS = Integer.MAX_VALUE - 8;
    /** Ids that are numbers below this index an array, which is an eighth the size of their slots. */
    private static final int SMALL = 1 << 22;

    /** Random, so that a file is not made of colliding ids by design. It changes no id's number. */
    private final long salt = ThreadLocalRandom.current().nextLong() | 1;

    private final IdBatch single = newBatch();
    private final int[] places = new int[IdBatch.CAPACITY];
    /** For each small id, its number plus 1. */
    private int[] small = new int[0];
    /** Open addressing, two longs a slot: the key; then the id's place in {@code text} and its number plus 1. */
    private long[] slots = new long[1 << 11];

    private int shift = Long.SIZE - 10;
    private int usedSlots;
    private char[] text = new char[1 << 10];
    private int[] starts = new int[1 << 10];
    private int size;

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the loads that fill the cache.
    private long fetched;

    IdBatch newBatch() {
        return new IdBatch(salt);
    }

    public int size() {
        return size;
    }

    /** Writes the number of each id in the batch, empties it, and returns how many it had. */
    int numberAll(IdBatch batch, int[] numbers) {
        int count = batch.size;
        fetchSlots(batch, numbers);
        if (batch.starts[batch.size] > 0) {
            fetchTexts(batch);
        }
        for (int i = 0; i < count; i++) {
            if (numbers[i] == ABSENT) {
                numbers[i] = number(batch, i);
            }
        }
        batch.size = 0;
        return count;
    }

    private int number(IdBatch batch, int i) {
        int known = find(batch, i);
        return known != ABSENT ? known : insert(batch, i);
    }

    /** Returns the number of the id in the current row. This makes no object for a known one. */
    public int number(IdColumn cell) {
        single.size = 0;
        single.add(cell);
        return number(single, 0);
    }

    public int number(String id) {
        return number(only(id), 0);
    }

    public int find(String id) {
        return find(only(id), 0);
    }

    public boolean contains(String id) {
        return find(id) != ABSENT;
    }

    public String id(int number) {
        return new String(text, starts[number], starts[number + 1] - starts[number]);
    }

    /** Returns the ids so far, in order. */
    public List<String> ids() {
        return NodeIds.packed(new String(text, 0, starts[size]), Arrays.copyOf(starts, size + 1));
    }

    private IdBatch only(String id) {
        single.size = 0;
        single.add(id);
        return single;
    }

    /** Gives the small ids that are known their numbers at once, and all others {@link #ABSENT}. */
    private void fetchSlots(IdBatch batch, int[] numbers) {
        long sum = 0;
        for (int i = 0; i < batch.size; i++) {
            long key = batch.keys[i];
            if (key >= 0 && key < small.length) {
                numbers[i] = small[(int) key] - 1;
            } else {
                numbers[i] = ABSENT;
                int slot = home(key);
                sum += slots[slot] + slots[next(slot) + 1];
            }
        }
        fetched = sum;
    }

    private void fetchTexts(IdBatch batch) {
        for (int i = 0; i < batch.size; i++) {
            places[i] = (int) (slots[probe(home(batch.keys[i]), batch.keys[i]) + 1] >>> Integer.SIZE);
        }
        long sum = 0;
        for (int i = 0; i < batch.size; i++) {
            int end = places[i] + batch.starts[i + 1] - batch.starts[i];
            sum += text[places[i]] + text[Math.min(end, text.length - 1)];
        }
        fetched = sum;
    }

    private int find(IdBatch batch, int i) {
        long key = batch.keys[i];
        if (isSmall(key)) {
            return key < small.length ? small[(int) key] - 1 : ABSENT;
        }
        int slot = probe(home(key), key);
        while (slots[slot + 1] != 0 && !sameText(slot, batch, i)) {
            slot = probe(next(slot), key);
        }
        return (int) slots[slot + 1] - 1;
    }

    /** Returns the first slot from this one that is empty or has this key. */
    private int probe(int from, long key) {
        int slot = from;
        while (slots[slot] != key && slots[slot + 1] != 0) {
            slot = next(slot);
        }
        return slot;
    }

    private boolean sameText(int slot, IdBatch batch, int i) {
        int offset = (int) (slots[slot + 1] >>> Integer.SIZE) - batch.starts[i];
        return Arrays.equals(
                batch.text,
                batch.starts[i],
                batch.starts[i + 1],
                text,
                batch.starts[i] + offset,
                batch.starts[i + 1] + offset);
    }

    private int home(long key) {
        long mixed = key * salt;
        return 2 * (int) (((mixed ^ (mixed >>> Integer.SIZE)) * 0x9E3779B97F4A7C15L) >>> shift);
    }

    private int next(int slot) {
        return (slot + 2) & (slots.length - 1);
    }

    private static boolean isSmall(long key) {
        return key >= 0 && key < SMALL;
    }

    private int insert(IdBatch batch, int i) {
        long key = batch.keys[i];
        long start = starts[size];
        if (key >= 0) {
            char[] digits = Long.toString(key).toCharArray();
            append(digits, 0, digits.length);
        } else {
            append(batch.text, batch.starts[i], batch.starts[i + 1] - batch.starts[i]);
        }
        if (isSmall(key)) {
            if (key >= small.length) {
                small = Arrays.copyOf(small, 2 * Integer.highestOneBit((int) key | 1));
            }
            small[(int) key] = size;
        } else {
            put(key, start << Integer.SIZE | size);
            if (++usedSlots > slots.length / 4) {
                grow();
            }
        }
        return size - 1;
    }

    private void append(char[] chars, int from, int length) {
        int start = starts[size];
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
        System.arraycopy(chars, from, text, start, length);
        starts[++size] = start + length;
    }

    private void put(long key, long value) {
        int slot = home(key);
        while (slots[slot + 1] != 0) {
            slot = next(slot);
        }
        slots[slot] = key;
        slots[slot + 1] = value;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        shift--;
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                put(old[from], old[from + 1]);
            }
        }
    }
}
