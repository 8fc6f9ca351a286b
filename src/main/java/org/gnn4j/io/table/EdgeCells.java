package org.gnn4j.io.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.io.id.IdColumn;
import org.gnn4j.io.id.IdNumbers;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.TableReader;

/** One column of the edge tables while it is read, on its way to being a feature of their ends: numbers, or a few categories. */
final class EdgeCells {
    /** A column with more different texts names things, rather than grouping them. */
    static final int MOST_VALUES = 1024;

    /** Null for numbers. */
    private final IdNumbers values;

    /** One for each table so far, since each has its own decimal mark. */
    private final List<EdgeNumbers> tables = new ArrayList<>();

    /** For each edge, a number or the position of a value. Edges past the end, as of a table without the column, have none. */
    private float[] cells = {};

    EdgeCells(boolean numbers) {
        this.values = numbers ? null : new IdNumbers();
    }

    void startTable(TableReader table, boolean markIsGiven) {
        tables.add(new EdgeNumbers(table, markIsGiven));
    }

    void read(int edge, IdColumn cell) {
        if (hasTooMany() || cell.table().isEmpty(cell.column()) || cell.isNull()) {
            return;
        }
        if (edge >= cells.length) {
            resize(edge + edge / 2 + 16);
        }
        if (values == null) {
            tables.get(tables.size() - 1).read(cell.table(), cell.column(), edge, cells);
        } else {
            cells[edge] = values.number(cell);
        }
    }

    private boolean hasTooMany() {
        return values != null && values.size() > MOST_VALUES;
    }

    private void resize(int length) {
        int filled = Math.min(length, cells.length);
        cells = Arrays.copyOf(cells, length);
        Arrays.fill(cells, filled, length, Float.NaN);
    }

    void addTo(IndexedGraphBuilder graph, String name, int edges, Notes notes) {
        resize(edges);
        Optional<String> fault = hasTooMany()
                ? Optional.of("it has over " + MOST_VALUES + " different texts")
                : tables.stream()
                        .map(EdgeNumbers::fault)
                        .filter(Objects::nonNull)
                        .findFirst();
        if (fault.isPresent()) {
            notes.add("the edges' column " + name + " is not used: " + fault.get());
        } else if (values == null) {
            graph.edgeColumn(name, cells);
        } else {
            graph.edgeColumn(
                    name,
                    IntStream.range(0, edges)
                            .map(edge -> Float.isNaN(cells[edge]) ? -1 : (int) cells[edge])
                            .toArray(),
                    values.ids());
        }
    }
}
