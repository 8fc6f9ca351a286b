package org.gnn4j.graph.encode;

import java.util.Set;
import org.gnn4j.graph.cell.TypedColumn;

/** A category as 1 in its own feature. A rare or new one has none. */
public record CategoryEncoder(Vocabulary categories) implements CellEncoder {
    @Override
    public int width() {
        return categories.values().size();
    }

    @Override
    public String description() {
        return "category";
    }

    @Override
    public boolean write(TypedColumn column, int node, RowWriter out) {
        String cell = column.cell(node);
        int category = categories.match(cell);
        if (category >= 0
                && (categories.values().get(category).equals(cell) || !categories.needsExactValues(column, Set::of))) {
            out.put(category, 1);
        }
        return !cell.isEmpty();
    }
}
