package org.gnn4j.io;

import static org.gnn4j.io.ColumnNames.ABSENT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphBuilder;
import org.gnn4j.io.GraphMlParser.DataKey;
import org.gnn4j.io.GraphMlParser.Item;

/** Reads a graph from GraphML. Node data become columns, which the options name as they do those of a table. */
final class GraphMl implements GraphMlParser.Listener {
    private final TableOptions options;
    private final GraphBuilder builder = Graph.builder();
    private final Map<String, Column.Builder> columns = new LinkedHashMap<>();
    private final Map<String, Integer> lineOfNode = new HashMap<>();
    private String label;
    private String weight;

    private GraphMl(TableOptions options) {
        this.options = options;
    }

    static Graph read(Path file, TableOptions options) throws IOException {
        GraphMl reader = new GraphMl(options);
        GraphMlParser.parse(file, reader);
        Graph graph = reader.builder
                .repeats(options.repeats)
                .countDirections(options.countDirections)
                .build();
        try {
            // The builder leaves doubtful cells for training to refuse, when their lines are no longer known.
            for (Column.Builder column : reader.columns.values()) {
                column.build(graph.nodeCount());
            }
        } catch (Column.CellException refusal) {
            int line = reader.lineOfNode.get(graph.id(refusal.node()));
            throw new InputException(file, "line " + line + ": " + refusal.getMessage());
        }
        return graph;
    }

    @Override
    public void keys(List<DataKey> keys) {
        List<String> names = namesFor("node", keys);
        int usual = ColumnNames.find(names, ColumnNames.LABEL);
        label = usual == ABSENT ? null : names.get(usual);
        List<String> unread = new ArrayList<>();
        for (String name : options.ignored) {
            unread.add(named(names, name, "--ignore"));
        }
        label = options.label != null ? named(names, options.label, "--label") : unread.contains(label) ? null : label;
        weight = options.weight == null ? null : named(namesFor("edge", keys), options.weight, "--weight");
        Map<String, Column.Kind> kinds = new HashMap<>();
        options.kinds.forEach((name, kind) -> kinds.put(named(names, name, "--type"), kind));
        for (DataKey key : keys) {
            if (key.appliesTo("node") && !key.name().equals(label) && !unread.contains(key.name())) {
                addColumn(key.name(), ColumnNames.kind(":" + key.type()), kinds.get(key.name()));
            }
        }
    }

    @Override
    public void node(Item node) {
        Integer earlier = lineOfNode.put(node.source(), node.line());
        if (earlier != null) {
            throw new IllegalArgumentException("the id " + TableReader.quote(node.source()) + " is also on line "
                    + earlier + "; ids must be unique");
        }
        builder.label(node.source(), node.data().get(label));
        node.data().keySet().retainAll(columns.keySet());
        builder.row(node.source(), node.data());
    }

    @Override
    public void edge(Item edge) {
        if (weight == null) {
            builder.edge(edge.source(), edge.target());
            return;
        }
        String cell = edge.data().getOrDefault(weight, "");
        float value = EdgeWeights.parse(cell);
        if (Float.isNaN(value)) {
            throw new IllegalArgumentException("the edge has " + TableReader.quote(cell) + " for '" + weight
                    + "'; expected " + EdgeWeights.EXPECTED + ", or a <default> in the key");
        }
        builder.edge(edge.source(), edge.target(), value);
    }

    /** Either kind may be null. */
    private void addColumn(String name, Column.Kind declared, Column.Kind chosen) {
        Column.Builder column = builder.column(name);
        if (chosen != null || declared != null) {
            column.declare(chosen != null ? chosen : declared);
        }
        if (declared == Column.Kind.NUMBER) {
            column.decimalMark('.');
        } else if (options.decimalMark != TableFormat.UNKNOWN) {
            column.decimalMark(options.decimalMark);
        }
        if (options.dayFirst != null) {
            column.dayFirst(options.dayFirst);
        }
        columns.put(name, column);
    }

    private static List<String> namesFor(String element, List<DataKey> keys) {
        return keys.stream()
                .filter(key -> key.appliesTo(element))
                .map(DataKey::name)
                .toList();
    }

    private static String named(List<String> names, String name, String option) {
        int found = ColumnNames.find(names, name);
        if (found == ABSENT) {
            throw new IllegalArgumentException("found no key " + TableReader.quote(name) + " for " + option
                    + (names.isEmpty() ? "; the file declares none" : "; there are " + String.join(", ", names)));
        }
        return names.get(found);
    }
}
