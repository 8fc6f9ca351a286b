package org.gnn4j.graph.encode;

import org.gnn4j.graph.cell.Notation;
import org.gnn4j.graph.cell.TypedColumn;

/** A number, or a boolean as 0 or 1, in one feature. */
public record NumberEncoder(Notation notation, NumberScale scale) implements CellEncoder {
    @Override
    public int width() {
        return 1;
    }

    @Override
    public String description() {
        return (notation == Notation.YES_OR_NO ? "boolean" : "number")
                + (notation == Notation.DECIMAL_COMMA ? ", decimal comma" : "")
                + (scale.logUnit() > 0 ? ", log scale" : "");
    }

    @Override
    public boolean write(TypedColumn column, int node, RowWriter out) {
        double number = column.number(node, notation);
        if (Double.isNaN(number)) {
            return false;
        }
        out.put(0, scale.apply(number));
        return true;
    }
}
