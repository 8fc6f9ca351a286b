package org.gnn4j.graph.encode;

import java.util.Arrays;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.gnn4j.graph.cell.CellKind;
import org.gnn4j.graph.cell.Tokens;
import org.gnn4j.graph.cell.TypedColumn;

/** A list as equal values in the features of its tags. Rare and new tags have none. */
public record TagEncoder(char separator, Vocabulary tags) implements CellEncoder {
    private static final String SEPARATORS = Tokens.LIST_SEPARATOR + ";|,";
    /** These also stand inside tags. */
    private static final String DOUBTFUL_SEPARATORS = "/\t\n ";

    @Override
    public int width() {
        return tags.values().size();
    }

    @Override
    public String description() {
        return separator == Tokens.LIST_SEPARATOR ? "tags" : "tags, split at '" + separator + "'";
    }

    @Override
    public boolean write(TypedColumn column, int node, RowWriter out) {
        char usual = separatorOf(column);
        Set<String> listed = Tokens.tags(column.cell(node), usual);
        int[] known = positions(listed, tags::find);
        if (known.length < listed.size()) {
            int[] matched = positions(listed(column, node), tags::match);
            if (matched.length > known.length && !tags.needsExactValues(column, cell -> Tokens.tags(cell, usual))) {
                known = matched;
            }
        }
        out.putSet(known, 1);
        return !column.cells.isEmpty(node);
    }

    /** A cell's tags. What looks like one unknown tag is split at the separator that gives the most known ones. */
    public Set<String> listed(TypedColumn column, int node) {
        String cell = column.cell(node);
        Set<String> best = Tokens.tags(cell, separatorOf(column));
        if (best.size() != 1 || positions(best, tags::match).length > 0) {
            return best;
        }
        String others = SEPARATORS + DOUBTFUL_SEPARATORS;
        for (int i = 0, most = 0; i < others.length(); i++) {
            Set<String> parts = cell.indexOf(others.charAt(i)) < 0 ? Set.of() : Tokens.tags(cell, others.charAt(i));
            int known = positions(parts, tags::match).length;
            if (known > most && (i < SEPARATORS.length() || 2 * known > parts.size())) {
                most = known;
                best = parts;
            }
        }
        return best;
    }

    private static int[] positions(Set<String> listed, ToIntFunction<String> position) {
        int[] known = new int[listed.size()];
        int count = 0;
        for (String tag : listed) {
            known[count] = position.applyAsInt(tag);
            count += known[count] >= 0 ? 1 : 0;
        }
        return Arrays.copyOf(known, count);
    }

    /** A model that was trained on a file may be given Java's collections, and the other way round. */
    private char separatorOf(TypedColumn column) {
        boolean lists = column.type.kind() == CellKind.TAGS || column.type.kind() == CellKind.VECTOR;
        char own = lists ? column.type.separator() : ';';
        return own == Tokens.LIST_SEPARATOR || separator == Tokens.LIST_SEPARATOR ? own : separator;
    }
}
