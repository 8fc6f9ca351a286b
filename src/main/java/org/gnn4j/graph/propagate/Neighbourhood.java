package org.gnn4j.graph.propagate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Neighbours;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.matrix.CsrMatrix;

/**
 * The part of a graph that some target nodes depend on. Its nodes are numbered breadth-first from the targets, so what
 * each layer of a model needs is a run of leading rows. Degrees are those of the whole graph, so results are too.
 * Not thread-safe.
 */
public final class Neighbourhood {

    /** Longer rows need no sorting: beside their work, one mispredicted branch at their end costs little. */
    private static final int LONG_ROW = 32;

    final GraphView graph;
    final int[] nodes;
    /** Null where the nodes keep their numbers, until it is asked for. */
    private Numbering numbering;

    final Kind kind;

    /** Null until it is asked for. */
    private CsrMatrix edges;

    /** The nodes whose edges are all here. The others, furthest out, are read but never computed. */
    final int inner;

    private final int targets;

    /** Null where the nodes keep their numbers. For each count of leading rows, the count of leading columns that hold their entries. */
    private final int[] reach;

    private final Map<Double, SparseOperator> normalised = new HashMap<>();
    private final List<GraphOperator> operators = new ArrayList<>();
    private final Map<Boolean, NeighbourMean> means = new HashMap<>();
    private final Map<KnownRelations, List<RelationBlock>> blocks = new HashMap<>();

    enum Kind {
        /** The edges are copied, and are the same both ways. */
        COPIED,
        /** The whole graph in its own order, whose operators read its own edges. */
        IN_PLACE,
        /** Each node has some of its edges, weighted up to stand for all. */
        SAMPLED
    }

    private Neighbourhood(GraphView graph, Numbering numbering, int targets, int inner) {
        this(Kind.COPIED, graph, numbering, targets, inner, new LocalEdges(graph, numbering, inner).edgesAndLoops());
    }

    Neighbourhood(Kind kind, GraphView graph, Numbering numbering, int targets, int inner, CsrMatrix edges) {
        this.kind = kind;
        this.graph = graph;
        this.numbering = numbering;
        this.targets = targets;
        this.inner = inner;
        this.edges = edges;
        this.nodes = numbering == null ? graph.nodes() : numbering.nodes();
        this.reach = edges == null ? null : new int[inner + 1];
        for (int row = 0; edges != null && row < inner; row++) {
            reach[row + 1] = Math.max(reach[row], edges.columnAt(edges.rowEnd(row) - 1) + 1);
        }
    }

    /** All nodes in their own order, at next to no cost. The view must have the edges of one matrix, as a graph does in any unit. */
    public static Neighbourhood inPlace(GraphView graph) {
        return new Neighbourhood(Kind.IN_PLACE, graph, null, graph.nodeCount(), graph.nodeCount(), null);
    }

    /** The edges, and a self-loop on each inner row, whose weight means nothing. */
    CsrMatrix edges() {
        edges = edges == null ? new LocalEdges(graph, numbering(), inner).edgesAndLoops() : edges;
        return edges;
    }

    Numbering numbering() {
        if (numbering == null) {
            numbering = new Numbering(nodes.length);
            Arrays.stream(nodes).forEach(numbering::add);
        }
        return numbering;
    }

    /** The nodes within {@code hops} edges of the targets. The targets come first, in the order given. */
    public static Neighbourhood around(GraphView graph, int[] targets, int hops) {
        return within(graph, targets, hops, Long.MAX_VALUE).orElseThrow();
    }

    /** As {@link #around}, but gives up before it would follow more than this many edges. */
    public static Optional<Neighbourhood> within(GraphView graph, int[] targets, int hops, long mostEdges) {
        Numbering numbering = new Numbering(graph.nodeCount());
        int inner = explore(graph, targets, hops, mostEdges, numbering);
        return inner < 0 ? Optional.empty() : Optional.of(new Neighbourhood(graph, numbering, targets.length, inner));
    }

    /** Whether {@link #within} would give up. */
    public static boolean exceeds(GraphView graph, int[] targets, int hops, long mostEdges) {
        return explore(graph, targets, hops, mostEdges, new Numbering(graph.nodeCount())) < 0;
    }

    /** The whole graph, with the targets first. */
    public static Neighbourhood whole(GraphView graph, int[] targets) {
        return whole(graph, targets, 0);
    }

    /** The whole graph, starting with the nodes of {@link #around}. */
    public static Neighbourhood whole(GraphView graph, int[] targets, int hops) {
        Numbering numbering = new Numbering(graph.nodeCount());
        explore(graph, targets, hops, Long.MAX_VALUE, numbering);
        for (int node : graph.nodes()) {
            numbering.add(node);
        }

        return new Neighbourhood(graph, numbering, targets.length, numbering.size());
    }

    /** Numbers nodes breadth-first. Returns how many had their edges followed, or -1 if those were too many. */
    private static int explore(GraphView graph, int[] targets, int hops, long mostEdges, Numbering numbering) {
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
                followed += graph.neighbours(numbering.node(near)).count();
            }
            if (followed > mostEdges) {
                return -1;
            }
            for (; inner < levelEnd; inner++) {
                addNeighbours(graph, numbering.node(inner), numbering);
            }
            numbering.sortFrom(inner, node -> rank(graph, node));
        }
        return inner;
    }

    private static void addNeighbours(GraphView graph, int node, Numbering numbering) {
        Neighbours edges = graph.neighbours(node);
        for (int i = 0; i < edges.count() && numbering.size() < graph.nodeCount(); i++) {
            numbering.add(edges.node(i));
        }
    }

    /** Sorts nodes into a fast order. Rows of equal length in a run let the CPU predict where each ends. */
    private static int rank(GraphView graph, int node) {
        return graph instanceof Subgraph listed
                ? listed.position(node)
                : Math.min(graph.neighbours(node).count(), LONG_ROW);
    }

    /** The graph that this is a part of. */
    public GraphView graph() {
        return graph;
    }

    /** The number of leading nodes that it was made for. */
    public int targets() {
        return targets;
    }

    /** The number of leading nodes whose edges are all here. */
    public int inner() {
        return inner;
    }

    /** The number of nodes here. */
    public int size() {
        return nodes.length;
    }

    /** The number in the whole graph of each node here, in a new array. */
    public int[] nodes() {
        return nodes.clone();
    }

    /** {@code D^-1/2 (A + loop·I) D^-1/2}, with {@code D} the row sums. */
    public SparseOperator normalised(double loop) {
        return normalised.computeIfAbsent(loop, absent -> listed(new NormalisedAdjacency(this, (float) loop)));
    }

    /** The mean over each node's neighbours, without the node itself; by the edges' weights, or whatever they are. */
    public SparseOperator mean(boolean weighted) {
        return means.computeIfAbsent(weighted && graph.isWeighted(), key -> listed(new NeighbourMean(this, key)));
    }

    /** The weighted mean within each slot's relations. */
    public List<RelationBlock> blocks(KnownRelations known) {
        return blocks.computeIfAbsent(known, absent -> RelationBlock.of(this, known));
    }

    /**
     * {@link #normalised} with a loop of 1 after DropEdge: in each pass, each edge is dropped with probability
     * {@code rate}, both ways together, and the degrees are counted again.
     *
     * @param stream from {@code Tape.newStream()}
     */
    public SparseOperator thinned(double rate, int stream) {
        return listed(new ThinnedAdjacency(this, rate, stream));
    }

    /** The operators that were handed out so far.  */
    public List<GraphOperator> operators() {
        return List.copyOf(operators);
    }

    private <T extends GraphOperator> T listed(T operator) {
        operators.add(operator);
        return operator;
    }

    int reach(int rows) {
        if (rows > inner) {
            throw new IllegalStateException("the model propagates further than its hops() declares");
        }
        return reach == null ? nodes.length : reach[rows];
    }
}
