package org.gnn4j.graph.encode;

import java.util.List;
import java.util.Set;
import org.gnn4j.graph.cell.ColumnType;
import org.gnn4j.graph.cell.Tokens;
import org.gnn4j.graph.cell.TypedColumn;

/** Turns one kind of cell into features, each of a size up to about 1. Each is a record of plain data. */
public sealed interface CellEncoder
        permits NumberEncoder, DateEncoder, CategoryEncoder, TagEncoder, WordEncoder, VectorEncoder {
    int width();

    /** How the cells are read, for people. */
    String description();

    /** Writes a cell's features, or returns false if it is missing. */
    boolean write(TypedColumn column, int node, RowWriter out);

    /** Fits the encoder that suits a column. Numbers are taken as given unless {@code scaled}. */
    static CellEncoder fit(TypedColumn column, boolean scaled, boolean version1) {
        ColumnType type = column.type;
        return switch (type.kind()) {
            case NUMBER, BOOLEAN ->
                new NumberEncoder(
                        type.notation(),
                        scaled ? NumberScale.fit(type.numbers()) : NumberScale.asGiven(type.numbers()));
            case DATE -> DateEncoder.fit(column);
            case CATEGORY -> new CategoryEncoder(new Vocabulary(Vocabulary.valuesOf(column, Set::of), version1));
            case TAGS -> {
                List<String> tags = Vocabulary.valuesOf(column, cell -> Tokens.tags(cell, type.separator()));
                yield new TagEncoder(type.separator(), new Vocabulary(tags, version1));
            }
            case TEXT -> WordEncoder.fit(column);
            case VECTOR -> VectorEncoder.fit(column, scaled);
        };
    }
}
