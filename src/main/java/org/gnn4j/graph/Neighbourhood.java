package org.gnn4j.graph;

import java.util.Arrays;
import java.util.Objects;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.matrix.CsrMatrix;

/**
 * The part of a graph that some target nodes depend on. Its nodes are numbered breadth-first from the targets, so what
 * each layer of a model needs is a run of leading rows. Degrees are those of the whole graph, so results are too.
 */
public final class Neighbourhood {
    /** A row this long hides the misprediction at its end. */
    private static final int LONG_ROW = 32;

    final Graph graph;
    final int[] nodes;

    /** The edges and a self-loop on each row, among which a weight of 0 marks the loop. Symmetric. */
    final CsrMatrix edges;

    /** The nodes whose edges are all here. The others, furthest out, are read but never computed. */
    private final int inner;

    /** For each count of leading rows, the count of leading columns that hold their entries. */
    private final int[] reach;

    private Neighbourhood(Graph graph, int[] targets, int hops) {
        Numbering numbering = new Numbering(graph.nodeCount());
        for (int target : targets) {
            if (!numbering.add(Objects.checkIndex(target, graph.nodeCount()))) {
                throw new IllegalArgumentException("node " + graph.id(target) + " is a target twice");
            }
        }
        CsrMatrix adjacency = graph.adjacency();
        int expanded = 0;
        for (int hop = 0; hop < hops && expanded < numbering.size(); hop++) {
            for (int levelEnd = numbering.size(); expanded < levelEnd; expanded++) {
                int node = numbering.node(expanded);
                for (int p = adjacency.rowStart(node), end = adjacency.rowEnd(node); p < end; p++) {
                    numbering.add(adjacency.columnAt(p));
                }
            }
            // Rows of equal length in a run let the CPU predict where each ends.
            numbering.sortFrom(expanded, node -> Math.min(adjacency.rowEnd(node) - adjacency.rowStart(node), LONG_ROW));
        }
        this.graph = graph;
        this.nodes = numbering.nodes();
        this.inner = expanded;
        this.edges = renumber(adjacency, numbering);
        this.reach = new int[inner + 1];
        for (int row = 0; row < inner; row++) {
            reach[row + 1] = Math.max(reach[row], edges.columnAt(edges.rowEnd(row) - 1) + 1);
        }
    }

    /** The nodes within {@code hops} edges of the targets. The targets come first, in the order given. */
    public static Neighbourhood around(Graph graph, int[] targets, int hops) {
        return new Neighbourhood(graph, targets, hops);
    }

    /** The whole graph, with the targets first. */
    public static Neighbourhood whole(Graph graph, int[] targets) {
        Numbering order = new Numbering(graph.nodeCount());
        for (int target : targets) {
            order.add(target);
        }
        for (int node = 0; node < graph.nodeCount(); node++) {
            order.add(node);
        }
        return new Neighbourhood(graph, order.nodes(), 1);
    }

    /** The number in the whole graph of each node here, in a new array. */
    public int[] nodes() {
        return nodes.clone();
    }

    /** {@code D^-1/2 (A + loop·I) D^-1/2}, with {@code D} the row sums. */
    public SparseOperator normalised(double loop) {
        return new NormalisedAdjacency(this, (float) loop);
    }

    /**
     * {@link #normalised} with a loop of 1 after DropEdge: in each pass, each edge is dropped with probability
     * {@code rate}, both ways together, and the degrees are counted again.
     *
     * @param stream from {@code Tape.newStream()}
     */
    public SparseOperator thinned(double rate, int stream) {
        return new ThinnedAdjacency(this, rate, stream);
    }

    int reach(int rows) {
        if (rows > inner) {
            throw new IllegalStateException("the model propagates further than its hops() declares");
        }
        return reach[rows];
    }

    /** Writes each edge into the row of its far end, which leaves every row sorted without sorting it. */
    private CsrMatrix renumber(CsrMatrix adjacency, Numbering numbering) {
        int size = nodes.length;
        int[] starts = rowStarts(adjacency, numbering);
        int[] next = Arrays.copyOf(starts, size), columns = new int[starts[size]];
        float[] weights = new float[starts[size]];
        for (int near = 0; near < inner; near++) {
            columns[next[near]++] = near;
            for (int p = adjacency.rowStart(nodes[near]), end = adjacency.rowEnd(nodes[near]); p < end; p++) {
                int slot = next[numbering.numberOf(adjacency.columnAt(p))]++;
                columns[slot] = near;
                weights[slot] = adjacency.valueAt(p);
            }
        }
        for (int outer = inner; outer < size; outer++) {
            for (int p = starts[outer]; p < starts[outer + 1]; p++) {
                int slot = next[columns[p]]++;
                columns[slot] = outer;
                weights[slot] = weights[p];
            }
        }
        return CsrMatrix.wrap(size, size, starts, columns, weights);
    }

    private int[] rowStarts(CsrMatrix adjacency, Numbering numbering) {
        int[] starts = new int[nodes.length + 1];
        for (int near = 0; near < inner; near++) {
            int start = adjacency.rowStart(nodes[near]), end = adjacency.rowEnd(nodes[near]);
            starts[near + 1] = end - start + 1;
            for (int p = start; p < end && inner < nodes.length; p++) {
                int far = numbering.numberOf(adjacency.columnAt(p));
                if (far >= inner) {
                    starts[far + 1]++;
                }
            }
        }
        for (int row = 0; row < nodes.length; row++) {
            starts[row + 1] = Math.addExact(starts[row + 1], starts[row]);
        }
        return starts;
    }
}
