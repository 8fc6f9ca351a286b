package org.gnn4j.graph.store;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** The nodes and edges of a view that go into a new graph. The nodes keep their order. */
public final class Remainder {
    public static final int GONE = -1;

    /** The old number of each node that stays. */
    public final int[] nodes;

    /** The new number of each old node, or {@link #GONE}. */
    public final int[] numbers;

    private final Set<Long> cutEdges = new HashSet<>();
    private final BitSet cutEnds = new BitSet();

    public Remainder(int nodeCount, BitSet removed) {
        nodes = new int[nodeCount - removed.cardinality()];
        numbers = new int[nodeCount];
        for (int node = 0, kept = 0; node < nodeCount; node++) {
            numbers[node] = removed.get(node) ? GONE : kept;
            if (numbers[node] != GONE) {
                nodes[kept++] = node;
            }
        }
    }

    public static Remainder all(int nodeCount) {
        return new Remainder(nodeCount, new BitSet());
    }

    public boolean hasAllNodes() {
        return nodes.length == numbers.length;
    }

    public void cut(int source, int target) {
        cutEdges.add(pair(source, target));
        cutEnds.set(source);
        cutEnds.set(target);
    }

    /** Gives the new number of each neighbour of a node, or {@link #GONE} if the edge goes. */
    public IntUnaryOperator neighboursOf(int node) {
        boolean isCut = cutEnds.get(node);
        return far -> isCut && cutEdges.contains(pair(node, far)) ? GONE : numbers[far];
    }

    private static long pair(int a, int b) {
        return ((long) Math.min(a, b) << Integer.SIZE) | Math.max(a, b);
    }
}
