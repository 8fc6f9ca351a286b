package org.gnn4j.graph.propagate;

import java.util.Arrays;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Neighbours;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.graph.encode.RowWriter;
import org.gnn4j.matrix.CsrMatrix;

/** Some nodes in some order, and the edges between them. They keep their numbers; degrees count these edges alone. */
public final class Subgraph extends GraphView {
    private final Graph graph;
    private final Numbering members;

    /** A row for each member; null if all nodes are here, and so all edges. */
    private final CsrMatrix kept;

    private final double unit;

    /** Turns the graph's weights into that unit. */
    private final float factor;

    private Subgraph(Graph graph, Numbering members, CsrMatrix kept, double unit) {
        this.graph = graph;
        this.members = members;

        this.kept = kept;
        this.unit = unit;
        this.factor = unit == 0 ? 1 : (float) (graph.weightUnit() / unit);
    }

    /** The whole graph, with its nodes listed in this order. */
    static Subgraph inOrder(Graph graph, int[] nodes) {
        Numbering members = new Numbering(graph.nodeCount());
        Arrays.stream(nodes).forEach(members::add);
        return new Subgraph(graph, members, null, graph.weightUnit());
    }

    /** These few nodes, each joined to all the others. A run on them shows what one on the whole graph will do. */
    public static Subgraph miniature(Graph graph, int[] nodes) {
        Numbering members = new Numbering(graph.nodeCount());
        Arrays.stream(nodes).sorted().forEach(members::add);
        RowWriter edges = new RowWriter(nodes.length, graph.nodeCount());
        for (int row = 0; row < nodes.length; row++) {
            for (int other = 0; other < nodes.length; other++) {
                edges.put(members.node(other), other == row ? 0 : 1);
            }
            edges.endRow();
        }
        return new Subgraph(graph, members, edges.toMatrix(), graph.weightUnit());
    }

    @Override
    public int[] nodes() {
        return members.nodes();
    }

    @Override
    public float degree(int node) {
        if (kept == null) {
            return factor * graph.degree(node);
        }
        return factor * Neighbours.of(kept, position(node), 1).totalWeight();
    }

    @Override
    public Neighbours neighbours(int node) {
        return kept == null
                ? Neighbours.of(graph.adjacency(), node, factor)
                : Neighbours.of(kept, position(node), factor);
    }

    @Override
    public Graph base() {
        return graph;
    }

    @Override
    public double weightUnit() {
        return unit;
    }

    @Override
    public GraphView inWeightUnit(double other) {
        return isWeighted() ? new Subgraph(graph, members, kept, other) : this;
    }

    /** A node's place in the order that the nodes were listed in. */
    int position(int node) {
        return members.numberOf(node);
    }
}
