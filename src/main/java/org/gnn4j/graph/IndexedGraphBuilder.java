package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.graph.store.Categories;
import org.gnn4j.graph.store.EdgeList;
import org.gnn4j.graph.store.FeatureRows;
import org.gnn4j.graph.store.NodeIds;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;

/**
 * Builds a {@link Graph} from whole arrays over numbered nodes, in linear time and with no object per node or edge.
 * Every part is optional, and setting one again replaces it. Not thread-safe.
 *
 * <p>Bad input is refused with an {@link IllegalArgumentException}, at the latest by {@link #build}.
 */
public final class IndexedGraphBuilder {
    private NodeIds ids;
    private EdgeList edges = new EdgeList();
    private Repeats repeats = Repeats.SUM;
    private Matrix features;
    private final List<Column> columns = new ArrayList<>();
    private boolean countDirections;
    private Categories nodeTypes = Categories.NONE;
    private Categories edgeTypes = Categories.NONE;
    private final Map<String, Function<EdgeSummaries, List<Column>>> edgeColumns = new LinkedHashMap<>();
    private int[] labels;
    private List<String> classNames = List.of();
    private int undeclaredNodes;
    private int edgesToUndeclared;

    /** For an overlay, the edges that this list adds to. */
    Edges continued;

    boolean orderedColumns = true;

    IndexedGraphBuilder(int nodeCount) {
        if (nodeCount < 1) {
            throw new IllegalArgumentException("the graph has no nodes; expected at least one");
        }
        ids = NodeIds.numbered(nodeCount);
        labels = new int[nodeCount];
        Arrays.fill(labels, Graph.UNLABELLED);
    }

    /** Names the nodes, in order. Without names, a node's id is its number. */
    public IndexedGraphBuilder ids(List<String> names) {
        ids.requireOneEach(names.size(), "ids");
        ids = NodeIds.named(names);
        return this;
    }

    /**
     * Joins {@code sources[i]} and {@code targets[i]} for each {@code i}. Direction, repeats and self-loops make no
     * difference. The arrays are read by {@link #build}, and neither changed nor kept by the graph.
     */
    public IndexedGraphBuilder edges(int[] sources, int[] targets) {
        return edges(new EdgeList(sources, targets, null));
    }

    /** Sets edges with weights, which must be finite and not negative. An edge of weight 0 is dropped. */
    public IndexedGraphBuilder edges(int[] sources, int[] targets, float[] weights) {
        return edges(new EdgeList(sources, targets, Objects.requireNonNull(weights, "weights")));
    }

    IndexedGraphBuilder edges(EdgeList list) {
        edges = list;
        return this;
    }

    /** Sets each node's type, for the {@link Relation}s: a position in {@code names}, or -1 for none. */
    public IndexedGraphBuilder nodeTypes(int[] typeOfNode, List<String> names) {
        return types(Categories.checked(typeOfNode.clone(), names, "node types"), edgeTypes);
    }

    /** The same for each edge as listed. With null in place of the array, all have the first name. */
    public IndexedGraphBuilder edgeTypes(int[] typeOfEdge, List<String> names) {
        return types(nodeTypes, Categories.checked(typeOfEdge, names, "edge types"));
    }

    IndexedGraphBuilder types(Categories ofNodes, Categories ofEdges) {
        nodeTypes = ofNodes;
        edgeTypes = ofEdges;
        return this;
    }

    /** Gives each edge a number, or NaN. Each node gets the mean over its edges, in the column {@code NAME of edges}. */
    public IndexedGraphBuilder edgeColumn(String name, float[] numbers) {
        edgeColumns.put(name, summaries -> summaries.ofNumbers(name, numbers));
        return this;
    }

    /** Gives each edge one of these values, as {@link #edgeTypes} does. Each node gets their shares of its edges, as tags. */
    public IndexedGraphBuilder edgeColumn(String name, int[] valueOfEdge, List<String> values) {
        Categories checked = Categories.checked(valueOfEdge, values, "cells of '" + name + "'");
        edgeColumns.put(name, summaries -> summaries.ofCategories(name, checked));
        return this;
    }

    /** Chooses how repeated edges merge. */
    public IndexedGraphBuilder repeats(Repeats rule) {
        repeats = Objects.requireNonNull(rule, "rule");
        return this;
    }

    /** Sets the features: one row of finite numbers for each node. The graph takes the matrix over. */
    public IndexedGraphBuilder features(Matrix matrix) {
        features = Objects.requireNonNull(matrix, "matrix");
        return this;
    }

    /** Adds a column, beside any others and the feature matrix. Its name must be new. */
    public IndexedGraphBuilder column(Column column) {
        ids.requireOneEach(column.typed.cells.count(), "cells in column '" + column.name() + "'");
        Column.requireRoom(columns.size());
        columns.add(column);
        return this;
    }

    /**
     * Keeps what direction says before the graph is made undirected, in the columns {@code edges in} and {@code edges
     * out} and, if there are weights, {@code weight in} and {@code weight out}. Each listed edge counts. The {@link Relation}s and
     * the edges' columns then tell in from out too.
     */
    public IndexedGraphBuilder countDirections(boolean count) {
        countDirections = count;
        return this;
    }

    /** Sets each node's class: a position in {@code names}, or {@link Graph#UNLABELLED}. */
    public IndexedGraphBuilder labels(int[] classOfNode, List<String> names) {
        labels = classOfNode;
        classNames = names;
        return this;
    }

    /** Records, for {@link Graph#merged}, how many nodes only edges mentioned and how many edges touch them. */
    public IndexedGraphBuilder undeclared(int nodeCount, int edgeCount) {
        undeclaredNodes = nodeCount;
        edgesToUndeclared = edgeCount;
        return this;
    }

    /** Checks the parts against each other and merges the edges, on the calling thread. */
    public Graph build() {
        return build(Workers.serial());
    }

    /** The same on these threads, which make no difference to the graph. */
    public Graph build(Workers workers) {
        Matrix rows = features == null
                ? new FeatureRows().toMatrix(ids.count())
                : FeatureRows.checked(features, ids, workers);
        Labels classes = Labels.checked(labels, classNames, ids);
        Edges merged =
                new EdgeMerger(ids, repeats).merge(edges, continued, undeclaredNodes, edgesToUndeclared, workers);
        TypedEdges relations = new TypedEdges(edges, merged.adjacency(), nodeTypes, edgeTypes, countDirections);
        List<Column> all = new ArrayList<>(columns);
        all.addAll(countDirections ? Directions.count(edges, ids.count()) : List.of());
        EdgeSummaries summaries = new EdgeSummaries(edges, ids.count(), countDirections);
        edgeColumns.values().forEach(column -> all.addAll(column.apply(summaries)));
        List<TypedColumn> typed = all.stream().map(column -> column.typed).toList();
        NodeData data = new NodeData(rows, typed, typed.subList(columns.size(), all.size()), orderedColumns);
        return new Graph(ids, merged, relations, data, List.copyOf(all), classes, List.of(), Origin.NONE, false);
    }
}
