package org.gnn4j.io.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.io.id.IdColumn;
import org.gnn4j.io.id.IdNumbers;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TableReader;

/** The check, after reading, that the ids in the other tables are those of the nodes. */
final class JoinCheck {
    /**
     * A column that refers to nodes, as the numbers from {@code from} up to {@code to}.
     *
     * @param hasTable whether a table of nodes should list them
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves the package.
    record Reference(Path file, String column, boolean isEnd, boolean hasTable, int[] nodes, int from, int to) {}

    /** A table of nodes, and the column that was taken for its ids. */
    record Keys(TableFile file, IdColumn ids, boolean isGuess) {}

    /** A few edges to nodes without a row are normal. One in five is a wrong column, or a missing table. */
    private static final int ROWS_PER_UNKNOWN_END = 5;

    private static final int FEW_UNKNOWN_ENDS = 5;
    private static final int EXAMPLES = 3;

    final List<Keys> keys = new ArrayList<>();
    final List<Reference> references = new ArrayList<>();

    private final NodeIndex nodes;
    private final TableOptions options;

    JoinCheck(NodeIndex nodes, TableOptions options) {
        this.nodes = nodes;
        this.options = options;
    }

    /** Returns, for each table whose row index was taken for its ids or passed over, a column that fits better. */
    Map<TableFile, Integer> betterThanRowIndex() throws IOException {
        Map<TableFile, Integer> better = new HashMap<>();
        for (Keys table : keys) {
            if (table.isGuess && RowIndex.isIn(table.ids.table())) {
                int[] matches = matches(table);
                int best = table.ids.column();
                for (int column = 0; column < matches.length; column++) {
                    best = matches[column] > matches[best]
                                    || (best == 0 && matches[column] > 0 && matches[column] == matches[0])
                            ? column
                            : best;
                }
                if (best != table.ids.column()) {
                    better.put(table.file, best);
                }
            }
        }
        return better;
    }

    /**
     * Refuses ids that cannot be the nodes', and notes those that are only missing.
     *
     * @param mentioned how many nodes were known before the edges were read
     */
    void check(int mentioned, Notes notes) throws IOException {
        long ends = 0, unknownEnds = 0;
        Reference worst = null;
        for (Reference reference : references) {
            int rows = reference.to - reference.from, unknown = reference.hasTable ? unknown(reference) : 0;
            if (reference.isEnd) {
                ends += rows;
                unknownEnds += unknown;
                worst = unknown > 0 && worst == null ? reference : worst;
            } else if (unknown > 0) {
                notes.add(
                        reference.file, unknown + " of its rows are for ids that no node table has; they became nodes");
            }
            if (reference.isEnd
                    ? unknown > Math.max(FEW_UNKNOWN_ENDS, rows / ROWS_PER_UNKNOWN_END)
                    : unknown > rows / 2) {
                refuse(reference, betterColumn());
            }
        }
        if (worst != null) {
            String better = betterColumn();
            if (2 * unknownEnds > ends || (better != null && worst.to - worst.from > EXAMPLES * FEW_UNKNOWN_ENDS)) {
                refuse(worst, better);
            }
        }
        if (keys.isEmpty() && ends > 0 && mentioned > 0) {
            checkWithoutTable(mentioned);
        }
    }

    /** Without a table of nodes, refuses labels or features whose ids are mostly not those of the edges. */
    private void checkWithoutTable(int mentioned) throws FileException {
        int linked = referenced(true).get(0, mentioned).cardinality();
        if (2 * linked < mentioned && nodes.ids.size() - mentioned > linked && !options.has(TableOption.KEEP_UNKNOWN)) {
            throw new FileException(
                    references.get(0).file,
                    (mentioned - linked) + " of its " + mentioned + " ids are in no edge: it has ids like "
                            + Excerpts.quote(nodes.ids.id(referenced(true).nextClearBit(0))) + " and the edges like "
                            + Excerpts.quote(nodes.ids.id(mentioned)) + "; use the same ids in both"
                            + (nodes.spaces.all.size() > 1 ? ", name their space as in --labels SPACE=FILE" : "")
                            + ", or add --keep-unknown");
        }
    }

    /** Counts the ids that have no row in a table of nodes. */
    private int unknown(Reference reference) {
        int known = nodes.rowCount(), unknown = 0;
        for (int i = reference.from; i < reference.to; i++) {
            unknown += reference.nodes[i] < known ? 0 : 1;
        }
        return unknown;
    }

    private void refuse(Reference reference, String betterColumn) throws FileException {
        if (options.has(TableOption.KEEP_UNKNOWN)) {
            return;
        }
        Set<String> examples = new LinkedHashSet<>();
        for (int i = reference.from; i < reference.to && examples.size() < EXAMPLES; i++) {
            if (reference.nodes[i] >= nodes.rowCount()) {
                examples.add(Excerpts.quote(nodes.ids.id(reference.nodes[i])));
            }
        }
        String advice = betterColumn != null
                ? betterColumn
                : "use the same ids in both, name the columns with --id, --source and --target, or keep such nodes without features with --keep-unknown";
        throw new FileException(
                reference.file,
                unknown(reference) + " of " + (reference.to - reference.from) + " ids in "
                        + reference.column + " match no node: it has ids like " + String.join(", ", examples)
                        + (nodes.rowCount() == 0 ? "" : " and the nodes like " + Excerpts.quote(nodes.ids.id(0)))
                        + "; " + advice);
    }

    /** Advises a column of a node table that holds more of the ids than its own does. Null if there is none. */
    private String betterColumn() throws IOException {
        for (Keys table : keys) {
            int[] matches = matches(table);
            int own = table.ids.column(), best = own;
            for (int column = 0; column < matches.length; column++) {
                best = matches[column] > matches[best] ? column : best;
            }
            if (2 * (matches[best] - matches[own]) > nodes.ids.size() - nodes.rowCount()) {
                return "column " + (best + 1) + " of " + table.file.path + " would match, so add --id "
                        + table.ids.table().name(best);
            }
        }
        return null;
    }

    private BitSet referenced(boolean endsOnly) {
        BitSet referenced = new BitSet();
        for (Reference reference : references) {
            for (int i = reference.from; i < reference.to && (reference.isEnd || !endsOnly); i++) {
                referenced.set(reference.nodes[i]);
            }
        }
        return referenced;
    }

    /** Counts, for each column whose first cells all differ, the nodes referred to that it holds. */
    private int[] matches(Keys keyed) throws IOException {
        BitSet referenced = referenced(false);
        try (TableReader table = options.openNodes(keyed.file)) {
            Map<Integer, BitSet> held = new HashMap<>();
            for (int column = 0; column < table.width(); column++) {
                List<String> sample = table.sample(column);
                if (column == keyed.ids.column() || new HashSet<>(sample).size() == sample.size()) {
                    held.put(column, new BitSet());
                }
            }
            int[] matches = new int[table.width()];
            while (held.size() > 1 && table.next()) {
                for (Map.Entry<Integer, BitSet> column : held.entrySet()) {
                    int node = nodes.ids.find(keyed.ids.idOf(table.cell(column.getKey())));
                    if (node != IdNumbers.ABSENT
                            && referenced.get(node)
                            && !column.getValue().get(node)) {
                        column.getValue().set(node);
                        matches[column.getKey()]++;
                    }
                }
            }
            return matches;
        }
    }
}
