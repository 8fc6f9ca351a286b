package org.gnn4j.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.train.Embeddings.Neighbour;

/**
 * The nodes nearest to one.
 *
 * @param columns the one with the most cells for these nodes is shown
 * @param showsTypes whether the nodes may be of several types
 */
record NearestSummary(
        Graph graph, String id, List<Neighbour> nearest, List<Column> columns, boolean showsTypes, boolean collapsed)
        implements Summary {
    /** What a column that names the nodes is called, in order of preference. */
    private static final List<String> NAMES = List.of("name", "title", ".*name", ".*title", "caption|desc|description");

    static List<Column> namesIn(Graph graph) {
        return NAMES.stream()
                .flatMap(name -> graph.columns().stream()
                        .filter(column -> column.name().toLowerCase(Locale.ROOT).matches(name)))
                .toList();
    }

    private Optional<Column> shown() {
        return columns.stream()
                .max(Comparator.comparingLong(column -> nearest.stream()
                        .filter(node -> !cell(column, node).isEmpty())
                        .count()));
    }

    private String cell(Column column, Neighbour node) {
        return column.cell(graph.indexOf(node.id()));
    }

    private String type(Neighbour node) {
        return graph.nodeType(graph.indexOf(node.id()));
    }

    @Override
    public JsonObject json() {
        Optional<Column> shown = shown();
        return new JsonObject()
                .with("node", id)
                .with("collapsed", collapsed)
                .with("column", shown.map(Column::name).orElse(null))
                .withEach("nearest", nearest, node -> {
                    JsonObject json = new JsonObject().with("id", node.id()).with("cosine", node.cosine());
                    shown.ifPresent(column -> json.with("cell", cell(column, node)));
                    return type(node).isEmpty() ? json : json.with("type", type(node));
                });
    }

    @Override
    public Table table() {
        Optional<Column> shown = shown();
        Table table = new Table().row(row("id", shown.map(Column::name), "type", "cosine"));
        for (Neighbour node : nearest) {
            table.row(row(
                    node.id(),
                    shown.map(column -> Excerpts.shorten(cell(column, node))),
                    type(node),
                    Text.fixed(node.cosine(), 4)));
        }
        return table;
    }

    private List<String> row(String first, Optional<String> cell, String type, String cosine) {
        List<String> row = new ArrayList<>(List.of(first));
        cell.ifPresent(row::add);
        if (showsTypes) {
            row.add(type);
        }
        row.add(cosine);
        return row;
    }
}
