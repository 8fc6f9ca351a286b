package org.gnn4j.graph.encode;

import java.util.HashSet;
import java.util.Set;
import org.gnn4j.graph.cell.Tokens;
import org.gnn4j.graph.cell.TypedColumn;

/** Free text as the set of its words, hashed into {@code width} features. Version 1 kept no {@code seen}: null. */
public record WordEncoder(int width, SeenTexts seen) implements CellEncoder {
    private static final int MOST_BUCKETS = 4096;

    /** Room enough that few words share a bucket, with each other or with new ones. */
    private static final int BUCKETS_PER_WORD = 8;

    static WordEncoder fit(TypedColumn column) {
        Set<String> words = new HashSet<>();
        for (int node = 0; node < column.cells.count() && words.size() < MOST_BUCKETS; node++) {
            words.addAll(Tokens.words(column.cell(node)));
        }
        return new WordEncoder(
                Integer.highestOneBit(Math.min(MOST_BUCKETS, BUCKETS_PER_WORD * words.size() + 1)),
                SeenTexts.of(column.cells.count(), node -> Tokens.words(column.cell(node))));
    }

    @Override
    public String description() {
        return "text, as hashed words";
    }

    @Override
    public boolean write(TypedColumn column, int node, RowWriter out) {
        out.putHashed(Tokens.words(column.cell(node)), width, 1);
        return !column.cells.isEmpty(node);
    }
}
