package org.gnn4j.graph.store;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Node ids in both directions, with no object for each. Ids that only repeat the node's number are not stored. */
public final class NodeIds {
    public static final int ABSENT = -1;

    private static final int MOST_NAMED = 1 << 28;
    private static final int MOST_CHARS = 1_000_000_000;

    private final int count;
    /** The ids end to end; null if they are the nodes' numbers. */
    private final String text;

    private final int[] starts;
    /** Open addressing: a node plus 1, or 0. Null until an id is looked up, which training never does. */
    private volatile int[] index;
    /** Unlike {@link String#hashCode}, a hash with a random factor has no known collisions. */
    private final long salt;

    private NodeIds(int count, String text, int[] starts) {
        this(
                count,
                text,
                starts,
                null,
                text == null ? 0 : ThreadLocalRandom.current().nextLong() | 1);
    }

    private NodeIds(int count, String text, int[] starts, int[] slots, long salt) {
        this.count = count;
        this.text = text;
        this.starts = starts;
        this.index = slots;
        this.salt = salt;
    }

    public static NodeIds numbered(int count) {
        return new NodeIds(count, null, null);
    }

    public static NodeIds named(List<String> ids) {
        if (ids instanceof Packed packed) {
            return packed.ids.numberedIfPlain();
        }
        StringBuilder text = new StringBuilder();
        int[] starts = new int[ids.size() + 1];
        int count = 0;
        for (String id : ids) {
            requireRoom(count, text.length(), id);
            starts[++count] = text.append(id).length();
        }
        NodeIds named = new NodeIds(count, text.toString(), starts).numberedIfPlain();
        named.index = named.text == null ? null : named.newIndex(); // Refuses a repeat.
        return named;
    }

    /** Ids that are known to differ, end to end. {@link #named} takes this list as it is. */
    public static List<String> packed(String text, int[] starts) {
        requireRoom(starts.length - 2, text.length(), "");
        return new Packed(new NodeIds(starts.length - 1, text, starts));
    }

    private static final class Packed extends AbstractList<String> {
        private final NodeIds ids;

        Packed(NodeIds ids) {
            this.ids = ids;
        }

        @Override
        public String get(int node) {
            return ids.id(node);
        }

        @Override
        public int size() {
            return ids.count;
        }
    }

    private NodeIds numberedIfPlain() {
        return IntStream.range(0, count).allMatch(node -> id(node).equals(Integer.toString(node)))
                ? numbered(count)
                : this;
    }

    private static void requireRoom(int count, int characters, String id) {
        if (count >= MOST_NAMED || id.length() > MOST_CHARS - characters) {
            throw new IllegalArgumentException("the ids are over the limit of " + MOST_NAMED + " in number or "
                    + MOST_CHARS + " characters in all; number the nodes instead");
        }
    }

    /** These ids and then others, which are new. The old ones are hashed again only when the table is half full. */
    public NodeIds plus(List<String> others) {
        int total = count + others.size();
        if (others.isEmpty()) {
            return this;
        }
        if (text == null) {
            return IntStream.range(count, total)
                            .allMatch(node -> others.get(node - count).equals(Integer.toString(node)))
                    ? numbered(total)
                    : named(IntStream.range(0, total)
                            .mapToObj(node -> node < count ? id(node) : others.get(node - count))
                            .toList());
        }
        int[] longer = Arrays.copyOf(starts, total + 1);
        for (int node = count; node < total; node++) {
            requireRoom(node, longer[node], others.get(node - count));
            longer[node + 1] = longer[node] + others.get(node - count).length();
        }
        String all = text.concat(String.join("", others));
        int[] slots = slots();
        if (total > slots.length / 2) {
            return new NodeIds(total, all, longer);
        }
        NodeIds grown = new NodeIds(total, all, longer, slots.clone(), salt);
        for (int node = count; node < total; node++) {
            grown.index[grown.slotOf(grown.id(node))] = node + 1;
        }
        return grown;
    }

    /** The ids of the nodes that stay. Only those that shared a run of slots with one that goes are hashed again. */
    public NodeIds remaining(Remainder rest) {
        if (text == null) {
            return named(Arrays.stream(rest.nodes).mapToObj(this::id).toList());
        }
        NodeIds thinned = new NodeIds(count, text, starts, slots().clone(), salt);
        StringBuilder kept = new StringBuilder(text.length());
        int[] keptStarts = new int[rest.nodes.length + 1];
        for (int node = 0; node < count; node++) {
            if (rest.numbers[node] == Remainder.GONE) {
                thinned.forget(node);
            } else {
                keptStarts[rest.numbers[node] + 1] =
                        kept.append(text, starts[node], starts[node + 1]).length();
            }
        }
        int[] table = thinned.index;
        Arrays.setAll(table, slot -> table[slot] == 0 ? 0 : rest.numbers[table[slot] - 1] + 1);
        return new NodeIds(rest.nodes.length, kept.toString(), keptStarts, table, salt);
    }

    /** Empties a node's slot, and files the rest of its run again, which the gap would hide. */
    private void forget(int node) {
        int[] slots = index;
        int slot = slotOf(id(node)), mask = slots.length - 1;
        slots[slot] = 0;
        for (slot = (slot + 1) & mask; slots[slot] != 0; slot = (slot + 1) & mask) {
            int moved = slots[slot];
            slots[slot] = 0;
            slots[slotOf(id(moved - 1))] = moved;
        }
    }

    public int count() {
        return count;
    }

    public long bytes() {
        return text == null ? 0 : text.length() + (long) Integer.BYTES * (starts.length + slotCount());
    }

    public String id(int node) {
        Objects.checkIndex(node, count);
        return text == null ? Integer.toString(node) : text.substring(starts[node], starts[node + 1]);
    }

    public int find(String id) {
        if (text != null) {
            return slots()[slotOf(id)] - 1;
        }
        try {
            int node = Integer.parseInt(id);
            // Ids are text: "007" and "+7" are not "7".
            return node >= 0 && node < count && id(node).equals(id) ? node : ABSENT;
        } catch (NumberFormatException notANumber) {
            return ABSENT;
        }
    }

    /** Refuses something that should have one entry for each node and has {@code found}. */
    public void requireOneEach(int found, String what) {
        if (found != count) {
            throw new IllegalArgumentException(
                    "found " + found + " " + what + " for " + count + " nodes; expected one for each node");
        }
    }

    private int slotCount() {
        return 4 * Integer.highestOneBit(Math.max(1, count));
    }

    /** Threads that race here build equal tables. */
    private int[] slots() {
        if (index == null) {
            index = newIndex();
        }
        return index;
    }

    /** Hashes first and compares hashes, so that the waits for memory are few and overlap. */
    private int[] newIndex() {
        int[] hashes = new int[count], slots = new int[slotCount()];
        for (int node = 0; node < count; node++) {
            hashes[node] = hash(text, starts[node], starts[node + 1]);
        }
        for (int node = 0; node < count; node++) {
            int slot = hashes[node] & (slots.length - 1);
            for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
                if (hashes[slots[slot] - 1] == hashes[node] && hasId(slots[slot] - 1, id(node))) {
                    throw new IllegalArgumentException("nodes " + (slots[slot] - 1) + " and " + node
                            + " both have the id '" + id(node) + "'; ids must be unique");
                }
            }
            slots[slot] = node + 1;
        }
        return slots;
    }

    private int hash(String source, int from, int to) {
        long hash = 1;
        for (int at = from; at < to; at++) {
            hash = Long.rotateLeft((hash + source.charAt(at)) * salt, Integer.SIZE);
        }
        return (int) ((hash * salt) >>> Integer.SIZE);
    }

    /** Returns the slot of an id, or the empty one where it belongs. */
    private int slotOf(String id) {
        int[] slots = slots();
        int slot = hash(id, 0, id.length()) & (slots.length - 1);
        while (slots[slot] != 0 && !hasId(slots[slot] - 1, id)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private boolean hasId(int node, String id) {
        return starts[node + 1] - starts[node] == id.length() && text.startsWith(id, starts[node]);
    }
}
