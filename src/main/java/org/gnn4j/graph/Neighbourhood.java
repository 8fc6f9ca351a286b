package org.gnn4j.graph;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.matrix.CsrMatrix;

/**
 * The part of a graph that some target nodes depend on. Its nodes are numbered breadth-first from the targets, so what
 * each layer of a model needs is a run of leading rows. Degrees are those of the whole graph, so results are too.
 */
public final class Neighbourhood {
    /** A row this long hides the misprediction at its end. */
    private static final int LONG_ROW = 32;

    final GraphView graph;
    final int[] nodes;

    /** The edges and a self-loop on each row, among which a weight of 0 marks the loop. Symmetric. */
    final CsrMatrix edges;

    /** The nodes whose edges are all here. The others, furthest out, are read but never computed. */
    private final int inner;

    /** For each count of leading rows, the count of leading columns that hold their entries. */
    private final int[] reach;

    private Neighbourhood(GraphView graph, int[] nodes, int inner, CsrMatrix edges) {
        this.graph = graph;
        this.nodes = nodes;
        this.inner = inner;
        this.edges = edges;
        this.reach = new int[inner + 1];
        for (int row = 0; row < inner; row++) {
            reach[row + 1] = Math.max(reach[row], edges.columnAt(edges.rowEnd(row) - 1) + 1);
        }
    }

    /** The nodes within {@code hops} edges of the targets. The targets come first, in the order given. */
    public static Neighbourhood around(GraphView graph, int[] targets, int hops) {
        return within(graph, targets, hops, Long.MAX_VALUE).orElseThrow();
    }

    /** As {@link #around}, but gives up before it would follow more than this many edges. */
    public static Optional<Neighbourhood> within(GraphView graph, int[] targets, int hops, long mostEdges) {
        Numbering numbering = new Numbering(graph.nodeCount());
        for (int target : targets) {
            if (!numbering.add(Objects.checkIndex(target, graph.nodeCount()))) {
                throw new IllegalArgumentException("node " + graph.id(target) + " is a target twice");
            }
        }
        int inner = 0;
        long followed = 0;
        for (int hop = 0; hop < hops && inner < numbering.size(); hop++) {
            int levelEnd = numbering.size();
            for (int near = inner; near < levelEnd; near++) {
                followed += graph.edgesOf(numbering.node(near)).count();
            }
            if (followed > mostEdges) {
                return Optional.empty();
            }
            for (; inner < levelEnd; inner++) {
                EdgeRow edges = graph.edgesOf(numbering.node(inner));
                for (int i = 0; i < edges.count() && numbering.size() < graph.nodeCount(); i++) {
                    numbering.add(edges.neighbour(i));
                }
            }
            // Rows of equal length in a run let the CPU predict where each ends.
            numbering.sortFrom(inner, node -> Math.min(graph.edgesOf(node).count(), LONG_ROW));
        }
        CsrMatrix edges = inner == graph.nodeCount() && numbering.keepsOrder()
                ? withLoops(graph, followed)
                : renumber(graph, numbering, inner);
        return Optional.of(new Neighbourhood(graph, numbering.nodes(), inner, edges));
    }

    /** The whole graph, with the targets first. */
    public static Neighbourhood whole(GraphView graph, int[] targets) {
        Numbering order = new Numbering(graph.nodeCount());
        for (int target : targets) {
            order.add(target);
        }
        for (int node = 0; node < graph.nodeCount(); node++) {
            order.add(node);
        }
        return around(graph, order.nodes(), 1);
    }

    /** The graph that this is a part of. */
    public GraphView graph() {
        return graph;
    }

    /** The number in the whole graph of each node here, in a new array. */
    public int[] nodes() {
        return nodes.clone();
    }

    /** {@code D^-1/2 (A + loop·I) D^-1/2}, with {@code D} the row sums. */
    public SparseOperator normalised(double loop) {
        return new NormalisedAdjacency(this, (float) loop);
    }

    /** The mean over each node's neighbours, without the node itself and whatever the edges' weights. */
    public SparseOperator mean() {
        return new NeighbourMean(this);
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

    /** All nodes in their own order need no renumbering, so their edges are copied in one sweep. */
    private static CsrMatrix withLoops(GraphView graph, long entries) {
        int size = graph.nodeCount();
        int[] starts = new int[size + 1], columns = new int[Math.toIntExact(entries + size)];
        float[] weights = new float[columns.length];
        for (int node = 0; node < size; node++) {
            EdgeRow edges = graph.edgesOf(node);
            int start = starts[node], lower = 0;
            for (int i = 0; i < edges.count(); i++) {
                int isHigher = (node - edges.neighbour(i)) >>> 31;
                columns[start + i + isHigher] = edges.neighbour(i);
                weights[start + i + isHigher] = edges.weight(i);
                lower += 1 - isHigher;
            }
            columns[start + lower] = node;
            starts[node + 1] = start + edges.count() + 1;
        }
        return CsrMatrix.wrap(size, size, starts, columns, weights);
    }

    /** Writes each edge into the row of its far end, which leaves every row sorted without sorting it. */
    private static CsrMatrix renumber(GraphView graph, Numbering numbering, int inner) {
        int size = numbering.size();
        int[] starts = rowStarts(graph, numbering, inner);
        int[] next = Arrays.copyOf(starts, size), columns = new int[starts[size]];
        float[] weights = new float[starts[size]];
        for (int near = 0; near < inner; near++) {
            columns[next[near]++] = near;
            EdgeRow edges = graph.edgesOf(numbering.node(near));
            for (int i = 0; i < edges.count(); i++) {
                int slot = next[numbering.numberOf(edges.neighbour(i))]++;
                columns[slot] = near;
                weights[slot] = edges.weight(i);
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

    private static int[] rowStarts(GraphView graph, Numbering numbering, int inner) {
        int size = numbering.size();
        int[] starts = new int[size + 1];
        for (int near = 0; near < inner; near++) {
            EdgeRow edges = graph.edgesOf(numbering.node(near));
            starts[near + 1] = edges.count() + 1;
            for (int i = 0; i < edges.count() && inner < size; i++) {
                int far = numbering.numberOf(edges.neighbour(i));
                if (far >= inner) {
                    starts[far + 1]++;
                }
            }
        }
        for (int row = 0; row < size; row++) {
            starts[row + 1] = Math.addExact(starts[row + 1], starts[row]);
        }
        return starts;
    }
}
