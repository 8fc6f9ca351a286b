package org.gnn4j.graph;

import java.util.List;

/** Free text as the set of its words, hashed into {@code width} features. */
record WordEncoder(int width) implements CellEncoder {
    static final WordEncoder DEFAULT = new WordEncoder(4096);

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
