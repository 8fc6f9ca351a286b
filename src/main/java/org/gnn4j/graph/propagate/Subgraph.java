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

    /** This many leading members are the view's own nodes. The others are only reached from them. */
    private final int own;

    /** A row for each member; null if all nodes are here, and so all edges. */
    private final CsrMatrix kept;

    private final double unit;

    /** Turns the graph's weights into that unit. */
    private final float factor;

    private Subgraph(Graph graph, Numbering members, int own, CsrMatrix kept, double unit) {
        this.graph = graph;
        this.members = members;
        this.own = own;
        this.kept = kept;
        this.unit = unit;
        this.factor = unit == 0 ? 1 : (float) (graph.weightUnit() / unit);
    }

    /** These nodes, and up to {@code halo} others, on which they depend most. */
    static Subgraph of(Graph graph, int[] nodes, int halo) {
        Numbering members = new Numbering(graph.nodeCount());
        Arrays.stream(nodes).forEach(members::add);
        if (halo > 0) {
            addHalo(graph, members, halo);
        }
        CsrMatrix kept = members.size() == graph.nodeCount() ? null : edgesWithin(graph, members);
        return new Subgraph(graph, members, nodes.length, kept, graph.weightUnit());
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
        return new Subgraph(graph, members, nodes.length, edges.toMatrix(), graph.weightUnit());
    }

    /** Adds the outside nodes with most pull: the sum, over the members, of the share of their degree that leads there. */
    private static void addHalo(Graph graph, Numbering members, int most) {
        Numbering outside = new Numbering(graph.nodeCount());
        float[] pulls = new float[members.size()];
        for (int row = 0; row < members.size(); row++) {
            Neighbours edges = graph.neighbours(members.node(row));
            float share = 1 / graph.degree(members.node(row));
            for (int i = 0; i < edges.count(); i++) {
                int far = edges.node(i);
                if (members.numberOf(far) < 0) {
                    if (outside.add(far) && outside.size() > pulls.length) {
                        pulls = Arrays.copyOf(pulls, 2 * pulls.length);
                    }
                    pulls[outside.numberOf(far)] += share * edges.weight(i);
                }
            }
        }
        float[] found = pulls;
        // The bits of positive floats sort as the floats do.
        outside.sortFrom(0, node -> -Float.floatToIntBits(found[outside.numberOf(node)]));
        for (int i = 0; i < Math.min(most, outside.size()); i++) {
            members.add(outside.node(i));
        }
    }

    private static CsrMatrix edgesWithin(Graph whole, Numbering members) {
        CsrMatrix all = whole.adjacency();
        int size = members.size(), room = 1;
        for (int row = 0; row < size; row++) {
            room += whole.neighbours(members.node(row)).count();
        }
        int[] starts = new int[size + 1], columns = new int[room];
        float[] weights = whole.isWeighted() ? new float[room] : null;
        for (int row = 0, next = 0; row < size; row++) {
            for (int p = all.rowStart(members.node(row)), end = all.rowEnd(members.node(row)); p < end; p++) {
                columns[next] = all.columnAt(p);
                if (weights != null) {
                    weights[next] = all.valueAt(p);
                }
                // Keeps the entry if its node is a member, without a branch that could not be predicted.
                next += ~members.numberOf(columns[next]) >>> 31;
            }
            starts[row + 1] = next;
        }
        return CsrMatrix.wrap(size, whole.nodeCount(), starts, columns, weights);
    }

    @Override
    public int[] nodes() {
        return Arrays.copyOf(members.nodes(), own);
    }

    @Override
    public int indexOf(String id) {
        int node = graph.indexOf(id);
        if (members.numberOf(node) < 0) {
            throw new IllegalArgumentException("the node '" + id + "' is not in this batch");
        }
        return node;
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
        return isWeighted() ? new Subgraph(graph, members, own, kept, other) : this;
    }

    /** A node's place in the order that the nodes were listed in. */
    int position(int node) {
        return members.numberOf(node);
    }
}
