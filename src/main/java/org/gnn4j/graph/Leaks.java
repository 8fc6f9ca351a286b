package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * Finds columns that give the label away, such as a region when the label is its country. A model that leans on one
 * scores well and then fails on nodes whose label is really unknown. This reads all labels, but only to warn.
 */
public final class Leaks {
    private static final int FEWEST_GUESSES = 20;

    /** A leak leaves at most this share of the mistakes of always guessing the commonest class. */
    private static final double MOST_MISTAKES_LEFT = 0.1;

    private Leaks() {}

    /** Returns a note for each column that alone tells nearly every node's label. */
    public static List<String> find(Graph graph) {
        List<String> notes = new ArrayList<>();
        for (Column column : graph.columns()) {
            Guesses guesses = new Guesses(graph, column);
            if (guesses.giveLabelAway(graph.labelledCount())) {
                notes.add("the column '" + column.name() + "' gives the label away: it alone is right for "
                        + guesses.right + " of " + guesses.made
                        + " nodes; leave it out unless it is known before the label is");
            }
        }
        return notes;
    }

    /** Guesses each node's label from the other nodes with its value or, for a lone number, the next lower value. */
    private static final class Guesses {
        private final Map<Integer, Integer> classSizes = new HashMap<>();
        private int made;
        private int right;

        Guesses(Graph graph, Column column) {
            double[] numbers = column.type.numbers();
            if (numbers == null) {
                guess(group(graph, new HashMap<>(), column::cell), false);
            } else if (isUsed(column)) {
                guess(group(graph, new TreeMap<>(), node -> numbers[node]), true);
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

        /** Row numbers follow the label in any file that is sorted by it, but no model sees them. */
        private static boolean isUsed(Column column) {
            return UselessColumns.objection(column) == null;
        }

        /** For each value, how many of its nodes are in each class. */
        private static <V> Collection<Map<Integer, Integer>> group(
                Graph graph, Map<V, Map<Integer, Integer>> groups, IntFunction<V> valueOf) {
            for (int node = 0; node < graph.nodeCount(); node++) {
                if (graph.label(node) != Graph.UNLABELLED) {
                    groups.computeIfAbsent(valueOf.apply(node), value -> new HashMap<>())
                            .merge(graph.label(node), 1, Integer::sum);
                }
            }
            return groups.values();
        }

        private static int largest(Map<Integer, Integer> counts) {
            return counts.values().stream().mapToInt(Integer::intValue).max().orElse(0);
        }
    }
}
