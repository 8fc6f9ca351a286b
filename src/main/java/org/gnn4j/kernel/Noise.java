package org.gnn4j.kernel;

/**
 * Counter-based random numbers. A draw depends on its key and never on the draws before it, so neither the number of
 * threads nor the order of the nodes can change it.
 */
public final class Noise {
    /** Draws are uniform below {@code 2^BITS}. */
    public static final int BITS = 24;

    static final int STEP = 0x9E3779B9;
    static final int FIRST_MIX = 0x21F0AAAD;
    static final int SECOND_MIX = 0x735A2D97;

    private Noise() {}

    /** An independent key for each counter: the output function of SplitMix64. */
    public static long key(long seed, long counter) {
        long bits = seed + (counter + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** An independent key for each ordered pair of counters. */
    public static long key(long seed, int first, int second) {
        return key(seed, ((long) first << 32) | Integer.toUnsignedLong(second));
    }

    /** The draw for one column of the row with this key. It keeps to 32 bits so that it vectorises. */
    public static int draw(int key, int column) {
        int bits = key + column * STEP;
        bits = (bits ^ (bits >>> 16)) * FIRST_MIX;
        bits = (bits ^ (bits >>> 15)) * SECOND_MIX;
        return bits >>> (Integer.SIZE - BITS);
    }

    /** The value that a draw falls below with this probability. */
    public static int threshold(double probability) {
        return (int) Math.round(probability * (1 << BITS));
    }

    /** A key as a number from 0 up to, and not including, 1. */
    public static float uniform(long key) {
        return (key >>> (Long.SIZE - BITS)) / (float) (1 << BITS);
    }
}
