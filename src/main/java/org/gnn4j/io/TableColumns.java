package org.gnn4j.io;

import java.util.LinkedHashMap;
import java.util.Map;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.IndexedGraphBuilder;

/** The feature columns of all node tables. Columns of one name are one column. */
final class TableColumns {
    private final TableNodes nodes;
    private final TableOptions options;
    private final Map<String, Column.Builder> columns = new LinkedHashMap<>();

    TableColumns(TableNodes nodes, TableOptions options) {
        this.nodes = nodes;
        this.options = options;
    }

    /** Returns the column of this name, told of the table's dialect and of its kind unless that is null. */
    Column.Builder named(String name, Column.Kind kind, TableReader table) throws InputException {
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
        if (options.decimalMark != TableFormat.UNKNOWN) {
            column.decimalMark(options.decimalMark);
        }
        if (options.dayFirst != null) {
            column.dayFirst(options.dayFirst);
        }
        return column;
    }

    void addTo(IndexedGraphBuilder graph, int nodeCount) throws InputException {
        try {
            for (Column.Builder column : columns.values()) {
                graph.column(options.trained == null ? column.build(nodeCount) : column.buildForPrediction(nodeCount));
            }
        } catch (Column.CellException refusal) {
            throw nodes.error(refusal.node(), refusal.column(), refusal.getMessage());
        }
    }
}
