package org.gnn4j.graph;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Node ids in both directions, with no object for each. Ids that only repeat the node's number are not stored. */
final class NodeIds {
    static final int ABSENT = -1;

    private static final int MOST_NAMED = 1 << 28;
    private static final int MOST_CHARS = 1_000_000_000;

    private final int count;
    /** The ids end to end; null if they are the nodes' numbers. */
    private final String text;

    private final int[] starts;
    /** Open addressing: a node plus 1, or 0. */
    private final int[] slots;
    /** Unlike {@link String#hashCode}, a hash with a random factor has no known collisions. */
    private final long salt;

    private NodeIds(int count, String text, int[] starts) {
        this.count = count;
        this.text = text;
        this.starts = starts;
        this.slots = new int[text == null ? 0 : 4 * Integer.highestOneBit(count)];
        this.salt = text == null ? 0 : ThreadLocalRandom.current().nextLong() | 1;
    }

    static NodeIds numbered(int count) {
        return new NodeIds(count, null, null);
    }

    static NodeIds named(List<String> ids) {
        StringBuilder text = new StringBuilder();
        int[] starts = new int[ids.size() + 1];
        boolean areNumbers = true;
        int count = 0;
        for (String id : ids) {
            if (count == MOST_NAMED || id.length() > MOST_CHARS - text.length()) {
                throw new IllegalArgumentException("the ids are over the limit of " + MOST_NAMED + " in number or "
                        + MOST_CHARS + " characters in all; number the nodes instead");
            }
            areNumbers = areNumbers && id.equals(Integer.toString(count));
            starts[++count] = text.append(id).length();
        }
        return areNumbers ? numbered(count) : new NodeIds(count, text.toString(), starts).indexed();
    }

    int count() {
        return count;
    }

    long bytes() {
        return text == null ? 0 : text.length() + (long) Integer.BYTES * (starts.length + slots.length);
    }

    String id(int node) {
        Objects.checkIndex(node, count);
        return text == null ? Integer.toString(node) : text.substring(starts[node], starts[node + 1]);
    }

    int find(String id) {
        if (text != null) {
            return slots[slotOf(id)] - 1;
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
    void requireOneEach(int found, String what) {
        if (found != count) {
            throw new IllegalArgumentException(
                    "found " + found + " " + what + " for " + count + " nodes; expected one for each node");
        }
    }

    /** Hashes first and compares hashes, so that the waits for memory are few and overlap. */
    private NodeIds indexed() {
        int[] hashes = new int[count];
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
        return this;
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
