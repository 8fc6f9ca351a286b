package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.graph.store.FeatureRows;
import org.gnn4j.graph.store.NodeIds;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;

/**
 * An undirected graph whose nodes have ids and may have features and labels. Types and directions are kept beside the
 * edges, as {@link Relation}s. Immutable and thread-safe.
 *
 * <p>Nodes are numbered from 0. The {@code with} methods return a graph that shares everything else with this one.
 */
public final class Graph extends GraphView {
    /** The label of a node whose class is unknown. */
    public static final int UNLABELLED = -1;

    /** The most classes that a graph may have. */
    public static final int MAX_CLASSES = 100_000;

    final NodeIds ids;
    final Edges edges;
    final TypedEdges typed;
    final NodeData data;

    /** The columns of {@link #data}, as users see them. */
    private final List<Column> columns;

    private final Labels labels;
    private final List<Split> splits;
    private final Origin origin;
    final boolean version1;

    Graph(
            NodeIds ids,
            Edges edges,
            TypedEdges typed,
            NodeData data,
            List<Column> columns,
            Labels labels,
            List<Split> splits,
            Origin origin,
            boolean version1) {
        this.version1 = version1;
        this.origin = origin;
        this.ids = ids;
        this.edges = edges;
        this.typed = typed;
        this.data = data;
        this.columns = columns;
        this.labels = labels;
        this.splits = List.copyOf(splits);
    }

    /** Starts a graph that is described one node and one edge at a time, by id. */
    public static GraphBuilder builder() {
        return new GraphBuilder();
    }

    /** Starts a graph that is described by whole arrays over the nodes {@code 0} to {@code nodeCount - 1}. */
    public static IndexedGraphBuilder builder(int nodeCount) {
        return new IndexedGraphBuilder(nodeCount);
    }

    @Override
    public int nodeCount() {
        return ids.count();
    }

    /** Returns the number of undirected edges, after merging. */
    public int edgeCount() {
        return edges.adjacency().nonZeros() / 2;
    }

    @Override
    public String id(int node) {
        return ids.id(node);
    }

    /** Tells whether some node has this id. */
    public boolean contains(String id) {
        return ids.find(id) != NodeIds.ABSENT;
    }

    @Override
    public int indexOf(String id) {
        int node = ids.find(id);
        if (node == NodeIds.ABSENT) {
            throw new IllegalArgumentException(
                    "no node has the id '" + id + "'; ids are matched as text, and the first is '" + id(0) + "'");
        }
        return node;
    }

    /** Returns the adjacency matrix: symmetric, with an empty diagonal and positive weights whose mean is 1. */
    public CsrMatrix adjacency() {
        return edges.adjacency();
    }

    @Override
    public float degree(int node) {
        return edges.degrees()[node];
    }

    /** Returns the mean weight as given: an adjacency entry times this is the edge's weight. 1 without weights. */
    public double weightScale() {
        return edges.weightScale();
    }

    /**
     * Returns the weight, as given, that a model trained on this graph counts as 1. It is the mean without the weights
     * over 20 times the upper quartile, so that a few huge ones do not make all others count for nothing.
     */
    public double typicalWeight() {
        return version1 ? weightScale() : edges.typicalWeight();
    }

    /**
     * Returns this graph as version 1 trained on it, for resuming a checkpoint of that version: the typical weight is
     * the mean, and the two directions of an edge add up unless the whole list is mirrored exactly.
     */
    @Override
    public Graph asVersion1() {
        Edges summed = edges.summed() == null ? edges : edges.summed();
        return version1 ? this : new Graph(ids, summed, typed, data, columns, labels, splits, origin, true);
    }

    /** Returns what was merged, dropped or added to make this graph from the edges as listed. */
    public MergeCounts merged() {
        return edges.merged();
    }

    /** Returns the ready feature matrix, one row a node; 0 wide if there is none. Shared, so do not write to it. */
    public Matrix features() {
        return data.features;
    }

    /** Returns the named columns in the order given, and then those made from the edges. */
    public List<Column> columns() {
        return columns;
    }

    /** Returns the column of this name, in any letter case. */
    public Optional<Column> column(String name) {
        TypedColumn found = data.find(name);
        return columns.stream().filter(column -> column.typed.equals(found)).findFirst();
    }

    /**
     * Tells whether the graph has only a matrix of up to four features, or most nodes are of a type that has none and no column. Past
     * 131,072 nodes, up to four columns without text or vectors count as none.
     */
    public boolean hasFewFeatures() {
        return StructureChoice.hasFewFeatures(this);
    }

    @Override
    public double weightUnit() {
        return edges.weighted() ? edges.weightScale() : 0;
    }

    @Override
    public Neighbours neighbours(int node) {
        return Neighbours.of(edges.adjacency(), node, 1);
    }

    @Override
    public Map<Relation, int[]> neighboursByRelation(int node) {
        return typed.of(node, neighbours(node));
    }

    @Override
    public Map<Relation, Integer> relations() {
        return typed.counts();
    }

    @Override
    public Graph base() {
        return this;
    }

    /** Returns about how much of the heap this graph takes. */
    public long bytes() {
        long bytes = ids.bytes()
                + adjacency().bytes()
                + (edges.summed() == null
                        ? 0
                        : (long) Float.BYTES * (adjacency().nonZeros() + nodeCount()))
                + typed.bytes()
                + features().bytes()
                + (long) (Float.BYTES + Integer.BYTES) * nodeCount();
        for (Column column : columns()) {
            bytes += column.typed.cells.bytes();
        }
        return bytes;
    }

    /** Returns the names of the classes; a label is a position in this list. */
    public List<String> classNames() {
        return labels.classNames();
    }

    /** Returns a node's class, or {@link #UNLABELLED}. */
    public int label(int node) {
        return labels.classOf()[node];
    }

    /** Returns every node's {@link #label}, in a new array. */
    public int[] labels() {
        return labels.classOf().clone();
    }

    /** Returns the number of nodes that have a label. */
    public int labelledCount() {
        return labels.labelledCount();
    }

    /** Returns the splits that came with the data; there may be none. */
    public List<Split> splits() {
        return splits;
    }

    /** Returns this graph with no columns and other features, which must be finite. It takes the matrix over. */
    public Graph withFeatures(Matrix newFeatures) {
        NodeData other =
                new NodeData(FeatureRows.checked(newFeatures, ids, Workers.serial()), List.of(), List.of(), true);
        return new Graph(ids, edges, typed, other, List.of(), labels, splits, origin, version1);
    }

    /**
     * Returns this graph without these nodes and their edges, at about the cost of copying it. The others keep their ids,
     * their order and the cells that their edges gave them. To add or change nodes, see {@link GraphBuilder#buildOnto}.
     *
     * @throws IllegalArgumentException if an id is unknown, no node would stay, or the graph counts directions
     */
    public Graph withoutNodes(Collection<String> removed) {
        return GraphChanges.withoutNodes(this, removed);
    }

    /**
     * As {@link #withoutNodes}, for the edge between each source and its target, of whatever types and direction.
     *
     * @throws IllegalArgumentException if there is no such edge, or the graph counts directions
     */
    public Graph withoutEdges(List<String> sources, List<String> targets) {
        return GraphChanges.withoutEdges(this, sources, targets);
    }

    boolean countsDirections() {
        return relations().keySet().stream().anyMatch(relation -> relation.direction() != Relation.Direction.BOTH);
    }

    /** Returns this graph without the column of exactly this name, if it has one. */
    public Graph withoutColumn(String name) {
        List<Column> others =
                columns.stream().filter(column -> !column.name().equals(name)).toList();
        return new Graph(ids, edges, typed, data.without(name), others, labels, splits, origin, version1);
    }

    /**
     * Returns this graph with other labels. Its splits lose the nodes that are now unlabelled, and a split left
     * without training nodes is dropped.
     *
     * @param newLabels for each node, a position in {@code classNames} or {@link #UNLABELLED}
     */
    public Graph withLabels(int[] newLabels, List<String> classNames) {
        Labels others = Labels.checked(newLabels, classNames, ids);
        return new Graph(ids, edges, typed, data, columns, others, List.of(), origin, version1).withSplits(splits);
    }

    /** Returns this graph with these as its own splits, cut down to its labelled nodes as in {@link #withLabels}. */
    public Graph withSplits(List<Split> newSplits) {
        List<Split> usable = new ArrayList<>();
        for (Split split : newSplits) {
            Split labelled = split.labelledIn(this);
            if (labelled.train().length > 0) {
                usable.add(labelled);
            }
        }
        return new Graph(ids, edges, typed, data, columns, labels, usable, origin, version1);
    }

    /** Returns how this graph was read from files, with the notes that the command line would show. */
    public Origin origin() {
        return origin;
    }

    /** Returns this graph with another origin. It is for readers. */
    public Graph withOrigin(Origin newOrigin) {
        return new Graph(ids, edges, typed, data, columns, labels, splits, newOrigin, version1);
    }

    @Override
    public String toString() {
        return "Graph[" + nodeCount() + " nodes, " + edgeCount() + " edges, "
                + features().columns() + " features, "
                + (columns().isEmpty() ? "" : columns().size() + " columns, ")
                + classNames().size() + " classes, " + labelledCount() + " labelled]";
    }
}
