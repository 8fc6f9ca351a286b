package org.gnn4j.io.table;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.io.id.IdColumn;
import org.gnn4j.io.id.IdNumbers;
import org.gnn4j.io.text.Notes;

/** One column of the edge tables while it is read, on its way to being a feature of their ends: numbers, or a few categories. */
final class EdgeCells {
    /** A column with more different texts names things, rather than grouping them. */
    static final int MOST_VALUES = 1024;

    /** One of these two is null. */
    private final IdNumbers values;

    private final EdgeNumbers numbers;

    /** For each edge, a number or the position of a value. Edges past the end, as of a table without the column, have none. */
    private float[] cells = {};

    /** Why the column is no feature after all, or null. */
    private String fault;

    EdgeCells(EdgeNumbers numbers) {
        this.numbers = numbers;
        this.values = numbers == null ? new IdNumbers() : null;
    }

    void read(int edge, IdColumn cell) {
        if (fault != null || cell.table().isEmpty(cell.column()) || cell.isNull()) {
            return;
        }
        if (edge >= cells.length) {
            resize(edge + edge / 2 + 16);
        }
        cells[edge] = values == null ? numbers.read(edge, cell.table(), cell.column()) : values.number(cell);
        if (values != null && values.size() > MOST_VALUES) {
            fault = "it has over " + MOST_VALUES + " different texts";
        }
    }

    private void resize(int length) {
        int filled = Math.min(length, cells.length);
        cells = Arrays.copyOf(cells, length);
        Arrays.fill(cells, filled, length, Float.NaN);
    }

    void addTo(IndexedGraphBuilder graph, String name, int edges, Notes notes) {
        resize(edges);
        if (values == null) {
            try {
                numbers.fillIn(cells);
                graph.edgeColumn(name, cells);
            } catch (Column.CellException doubt) {
                fault = "the " + doubt.getMessage();
            }
        } else if (fault == null) {
            graph.edgeColumn(
                    name,
                    IntStream.range(0, edges)
                            .map(edge -> Float.isNaN(cells[edge]) ? -1 : (int) cells[edge])
                            .toArray(),
                    values.ids());
        }
        if (fault != null) {
            notes.add("the edges' column " + name + " is not used: " + fault);
        }
    }
}
