package org.gnn4j.io.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.io.id.IdColumn;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.NullMarks;
import org.gnn4j.io.text.TableReader;

/** The columns of all edge tables that become features. Columns of one name are one column. */
final class EdgeFeatures {
    private record Open(EdgeCells cells, IdColumn column) {}

    private final TableOptions options;
    private final Map<String, EdgeCells> columns = new LinkedHashMap<>();
    private final List<Open> open = new ArrayList<>();

    EdgeFeatures(TableOptions options) {
        this.options = options;
    }

    /** Starts on a table, and adds the columns that it will read to the taken ones. */
    void startFile(TableReader table, Set<Integer> taken, Column.Kind[] kinds) {
        open.clear();
        for (int column = 0; column < table.width(); column++) {
            String name = table.name(column);
            List<String> sample = table.sample(column).stream()
                    .filter(cell -> !cell.isEmpty() && !NullMarks.amongNumbers(cell))
                    .toList();
            boolean numbers =
                    kinds[column] != Column.Kind.CATEGORY && sample.stream().allMatch(EdgeNumbers::isNumber);
            // Dates, captions and ids hardly repeat.
            boolean fits = numbers
                    || kinds[column] == Column.Kind.CATEGORY
                    || 2 * Set.copyOf(sample).size() <= sample.size();
            if (!taken.contains(column)
                    && !ColumnNames.isTyped(table.header().get(column))
                    && (options.model == null ? fits : kindInModel(name) != null)) {
                boolean isNumber = options.model == null ? numbers : kindInModel(name);
                EdgeCells cells = columns.computeIfAbsent(name, absent -> new EdgeCells(isNumber));
                cells.startTable(table, options.has(TableOption.DECIMAL));
                open.add(new Open(
                        cells,
                        new IdColumn(table, column, "", isNumber ? Set.copyOf(NullMarks.ALL) : Set.of(), false)));
                taken.add(column);
            }
        }
    }

    /** Whether the model read this column as numbers; null if it has no use for it. */
    private Boolean kindInModel(String name) {
        return options.modelColumns().stream()
                .filter(known -> !known.leftOut()
                        && NodeData.fold(known.name()).startsWith(NodeData.fold(name + NodeData.OF_EDGES)))
                .map(known -> !known.description().startsWith("tags"))
                .findFirst()
                .orElse(null);
    }

    boolean readsCells() {
        return !open.isEmpty();
    }

    void startPiece(TableReader piece) {
        open.replaceAll(old -> new Open(old.cells, old.column.in(piece)));
    }

    /** Reads the piece's current row. */
    void read(int edge) {
        for (int i = 0; i < open.size(); i++) {
            open.get(i).cells.read(edge, open.get(i).column);
        }
    }

    void addTo(IndexedGraphBuilder graph, int edges, Notes notes) {
        columns.forEach((name, cells) -> cells.addTo(graph, name, edges, notes));
    }
}
