package org.gnn4j.io.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.graph.Split;
import org.gnn4j.io.id.IdNumbers;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.NullMarks;
import org.gnn4j.io.text.NumberCells;
import org.gnn4j.io.text.TableReader;

/** The labels and the split, as cells give them. {@link ClassCheck} then says which of the labels are classes. */
public final class LabelCells {
    public static final int MOST_CLASSES = 10_000;

    /** Where a table has the label and the split, which is one column or a mask for each part. Any may be absent. */
    public record Columns(int label, int split, List<Integer> masks) {
        public static Columns onlyLabel(int label) {
            return new Columns(label, ColumnNames.ABSENT, List.of());
        }
    }

    private final IdNumbers cells = new IdNumbers();

    /** The training, validation and test nodes. */
    private final List<BitSet> parts = List.of(new BitSet(), new BitSet(), new BitSet());

    /** Each node's position in {@code cells}, plus 1. */
    private int[] labelOf = new int[16];

    /** Reads a node's label and its part in the split from the current row. */
    public void read(int node, TableReader row, Columns columns) throws FileException {
        if (columns.label != ColumnNames.ABSENT && !row.isEmpty(columns.label)) {
            readLabel(node, row, columns.label);
        }
        if (columns.split != ColumnNames.ABSENT && !NullMarks.amongNumbers(row.cell(columns.split))) {
            switch (row.cell(columns.split).toLowerCase(Locale.ROOT)) {
                case "train", "training" -> parts.get(0).set(node);
                case "val", "valid", "validation", "dev" -> parts.get(1).set(node);
                case "test", "testing" -> parts.get(2).set(node);
                default ->
                    throw row.unexpected(
                            columns.split,
                            "train, validation, test or nothing; if this is no split, --ignore the column");
            }
        }
        for (int part = 0; part < columns.masks.size(); part++) {
            int column = columns.masks.get(part);
            if (column != ColumnNames.ABSENT && isSet(row, column)) {
                parts.get(part).set(node);
            }
        }
    }

    public void addTo(IndexedGraphBuilder graph, int nodeCount) {
        List<String> names = ClassCheck.sorted(cells.ids());
        int[] renumbered = new int[cells.size() + 1];
        renumbered[0] = Graph.UNLABELLED;
        for (int position = 0; position < names.size(); position++) {
            renumbered[cells.find(names.get(position)) + 1] = position;
        }
        int[] labels = Arrays.copyOf(labelOf, nodeCount);
        for (int node = 0; node < nodeCount; node++) {
            labels[node] = renumbered[labels[node]];
        }
        graph.labels(labels, names);
    }

    Graph withSplit(Graph graph) {
        int[][] sets = parts.stream().map(part -> part.stream().toArray()).toArray(int[][]::new);
        return graph.labelledCount() == 0 || parts.stream().allMatch(BitSet::isEmpty)
                ? graph
                : graph.withSplits(List.of(Split.of(graph, sets[0], sets[1], sets[2])));
    }

    private static boolean isSet(TableReader row, int column) throws FileException {
        String cell = NumberCells.whole(row.cell(column)).toLowerCase(Locale.ROOT);
        boolean set = List.of("true", "t", "yes", "y", "1").contains(cell);
        if (!set && !List.of("false", "f", "no", "n", "0").contains(cell) && !NullMarks.amongNumbers(cell)) {
            throw row.unexpected(column, "true or false; if this is no mask of a split, --ignore the column");
        }
        return set;
    }

    private void readLabel(int node, TableReader row, int column) throws FileException {
        int label = cells.number(row.cell(column)) + 1;
        if (label > MOST_CLASSES) {
            throw row.error(
                    column,
                    "the labels are over the limit of " + MOST_CLASSES
                            + " classes; name a column of categories with --label, or --ignore this one");
        }
        if (node >= labelOf.length) {
            labelOf = Arrays.copyOf(labelOf, 2 * node);
        }
        String earlier = labelOf[node] == 0 ? "" : cells.id(labelOf[node] - 1);
        if (NullMarks.isSure(earlier)) {
            labelOf[node] = label;
        } else if (!NullMarks.isSure(row.cell(column))
                && !LabelSpelling.of(earlier).equals(LabelSpelling.of(row.cell(column)))) {
            throw row.unexpected(
                    column,
                    Excerpts.quote(earlier) + " as in this node's earlier row, for a node has at most one class");
        }
    }
}
