package org.gnn4j.graph.encode;

import org.gnn4j.graph.cell.TypedColumn;

/** A column that is part of {@code X}: its cells' features, and perhaps one more that tells of missing cells. */
public record FittedColumn(String name, CellEncoder encoder, Flag flag) {
    /** Which nodes the extra feature marks. It is the rarer ones, so that sparse stays sparse. Saved by name. */
    public enum Flag {
        NONE,
        MISSING,
        PRESENT
    }

    public int width() {
        return encoder.width() + (flag == Flag.NONE ? 0 : 1);
    }

    void write(TypedColumn column, int node, RowWriter out) {
        boolean present = encoder.write(column, node, out);
        if (flag == (present ? Flag.PRESENT : Flag.MISSING)) {
            out.put(encoder.width(), 1);
        }
    }
}
