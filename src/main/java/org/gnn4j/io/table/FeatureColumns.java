package org.gnn4j.io.table;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TableReader;

/** The feature columns of all node tables. Columns of one name are one column. */
final class FeatureColumns {
    private final NodeIndex nodes;
    private final TableOptions options;
    private final Map<String, Column.Builder> columns = new LinkedHashMap<>();

    FeatureColumns(NodeIndex nodes, TableOptions options) {
        this.nodes = nodes;
        this.options = options;
    }

    /** Returns a builder for each column of a table that is a feature, and null for the others. */
    Column.Builder[] of(TableReader table, TableFile file, Column.Kind[] kinds, Set<Integer> taken)
            throws FileException {
        Set<String> seen = new HashSet<>();
        Column.Builder[] features = new Column.Builder[table.width()];
        for (int column = 0; column < features.length; column++) {
            if (ColumnNames.isTyped(table.header().get(column))) {
                continue;
            }
            if (!seen.add(table.name(column))) {
                throw table.error(table.firstLine(), column, "an earlier column has this name; rename one");
            }
            if (!taken.contains(column)) {
                features[column] = named(table.name(column), kinds[column], table);
                if (file.dialect != null && kinds[column] == Column.Kind.NUMBER) {
                    features[column].decimalMark(file.dialect.decimalMark());
                }
            }
        }
        return features;
    }

    /** Returns the column of this name, told of the table's dialect and of its kind unless that is null. */
    Column.Builder named(String name, Column.Kind kind, TableReader table) throws FileException {
        if (!columns.containsKey(name)) {
            if (columns.size() == Column.MAX_COLUMNS) {
                throw table.error("the nodes are over the limit of " + Column.MAX_COLUMNS
                        + " columns; give wide features as node, feature, value rows with --features");
            }
            columns.put(name, Column.builder(name));
        }
        Column.Builder column = columns.get(name).decimalComma(table.decimalComma());
        if (kind != null) {
            column.declare(kind);
        }
        if (options.has(TableOption.DECIMAL)) {
            column.decimalMark(options.text(TableOption.DECIMAL).charAt(0));
        }
        if (options.has(TableOption.DATES)) {
            column.dayFirst(options.text(TableOption.DATES).equals("day-first"));
        }
        return column;
    }

    /** Returns the names of the columns that the model's training data did not have, if that had any. */
    List<String> unknownToModel() {
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        options.modelColumns().forEach(column -> known.add(column.name()));
        return known.isEmpty()
                ? List.of()
                : columns.keySet().stream()
                        .filter(name -> !known.contains(name))
                        .toList();
    }

    void addTo(IndexedGraphBuilder graph, int nodeCount) throws FileException {
        try {
            for (Column.Builder column : columns.values()) {
                graph.column(options.model == null ? column.build(nodeCount) : column.buildForPrediction(nodeCount));
            }
        } catch (Column.CellException refusal) {
            throw nodes.error(refusal.node(), refusal.column(), refusal.getMessage());
        }
    }
}
