package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gnn4j.graph.cell.CellKind;
import org.gnn4j.graph.cell.Tokens;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.graph.encode.RowWriter;
import org.gnn4j.graph.encode.UselessColumns;
import org.gnn4j.graph.store.ClassMarks;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Matrix;

/**
 * Finds columns that give the label away, such as a region when the label is its country. A model that leans on one
 * scores well and then fails on nodes whose label is really unknown. This reads all labels, but only to warn.
 */
public final class Leaks {
    private static final int FEWEST_GUESSES = 20;

    /** A leak leaves at most this share of the mistakes of always guessing the commonest class. */
    private static final double MOST_MISTAKES_LEFT = 0.1;

    private static final int MOST_SAMPLED = 20_000;
    private static final int FEWEST_SAMPLED = 2000;
    /** Wide data is sampled in fewer nodes, to keep to about this many cells. */
    private static final int MOST_CELLS = 1 << 23;

    private static final int MOST_NAMED = 10;

    private final Graph graph;
    /** The labelled nodes, or a sample of them. */
    private final int[] nodes;

    private final int[] labels;
    private final int mistakesOfMajority;
    private final List<String> notes = new ArrayList<>();

    private Leaks(Graph graph) {
        int[] labelled = new int[graph.labelledCount()];
        for (int node = 0, count = 0; count < labelled.length; node++) {
            if (graph.label(node) != Graph.UNLABELLED) {
                labelled[count++] = node;
            }
        }
        int room = MOST_CELLS / (graph.columns().size() + graph.features().columns() + 1);
        int size = Math.min(labelled.length, Math.max(FEWEST_SAMPLED, Math.min(MOST_SAMPLED, room)));
        this.graph = graph;
        this.nodes = Arrays.stream(Numbering.sample(0, labelled.length, size))
                .map(i -> labelled[i])
                .toArray();
        this.labels = Arrays.stream(nodes).map(graph::label).toArray();
        this.mistakesOfMajority = size - marks().right();
    }

    /**
     * Returns a note for each column that alone tells nearly every node's label, be it by a tag or word for each class,
     * and for a set of columns that has one for each class.
     */
    public static List<String> find(Graph graph) {
        Leaks leaks = new Leaks(graph);
        if (leaks.nodes.length >= FEWEST_GUESSES) {
            leaks.searchColumns();
            leaks.searchMatrix();
        }
        return leaks.notes;
    }

    private void searchColumns() {
        ClassMarks oneHot = marks();
        Set<String> named = new HashSet<>();
        for (TypedColumn column : graph.data.columns) {
            String name = "'" + column.name() + "'";
            Guesses guesses = new Guesses(graph, nodes, column);
            if (guesses.giveLabelAway(nodes.length)) {
                named.add(name);
                note("the column " + name + " gives the label away: it alone is", guesses.right, guesses.made, "it");
            } else if (column.type.kind() == CellKind.TAGS || column.type.kind() == CellKind.TEXT) {
                searchTokens(column);
            }
            if (column.type.numbers() != null) {
                oneHot.offerIfBinary(name, i -> column.type.numbers()[nodes[i]]);
            } else if (column.type.kind() == CellKind.CATEGORY) {
                oneHot.offerIfBinary(name, i -> column.cell(nodes[i]).hashCode());
            }
        }
        if (!named.containsAll(oneHot.names())) {
            judge(oneHot, "the columns " + listed(oneHot) + " give the label away: together they are", "them");
        }
    }

    private void searchTokens(TypedColumn column) {
        boolean tags = column.type.kind() == CellKind.TAGS;
        Map<String, IntStream.Builder> holders = new LinkedHashMap<>();
        for (int i = 0; i < nodes.length; i++) {
            String cell = column.cell(nodes[i]);
            for (String token : tags ? Tokens.tags(cell, column.type.separator()) : phrases(cell)) {
                holders.computeIfAbsent(token, key -> IntStream.builder()).add(i);
            }
        }
        ClassMarks marks = marks();
        holders.forEach((token, holding) ->
                marks.offer("'" + token + "'", holding.build().toArray()));
        judge(
                marks,
                "the column '" + column.name() + "' gives the label away: its " + (tags ? "tags " : "words ")
                        + listed(marks) + " are",
                "it");
    }

    /** The words, and each two that follow each other: classes such as "north east" share each of theirs. */
    private static Set<String> phrases(String cell) {
        List<String> words = Tokens.words(cell);
        Set<String> phrases = new LinkedHashSet<>(words);
        for (int i = 1; i < words.size(); i++) {
            phrases.add(words.get(i - 1) + " " + words.get(i));
        }
        return phrases;
    }

    private void searchMatrix() {
        ClassMarks marks = marks();
        Matrix features = graph.features();
        if (features instanceof CsrMatrix) {
            RowWriter rows = new RowWriter(nodes.length, features.columns());
            for (int node : nodes) {

                rows.putRow(features, node);
                rows.endRow();
            }
            CsrMatrix holders = rows.toMatrix().transpose();
            for (int column = 0; column < holders.rows(); column++) {
                IntStream entries = IntStream.range(holders.rowStart(column), holders.rowEnd(column));
                marks.offer(
                        Integer.toString(column), entries.map(holders::columnAt).toArray());
            }
        } else {
            IntStream.range(0, features.columns())
                    .forEach(column ->
                            marks.offerIfBinary(Integer.toString(column), i -> features.get(nodes[i], column)));
        }
        judge(marks, "the features " + listed(marks) + " of the matrix give the label away: together they are", "them");
    }

    private ClassMarks marks() {
        return new ClassMarks(labels, graph.classNames().size());
    }

    private void judge(ClassMarks marks, String subject, String pronoun) {
        int right = marks.right();
        if (nodes.length - right < MOST_MISTAKES_LEFT * mistakesOfMajority) {
            note(subject, right, nodes.length, pronoun);
        }
    }

    private void note(String subject, int right, int made, String pronoun) {
        notes.add(subject + " right for " + right + " of " + made
                + (nodes.length < graph.labelledCount() ? " sampled" : "") + " nodes; leave " + pronoun + " out unless "
                + (pronoun.equals("it") ? "it is" : "they are") + " known before the label is");
    }

    private static String listed(ClassMarks marks) {
        List<String> names = marks.names();
        return String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMED)))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
    }

    /** Guesses each node's label from the other nodes with its value or, for a lone number, the next lower value. */
    private static final class Guesses {
        private final Map<Integer, Integer> classSizes = new HashMap<>();
        private int made;
        private int right;

        Guesses(Graph graph, int[] nodes, TypedColumn column) {
            double[] numbers = column.type.numbers();
            if (numbers == null) {
                guess(group(graph, nodes, new HashMap<>(), column::cell), false);
            } else if (UselessColumns.reasonToLeaveOut(column) == null) {
                // Row numbers follow the label in any file that is sorted by it, but no model sees them.
                guess(group(graph, nodes, new TreeMap<>(), node -> numbers[node]), true);
            }
        }

        boolean giveLabelAway(int labelled) {
            int mistakesOfMajority = made - largest(classSizes);
            return made >= Math.max(FEWEST_GUESSES, labelled / 2)
                    && made - right < MOST_MISTAKES_LEFT * mistakesOfMajority;
        }

        private void guess(Collection<Map<Integer, Integer>> groups, boolean ordered) {
            Map<Integer, Integer> lower = Map.of();
            for (Map<Integer, Integer> group : groups) {
                int size = group.values().stream().mapToInt(Integer::intValue).sum();
                if (size > 1 || ordered) {
                    made += size;
                    group.forEach((label, count) -> classSizes.merge(label, count, Integer::sum));
                    // A class keeps the vote without the node in question if it has all, or leads by two.
                    int most = largest(group);
                    boolean kept = most == size || most - 1 > size - most;
                    right += size == 1 ? (lower.keySet().containsAll(group.keySet()) ? 1 : 0) : kept ? most : 0;
                }
                lower = group;
            }
        }

        /** For each value, how many of its nodes are in each class. */
        private static <V> Collection<Map<Integer, Integer>> group(
                Graph graph, int[] nodes, Map<V, Map<Integer, Integer>> groups, IntFunction<V> valueOf) {
            for (int node : nodes) {
                groups.computeIfAbsent(valueOf.apply(node), value -> new HashMap<>())
                        .merge(graph.label(node), 1, Integer::sum);
            }
            return groups.values();
        }

        private static int largest(Map<Integer, Integer> counts) {
            return counts.values().stream().mapToInt(Integer::intValue).max().orElse(0);
        }
    }
}
