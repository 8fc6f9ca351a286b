package org.gnn4j.graph;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Free text as the set of its words, hashed into {@code width} features. Version 1 kept no {@code seen}: null. */
record WordEncoder(int width, Seen seen) implements CellEncoder {
    private static final int MOST_BUCKETS = 4096;

    /** Room enough that few words share a bucket, with each other or with new ones. */
    private static final int BUCKETS_PER_WORD = 8;

    static WordEncoder fit(Column column) {
        Set<String> words = new HashSet<>();
        for (int node = 0; node < column.cells.count() && words.size() < MOST_BUCKETS; node++) {
            words.addAll(Tokens.words(column.cell(node)));
        }
        return new WordEncoder(
                Integer.highestOneBit(Math.min(MOST_BUCKETS, BUCKETS_PER_WORD * words.size() + 1)),
                Seen.of(column.cells.count(), node -> Tokens.words(column.cell(node))));
    }

    @Override
    public String description() {
        return "text, as hashed words";
    }

    @Override
    public boolean write(Column column, int node, RowWriter out) {
        List<String> words = Tokens.words(column.cell(node));
        int[] buckets = new int[words.size()];
        for (int i = 0; i < buckets.length; i++) {
            buckets[i] = RowWriter.bucket(words.get(i), width);
        }
        out.putSet(buckets, buckets.length, 1);
        return !column.cells.isEmpty(node);
    }
}
