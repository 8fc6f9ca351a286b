package org.gnn4j.graph.encode;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.matrix.Matrix;

/** What a graph holds about its nodes: a ready matrix, and columns that are found by name. */
public final class NodeData {

    /** The columns that count the directions of edges. */
    public static final List<String> DIRECTIONS = List.of("edges in", "edges out", "weight in", "weight out");

    /** Follows the name of a column of the edges, in that of a column that sums it up. */
    public static final String OF_EDGES = " of edges";

    /** The column that holds the nodes' types. */
    public static final String TYPE = "node type";

    private static final int MOST_NAMES_SHOWN = 20;

    /** One row a node; 0 wide if there is none. */
    public final Matrix features;

    public final List<TypedColumn> columns;

    /** The last of the columns, which were made from the edges. */
    public final List<TypedColumn> fromEdges;

    /** Whether the user chose the order of the columns. */
    final boolean ordered;

    private final Map<String, TypedColumn> byName = new HashMap<>();

    public NodeData(Matrix features, List<TypedColumn> columns, List<TypedColumn> fromEdges, boolean ordered) {
        this.features = features;
        this.columns = columns;
        this.fromEdges = fromEdges;
        this.ordered = ordered;
        for (TypedColumn column : columns) {
            if (byName.put(column.name(), column) != null) {
                throw new IllegalArgumentException("two columns are named '" + column.name() + "'; rename one");
            }
        }
        // Databases change the case of names, so that is the second choice.
        for (TypedColumn column : columns) {
            byName.putIfAbsent(fold(column.name()), column);
        }
    }

    /** A name in the form in which letter case makes no difference. */
    public static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Other features, and other cells in each of the columns. */
    public NodeData with(Matrix otherFeatures, List<TypedColumn> others) {
        return new NodeData(
                otherFeatures, others, others.subList(others.size() - fromEdges.size(), others.size()), ordered);
    }

    public NodeData without(String name) {
        Predicate<TypedColumn> kept = column -> !column.name().equals(name);
        return new NodeData(
                features,
                columns.stream().filter(kept).toList(),
                fromEdges.stream().filter(kept).toList(),
                ordered);
    }

    /** Null if there is none. */
    public TypedColumn find(String name) {
        return byName.getOrDefault(name, byName.get(fold(name)));
    }

    /** The column that a model was trained on. */
    public TypedColumn require(String name) {
        TypedColumn column = find(name);
        if (column != null) {
            return column;
        }
        throw new IllegalArgumentException("the model was trained on the column '" + name + "', but the graph has "
                + (columns.isEmpty() ? "no columns" : names(columns)) + "; "
                + (DIRECTIONS.contains(name)
                        ? "count directions as in training"
                        : name.contains(OF_EDGES)
                                ? "give the edges their column, as in training"
                                : "add it, even if empty"));
    }

    static String names(List<TypedColumn> columns) {
        return columns.stream().limit(MOST_NAMES_SHOWN).map(TypedColumn::name).collect(Collectors.joining(", "))
                + (columns.size() > MOST_NAMES_SHOWN ? " and others" : "");
    }
}
