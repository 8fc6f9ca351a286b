package org.gnn4j.graph.propagate;

import java.util.Arrays;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.matrix.Workers;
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
    public static Partition of(Graph graph, int mostNodes, Workers workers) {
        if (mostNodes < 1) {
            throw new IllegalArgumentException("asked for parts of " + mostNodes + " nodes; expected at least 1");
        }
        return new Louvain(graph, mostNodes, workers).find();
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
        return Subgraph.inOrder(graph, order);
    }

    /** Shuffles the parts, deals them into this many batches of equal size, and returns the nodes of one. */
    public int[] batch(int count, int index, long seed) {
        int[] parts = Ranges.upTo(size());
        Numbering.shuffle(parts, seed);
        int from = (int) ((long) order.length * index / count), to = (int) (order.length * (index + 1L) / count);
        int[] nodes = new int[to - from];
        for (int i = 0, at = 0; at < to; at += starts[parts[i] + 1] - starts[parts[i]], i++) {
            int first = Math.max(at, from), end = Math.min(at + starts[parts[i] + 1] - starts[parts[i]], to);
            if (first < end) {
                System.arraycopy(order, starts[parts[i]] + first - at, nodes, first - from, end - first);
            }
        }
        return nodes;
    }
}
