package org.gnn4j.graph.encode;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.gnn4j.kernel.Noise;

/** Numbers some of a graph's nodes in the order they are met, in memory that follows their count and not the graph's. */
public final class Numbering {
    private final int nodeCount;
    private int[] nodes = new int[64];
    private int size;

    /** Each slot holds a number plus one, or 0. A hash table, until a slot for every node takes no more room. */
    private int[] slots = {};

    public Numbering(int nodeCount) {
        this.nodeCount = nodeCount;
        rehash();
    }

    /** Puts the numbers in a random order. */
    public static void shuffle(int[] numbers, long seed) {
        for (int i = 0; i < numbers.length; i++) {
            int drawn = i + (int) Long.remainderUnsigned(Noise.key(seed, i), numbers.length - i),
                    number = numbers[drawn];
            numbers[drawn] = numbers[i];
            numbers[i] = number;
        }
    }

    /** Gives the node the next number, unless it has one. */
    public boolean add(int node) {
        int slot = slotOf(node);
        if (slots[slot] != 0) {
            return false;
        }
        nodes[size] = node;
        slots[slot] = ++size;
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, (int) Math.min(4L * size, nodeCount + 1L));
            rehash();
        }
        return true;
    }

    /** Renumbers the nodes from this number on by ascending rank, and otherwise in the order they had. */
    public void sortFrom(int first, IntUnaryOperator rank) {
        int[] unsorted = Arrays.copyOfRange(nodes, first, size), theirSlots = new int[unsorted.length];
        long[] order = new long[unsorted.length];
        for (int i = 0; i < order.length; i++) {
            theirSlots[i] = slotOf(unsorted[i]);
            order[i] = ((long) rank.applyAsInt(unsorted[i]) << 32) | i;
        }
        Arrays.sort(order);
        for (int i = 0; i < order.length; i++) {
            nodes[first + i] = unsorted[(int) order[i]];
            slots[theirSlots[(int) order[i]]] = first + i + 1;
        }
    }

    /** Whether each node has the number that it has in the graph. */
    public boolean keepsOrder() {
        return IntStream.range(0, size).allMatch(number -> nodes[number] == number);
    }

    /** The node's number, or -1. */
    public int numberOf(int node) {
        return slots[slotOf(node)] - 1;
    }

    public int node(int number) {
        return nodes[number];
    }

    public int size() {
        return size;
    }

    public int[] nodes() {
        return Arrays.copyOf(nodes, size);
    }

    private int slotOf(int node) {
        if (slots.length == nodeCount) {
            return node;
        }
        int mask = slots.length - 1, slot = (node * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != 0 && nodes[slots[slot] - 1] != node) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void rehash() {
        if (slots.length == nodeCount) {
            return;
        }
        slots = new int[(int) Math.min(4L * nodes.length, nodeCount)];
        for (int number = 0; number < size; number++) {
            slots[slotOf(nodes[number])] = number + 1;
        }
    }

    /** One number from each of {@code size} equal stretches of a range, at a place in it that no period follows. */
    public static int[] sample(int first, int count, int size) {
        int[] sample = new int[size];
        for (int i = 0; i < size; i++) {
            long from = (long) i * count / size, to = (i + 1L) * count / size;
            sample[i] = first + (int) (from + Math.floorMod(Noise.key(0, i), to - from));
        }
        return sample;
    }
}
