package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A graph's columns, found by name. */
final class Columns {
    static final Columns NONE = new Columns(List.of(), List.of(), true);

    private static final int MOST_NAMES_SHOWN = 20;

    private final List<Column> all;
    private final List<Column> directions;
    private final boolean ordered;
    private final Map<String, Column> byName = new HashMap<>();

    Columns(List<Column> given, List<Column> directions, boolean ordered) {
        this.ordered = ordered;
        List<Column> both = new ArrayList<>(given);
        both.addAll(directions);
        this.all = List.copyOf(both);
        this.directions = directions;
        for (Column column : all) {
            if (byName.put(column.name(), column) != null) {
                throw new IllegalArgumentException("two columns are named '" + column.name() + "'; rename one");
            }
        }
        // Databases change the case of names, so that is the second choice.
        for (Column column : all) {
            byName.putIfAbsent(fold(column.name()), column);
        }
    }

    static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Refuses another column if there are already as many as allowed. */
    static void requireRoom(int count) {
        if (count >= Column.MAX_COLUMNS) {
            throw new IllegalArgumentException("found more than " + Column.MAX_COLUMNS
                    + " columns, which is the limit; give data this wide as a feature matrix");
        }
    }

    Columns without(String name) {
        List<Column> given = new ArrayList<>(), counted = new ArrayList<>();
        for (Column column : all) {
            if (!column.name().equals(name)) {
                (countsDirection(column) ? counted : given).add(column);
            }
        }
        return new Columns(given, counted, ordered);
    }

    List<Column> all() {
        return all;
    }

    /** Whether the user chose the order of the columns. */
    boolean isOrdered() {
        return ordered;
    }

    boolean countsDirection(Column column) {
        return directions.contains(column);
    }

    boolean countsDirections() {
        return !directions.isEmpty();
    }

    /** Null if there is none. */
    Column find(String name) {
        return byName.getOrDefault(name, byName.get(fold(name)));
    }

    /** The column that a model was trained on. */
    Column require(String name) {
        Column column = find(name);
        if (column != null) {
            return column;
        }
        throw new IllegalArgumentException("the model was trained on the column '" + name + "', but the graph has "
                + (all.isEmpty() ? "no columns" : names(all)) + "; "
                + (Directions.NAMES.contains(name) ? "count directions as in training" : "add it, even if empty"));
    }

    static String names(List<Column> columns) {
        return columns.stream().limit(MOST_NAMES_SHOWN).map(Column::name).collect(Collectors.joining(", "))
                + (columns.size() > MOST_NAMES_SHOWN ? " and others" : "");
    }
}
