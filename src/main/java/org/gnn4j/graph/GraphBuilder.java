package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.graph.store.Categories;
import org.gnn4j.graph.store.EdgeList;
import org.gnn4j.graph.store.FeatureRows;
import org.gnn4j.matrix.Workers;

/**
 * Builds a {@link Graph} one node and one edge at a time, in any order. Not thread-safe.
 *
 * <pre>{@code
 * Graph graph = Graph.builder()
 *         .node("kettle", 0.9f, 0.1f).label("kettle", "kitchen")
 *         .node("teapot", 0.8f, 0.3f)
 *         .edge("kettle", "teapot")
 *         .build();
 * }</pre>
 *
 * <p>Nodes are numbered in the order of their first mention, and classes in the order of their names. A node that only
 * edges mention has zeros for features, and no label. Bad input is refused with an {@link IllegalArgumentException},
 * at the latest by {@link #build}.
 */
public final class GraphBuilder {
    private final List<String> ids = new ArrayList<>();
    private final Map<String, Integer> nodes = new HashMap<>();
    private final BitSet declared = new BitSet();
    private final EdgeList edges = new EdgeList();
    private final FeatureRows features = new FeatureRows();
    private final Map<Integer, String> labels = new HashMap<>();
    private final Map<String, Column.Builder> columns = new LinkedHashMap<>();
    private final BitSet hasRow = new BitSet();
    private final Map<String, BitSet> hasCell = new HashMap<>();
    private final Map<Integer, String> nodeTypes = new HashMap<>();
    private final Map<Integer, String> edgeTypes = new HashMap<>();
    private final Map<String, Map<Integer, Object>> edgeCells = new TreeMap<>();
    private Repeats repeats = Repeats.SUM;
    private boolean orderedColumns = true;
    private boolean countDirections;

    GraphBuilder() {}

    /** Adds a node with its features, if any. All nodes that have features must have the same number. */
    public GraphBuilder node(String id, float... values) {
        int node = declare(id);
        if (values.length > 0) {
            features.addDense(node, id, values);
        }
        return this;
    }

    /** Adds a node with {@code width} features, all 0 but for {@code values} in {@code columns}, in any order. */
    public GraphBuilder sparseNode(String id, int width, int[] columns, float[] values) {
        features.addSparse(declare(id), id, width, columns, values);
        return this;
    }

    /**
     * Adds a node with its cells by column name, of the types that {@link Column.Builder#value} takes. A cell that is
     * null or left out is missing. The map is not kept. Text that can be read two ways is refused by training rather
     * than here, because a trained model knows how to read it.
     */
    public GraphBuilder row(String id, Map<String, ?> cells) {
        int node = declare(id);
        if (hasRow.get(node)) {
            throw new IllegalArgumentException("node '" + id + "' is given two rows; ids must be unique");
        }
        int earlier = columns.size();
        try {
            for (Map.Entry<String, ?> cell : cells.entrySet()) {
                column(cell.getKey()).value(node, cell.getValue());
                hasCell.computeIfAbsent(cell.getKey(), absent -> new BitSet()).set(node);
            }
        } catch (Column.CellException refusal) {
            throw refusal.naming(id);
        }
        orderedColumns &= columns.size() - earlier < 2 || cells instanceof LinkedHashMap || cells instanceof SortedMap;
        hasRow.set(node);
        if (cells.get(NodeData.TYPE) instanceof String type) {
            nodeTypes.put(node, type);
        }
        return this;
    }

    /** Gives a node its type, for the {@link Relation}s and as the cell {@code node type}. It adds the node if it is new. */
    public GraphBuilder type(String id, String type) {
        nodeTypes.put(declare(id), Objects.requireNonNull(type, "type"));
        return this;
    }

    /** Returns the builder of the column that {@link #row} fills under this name, to declare how it is read. */
    public Column.Builder column(String name) {
        if (!columns.containsKey(name)) {
            Column.requireRoom(columns.size());
            columns.put(name, Column.builder(name));
        }
        return columns.get(name);
    }

    /** Counts each node's edges in and out as columns; see {@link IndexedGraphBuilder#countDirections}. */
    public GraphBuilder countDirections(boolean count) {
        countDirections = count;
        return this;
    }

    /** Gives a node its class, and adds the node if it is new. A null or empty name gives no class. */
    public GraphBuilder label(String id, String className) {
        int node = declare(id);
        if (className != null && !className.isEmpty()) {
            String earlier = labels.putIfAbsent(node, className);
            if (earlier != null && !earlier.equals(className)) {
                throw new IllegalArgumentException("node '" + id + "' is labelled both '" + earlier + "' and '"
                        + className + "'; a node has at most one class");
            }
        }
        return this;
    }

    /** Joins two nodes. Direction, repeats and self-loops make no difference. Among weighted edges it weighs 1. */
    public GraphBuilder edge(String source, String target) {
        edges.add(mention(source), mention(target));
        return this;
    }

    /** Joins two nodes with a weight, which must be finite and not negative. An edge of weight 0 is dropped. */
    public GraphBuilder edge(String source, String target, double weight) {
        edges.add(mention(source), mention(target), (float) weight);
        return this;
    }

    /** Gives the last edge its type, for the {@link Relation}s and as the cell {@code type}. */
    public GraphBuilder edgeType(String type) {
        edgeCell("type", type);
        edgeTypes.put(edges.size() - 1, type);
        return this;
    }

    /** Gives the last edge a number or a category, which becomes a feature of its ends; see {@link IndexedGraphBuilder#edgeColumn}. */
    public GraphBuilder edgeCell(String column, Object value) {
        if (edges.size() == 0) {
            throw new IllegalStateException("there is no edge yet; add it before its type or cells");
        }
        edgeCells.computeIfAbsent(column, absent -> new HashMap<>()).put(edges.size() - 1, value);
        return this;
    }

    /** Chooses how repeated edges merge. */
    public GraphBuilder repeats(Repeats rule) {
        repeats = Objects.requireNonNull(rule, "rule");
        return this;
    }

    /** Builds the graph so far. The builder can go on, to build a larger one. */
    public Graph build() {
        return build(Workers.serial());
    }

    /** The same on these threads, which make no difference to the graph. */
    public Graph build(Workers workers) {
        if (!nodeTypes.isEmpty()) {
            fillTypeColumn();
        }
        IndexedGraphBuilder graph = indexed(nodeTypes::get).repeats(repeats).countDirections(countDirections);
        graph.orderedColumns = orderedColumns;
        for (Column.Builder column : columns.values()) {
            graph.column(column.buildForPrediction(ids.size()));
        }
        // An edge list on its own declares nothing, and misses nothing.
        if (!declared.isEmpty()) {
            graph.undeclared(ids.size() - declared.cardinality(), countEdgesToUndeclared());
        }
        List<String> classNames = new ArrayList<>(new TreeSet<>(labels.values()));
        int[] classOfNode = new int[ids.size()];
        Arrays.fill(classOfNode, Graph.UNLABELLED);
        for (Map.Entry<Integer, String> label : labels.entrySet()) {
            classOfNode[label.getKey()] = Collections.binarySearch(classNames, label.getValue());
        }
        return graph.labels(classOfNode, classNames).build(workers);
    }

    /**
     * Lays the nodes and edges so far over a graph, at a cost that follows them and the edges of the nodes they touch.
     * Edges may name that graph's nodes, and new ones that {@link #node} or {@link #row} adds. Weights are in its unit,
     * and repeats merge by its rule. Labels are not used, and the old nodes keep the cells that their edges gave them.
     */
    public Overlay buildOver(Graph base) {
        GraphChanges.requireUndirected(base.countsDirections());
        for (int node = declared.nextSetBit(0); node >= 0; node = declared.nextSetBit(node + 1)) {
            if (base.contains(ids.get(node))) {
                throw new IllegalArgumentException("the graph already has the node '" + ids.get(node)
                        + "'; an overlay can give it new edges, but other features or a label need buildOnto");
            }
        }
        return overlay(base);
    }

    /**
     * Returns a graph with the nodes and edges so far added to another, at about the cost of copying that. The rules are
     * those of {@link #buildOver}, but labels count, and old nodes may be given too: {@link #node} replaces a node's row of
     * the matrix, {@link #row} the cells that it names, and {@link #label} its class. New nodes and classes follow the old.
     */
    public Graph buildOnto(Graph base) {
        if (ids.isEmpty()) {
            return base;
        }
        nodeTypes.forEach((node, type) -> {
            if (!type.equals(typeOver(base, node))) {
                throw new IllegalArgumentException("node '" + ids.get(node) + "' has the type '" + typeOver(base, node)
                        + "', which its edges rely on; to make it '" + type + "', remove it and add it again");
            }
        });
        for (String name : edgeCells.keySet()) {
            if (!name.equals("type") && base.data.find(name + NodeData.OF_EDGES) == null) {
                throw new IllegalArgumentException("the new edges have the column '" + name
                        + "', which the graph's lack; rename it or leave it out");
            }
        }
        Map<TypedColumn, BitSet> cells = new HashMap<>();
        hasCell.forEach((name, rows) -> {
            TypedColumn column = base.data.find(name);
            if (column != null && isFromNewEdges(base, column)) {
                throw new IllegalArgumentException(
                        "the column '" + name + "' is given both by rows and by edges; set it in a step of its own");
            }
            cells.put(column, rows);
        });
        return GraphChanges.flatten(overlay(base), features::has, cells, labels);
    }

    private Overlay overlay(Graph base) {
        GraphChanges.requireUndirected(countDirections);
        features.requireWidth(base.features().columns());
        requireKnownEnds(base);
        Repeats rule = base.edges.rule();
        boolean weighOneEach = rule == Repeats.SUM && base.edges.weighted() && !edges.isWeighted();
        IndexedGraphBuilder added = indexed(node -> typeOver(base, node)).repeats(weighOneEach ? Repeats.COUNT : rule);
        if (base.data.find(NodeData.TYPE) != null && !nodeTypes.isEmpty()) {
            fillTypeColumn();
        }
        added.continued = base.edges;
        Map<TypedColumn, Column.Builder> given = new HashMap<>();
        for (Map.Entry<String, Column.Builder> column : columns.entrySet()) {
            TypedColumn known = base.data.find(column.getKey());
            if (known == null || given.put(known, column.getValue()) != null) {
                throw new IllegalArgumentException("the new rows have the column '" + column.getKey() + "', which "
                        + (known == null ? "the graph lacks" : "they also spell another way")
                        + "; rename it or leave it out");
            }
        }
        for (TypedColumn column : base.data.columns) {
            if (!isFromNewEdges(base, column)) {
                added.column(given.getOrDefault(column, Column.builder(column.name()))
                        .buildForPrediction(ids.size()));
            }
        }
        return new Overlay(base, added.build());
    }

    private boolean isFromNewEdges(Graph base, TypedColumn column) {
        return base.data.fromEdges.contains(column)
                && edgeCells.containsKey(column.name().replace(NodeData.OF_EDGES, ""));
    }

    private void fillTypeColumn() {
        nodeTypes.forEach(column(NodeData.TYPE).declare(Column.Kind.CATEGORY)::text);
    }

    private String typeOver(Graph base, int node) {
        return base.contains(ids.get(node)) ? base.nodeType(base.indexOf(ids.get(node))) : nodeTypes.get(node);
    }

    private IndexedGraphBuilder indexed(IntFunction<String> typeOfNode) {
        IndexedGraphBuilder graph = Graph.builder(ids.size())
                .ids(ids)
                .edges(edges)
                .features(features.toMatrix(ids.size()))
                .types(Categories.of(ids.size(), typeOfNode), Categories.of(edges.size(), edgeTypes::get));
        edgeCells.forEach((name, cells) -> addEdgeColumn(graph, name, cells));
        return graph;
    }

    private void addEdgeColumn(IndexedGraphBuilder graph, String name, Map<Integer, Object> cells) {
        if (cells.values().stream().allMatch(cell -> cell == null || cell instanceof Number)) {
            float[] numbers = new float[edges.size()];
            for (int edge = 0; edge < numbers.length; edge++) {
                numbers[edge] = cells.get(edge) instanceof Number number ? number.floatValue() : Float.NaN;
            }
            graph.edgeColumn(name, numbers);
        } else {
            Categories values = Categories.of(edges.size(), edge -> Objects.toString(cells.get(edge), ""));
            graph.edgeColumn(name, values.positions(), values.names());
        }
    }

    private void requireKnownEnds(Graph base) {
        // Where nodes have nothing but edges, an edge to an old node is all it takes to add one.
        boolean edgesAdd = declared.isEmpty()
                && base.columns().size() == base.data.fromEdges.size()
                && base.features().columns() == 0;
        for (int edge = 0; edge < edges.size(); edge++) {
            boolean source = isKnown(edges.source(edge), base), target = isKnown(edges.target(edge), base);
            if (edgesAdd ? !source && !target : !source || !target) {
                String from = ids.get(edges.source(edge)), to = ids.get(edges.target(edge));
                throw new IllegalArgumentException("the edge between '" + from + "' and '" + to + "' names '"
                        + (target ? from : to) + "', which is neither in the graph, whose ids are like '" + base.id(0)
                        + "', nor a new node; correct the id, or add the node with node(id) or row(id, cells)");
            }
        }
    }

    private boolean isKnown(int node, Graph base) {
        return declared.get(node) || base.contains(ids.get(node));
    }

    private int countEdgesToUndeclared() {
        int touching = 0;
        int unknownEnds = 0;
        for (int edge = 0; edge < edges.size(); edge++) {
            int unknown = (declared.get(edges.source(edge)) ? 0 : 1) + (declared.get(edges.target(edge)) ? 0 : 1);
            unknownEnds += unknown;
            touching += Math.min(unknown, 1);
        }
        // Without features, a few labelled nodes among many that only edges mention are normal.
        if (!(features.isEmpty() && hasRow.isEmpty()) && unknownEnds > edges.size()) {
            throw new IllegalArgumentException(unknownEnds + " of " + 2 * edges.size()
                    + " edge ends name no declared node: edges have ids like '" + ids.get(declared.nextClearBit(0))
                    + "' and nodes like '" + ids.get(declared.nextSetBit(0))
                    + "'; use the same ids for both, or declare the other nodes");
        }
        return touching;
    }

    private int declare(String id) {
        int node = mention(id);
        declared.set(node);
        return node;
    }

    private int mention(String id) {
        Integer known = nodes.putIfAbsent(Objects.requireNonNull(id, "id"), ids.size());
        if (known != null) {
            return known;
        }
        ids.add(id);
        return ids.size() - 1;
    }
}
