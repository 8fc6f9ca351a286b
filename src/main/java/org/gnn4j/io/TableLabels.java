package org.gnn4j.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.graph.Split;

/** The labels and the split, as cells give them. */
final class TableLabels {
    static final int MOST_CLASSES = 10_000;

    /** Among numbers these mean no label. Among words they may be a class, as NA is North America. */
    private static final Set<String> MISSING_MARKS = Set.of("na", "n/a", "#n/a", "nan", "null", "\\n", "?", "-");

    private final List<String> notes;
    private final IdTable classes = new IdTable();
    private final BitSet train = new BitSet();
    private final BitSet validation = new BitSet();
    private final BitSet test = new BitSet();
    /** Each node's position in {@code classes}, plus 1. */
    private int[] classOf = new int[16];

    TableLabels(List<String> notes) {
        this.notes = notes;
    }

    /** Reads a node's label and its part in the split from the current row. Either column may be absent. */
    void read(int node, TableReader row, int labelColumn, int splitColumn) throws InputException {
        if (labelColumn != ColumnNames.ABSENT && !row.isEmpty(labelColumn)) {
            readLabel(node, row, labelColumn);
        }
        if (splitColumn != ColumnNames.ABSENT) {
            switch (row.cell(splitColumn).toLowerCase(Locale.ROOT)) {
                case "train", "training" -> train.set(node);
                case "val", "valid", "validation", "dev" -> validation.set(node);
                case "test", "testing" -> test.set(node);
                case "", "none", "na", "null" -> {}
                default ->
                    throw row.unexpected(
                            splitColumn,
                            "train, validation, test or nothing; if this is no split, --ignore the column");
            }
        }
    }

    void addTo(IndexedGraphBuilder graph, int nodeCount) {
        List<String> names = classNames();
        Map<String, Integer> positions = new HashMap<>();
        for (String name : names) {
            positions.put(name, positions.size());
        }
        int[] renumbered = new int[classes.size() + 1];
        renumbered[0] = Graph.UNLABELLED;
        for (int i = 0; i < classes.size(); i++) {
            renumbered[i + 1] = positions.getOrDefault(classes.id(i), Graph.UNLABELLED);
        }
        int[] labels = Arrays.copyOf(classOf, nodeCount);
        for (int node = 0; node < nodeCount; node++) {
            labels[node] = renumbered[labels[node]];
        }
        graph.labels(labels, names);
    }

    Graph withSplit(Graph graph) {
        if (graph.labelledCount() == 0 || (train.isEmpty() && validation.isEmpty() && test.isEmpty())) {
            return graph;
        }
        return graph.withSplits(List.of(Split.of(graph, toArray(train), toArray(validation), toArray(test))));
    }

    private void readLabel(int node, TableReader row, int column) throws InputException {
        int label = classes.number(row.cell(column)) + 1;
        if (label > MOST_CLASSES) {
            throw row.error(
                    column,
                    "the labels are over the limit of " + MOST_CLASSES
                            + " classes; name a column of categories with --label");
        }
        if (node >= classOf.length) {
            classOf = Arrays.copyOf(classOf, 2 * node);
        }
        if (classOf[node] != 0 && classOf[node] != label) {
            throw row.unexpected(
                    column,
                    TableReader.quote(classes.id(classOf[node] - 1))
                            + " as in this node's earlier row, for a node has at most one class");
        }
        classOf[node] = label;
    }

    /** Returns the classes in order, without marks of a missing label, and notes those that look like mistakes. */
    private List<String> classNames() {
        List<String> names = new ArrayList<>();
        List<String> marks = new ArrayList<>();
        Map<String, String> spellings = new HashMap<>();
        boolean numbers = true;
        for (String name : classes.ids()) {
            String lowerCase = name.toLowerCase(Locale.ROOT);
            boolean isMark = MISSING_MARKS.contains(lowerCase);
            (isMark ? marks : names).add(name);
            numbers &= isMark || TableLayout.isNumber(name);
            String other = spellings.putIfAbsent(lowerCase, name);
            if (other != null) {
                notes.add("the labels '" + other + "' and '" + name + "' are two classes; spell them alike if not");
            }
        }
        if (!numbers && !marks.isEmpty()) {
            names.addAll(marks);
            notes.add("the label '" + marks.get(0) + "' is a class; empty those cells if it means no label");
        }
        names.sort(numbers ? new ShorterFirst() : null);
        return names;
    }

    private static int[] toArray(BitSet set) {
        int[] members = new int[set.cardinality()];
        for (int i = 0; i < members.length; i++) {
            members[i] = set.nextSetBit(i == 0 ? 0 : members[i - 1] + 1);
        }
        return members;
    }

    /** Puts class 2 before class 10. */
    private static final class ShorterFirst implements Comparator<String> {
        @Override
        public int compare(String a, String b) {
            return a.length() == b.length() ? a.compareTo(b) : a.length() - b.length();
        }
    }
}
