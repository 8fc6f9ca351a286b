package org.gnn4j.graph;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** The nodes and edges of a view that go into a new graph. The nodes keep their order. */
final class Remainder {
    static final int GONE = -1;

    /** The old number of each node that stays. */
    final int[] nodes;

    /** The new number of each old node, or {@link #GONE}. */
    final int[] numbers;

    private final Set<Long> cutEdges = new HashSet<>();
    private final BitSet cutEnds = new BitSet();

    Remainder(int nodeCount, BitSet removed) {
        nodes = new int[nodeCount - removed.cardinality()];
        numbers = new int[nodeCount];
        for (int node = 0, kept = 0; node < nodeCount; node++) {
            numbers[node] = removed.get(node) ? GONE : kept;
            if (numbers[node] != GONE) {
                nodes[kept++] = node;
            }
        }
    }

    static Remainder all(GraphView view) {
        return new Remainder(view.nodeCount(), new BitSet());
    }

    boolean hasAllNodes() {
        return nodes.length == numbers.length;
    }

    void cut(int source, int target) {
        cutEdges.add(pair(source, target));
        cutEnds.set(source);
        cutEnds.set(target);
    }

    /** Gives the new number of each neighbour of a node, or {@link #GONE} if the edge goes. */
    IntUnaryOperator neighboursOf(int node) {
        boolean isCut = cutEnds.get(node);
        return far -> isCut && cutEdges.contains(pair(node, far)) ? GONE : numbers[far];
    }

    private static long pair(int a, int b) {
        return ((long) Math.min(a, b) << Integer.SIZE) | Math.max(a, b);
    }
}
