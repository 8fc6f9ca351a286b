package org.gnn4j.graph.encode;

import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;

/** Which texts training saw, as one bit for each hash. It holds no text, and takes some new ones for seen. */
public record SeenTexts(BitSet bits, int size) {
    private static final int MOST_BITS = 1 << 22;
    /** So that at most one new text in this many is taken for seen, while there is room. */
    private static final int BITS_PER_TEXT = 8;

    static SeenTexts of(int nodeCount, IntFunction<List<String>> textsOfNode) {
        BitSet bits = new BitSet();
        for (int node = 0; node < nodeCount; node++) {
            for (String text : textsOfNode.apply(node)) {
                bits.set(RowWriter.bucket(text, MOST_BITS));
            }
        }
        // A bucket among fewer is the low bits of one among more.
        int size = Math.min(MOST_BITS, 2 * Integer.highestOneBit(BITS_PER_TEXT * (bits.cardinality() + 1)));
        BitSet folded = new BitSet();
        bits.stream().forEach(bit -> folded.set(bit & (size - 1)));
        return new SeenTexts(folded, size);
    }

    /** Reads what {@link #toString} wrote; null if it is damaged. */
    static SeenTexts parse(String text) {
        try {
            byte[] bytes = Base64.getDecoder().decode(text);
            return Integer.bitCount(bytes.length) == 1
                    ? new SeenTexts(BitSet.valueOf(bytes), Byte.SIZE * bytes.length)
                    : null;
        } catch (IllegalArgumentException notBase64) {
            return null;
        }
    }

    public boolean contains(String text) {
        return bits.get(RowWriter.bucket(text, size));
    }

    /** The share of new texts that are taken for seen. */
    public double chance() {
        return (double) bits.cardinality() / size;
    }

    @Override
    public String toString() {
        return Base64.getEncoder().encodeToString(Arrays.copyOf(bits.toByteArray(), size / Byte.SIZE));
    }
}
