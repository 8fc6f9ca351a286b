package org.gnn4j.graph.propagate;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.support.Ranges;

/** A graph's nodes in parts that keep most edges inside. It depends on the edges alone. Immutable. */
public final class Partition {
    private final Graph graph;

    /** All nodes, part after part. */
    private final int[] order;

    /** Where each part starts in the order, and the last one ends. */
    private final int[] starts;

    Partition(Graph graph, int[] order, int[] starts) {
        this.graph = graph;
        this.order = order;
        this.starts = starts;
    }

    /** Cuts a graph into parts of at most this many nodes, in time that follows its edges. */
    public static Partition of(Graph graph, int mostNodes) {
        if (mostNodes < 1) {
            throw new IllegalArgumentException("asked for parts of " + mostNodes + " nodes; expected at least 1");
        }
        return new Louvain(graph, mostNodes).find();
    }

    /** The number of parts. */
    public int size() {
        return starts.length - 1;
    }

    /** The nodes of one part, in a new array. */
    public int[] part(int index) {
        return Arrays.copyOfRange(order, starts[index], starts[index + 1]);
    }

    /** The whole graph, listed part by part. A node's neighbours are then mostly in cache when its turn comes. */
    public GraphView whole() {
        return Subgraph.of(graph, order, 0);
    }

    /**
     * Shuffles the parts, and deals them into batches of equal size. A batch has the edges between its nodes and no
     * others; it is built anew each time that it is taken from the list.
     *
     * @param withHalo whether a batch also reaches as many nodes again: those outside it that its own depend on most
     */
    public List<GraphView> batches(int count, boolean withHalo, long seed) {
        if (count < 1 || count > order.length) {
            throw new IllegalArgumentException("asked for " + count + " batches; expected 1 to " + order.length);
        }
        int[] dealt = shuffled(seed);
        return new AbstractList<>() {
            @Override
            public GraphView get(int index) {
                int[] nodes =
                        Arrays.copyOfRange(dealt, boundary(Objects.checkIndex(index, count)), boundary(index + 1));
                return Subgraph.of(graph, nodes, withHalo ? nodes.length : 0);
            }

            @Override
            public int size() {
                return count;
            }

            private int boundary(int index) {
                return (int) ((long) dealt.length * index / count);
            }
        };
    }

    private int[] shuffled(long seed) {
        int[] parts = Ranges.upTo(size()), dealt = new int[order.length];
        Numbering.shuffle(parts, seed);
        int at = 0;
        for (int part : parts) {
            System.arraycopy(order, starts[part], dealt, at, starts[part + 1] - starts[part]);
            at += starts[part + 1] - starts[part];
        }
        return dealt;
    }
}
