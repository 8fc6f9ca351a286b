package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;

/** One reading of {@link Tables}: nodes, labels, features and edges in turn, joined by their ids. */
final class TableGraph {
    private final TableFiles files;
    private final TableOptions options;

    TableGraph(TableFiles files, TableOptions options) {
        this.files = files;
        this.options = options;
    }

    GraphReading read() throws IOException {
        return read(Set.of());
    }

    /** Starts again if a row that looked like sums turns out to be a node. */
    private GraphReading read(Set<String> notSums) throws IOException {
        List<String> notes = new ArrayList<>();
        TableNodes nodes = new TableNodes(files.nodes, options);
        NodeTables nodeTables = new NodeTables(nodes, options, notSums, notes);
        nodeTables.read(files.nodes, files.labels);
        SparseFeatures features = new SparseFeatures(nodes, options, notes);
        for (Path file : files.features) {
            features.read(file);
        }
        int mentioned = nodes.ids.size();
        EdgeTables edges = new EdgeTables(nodes, options, notes);
        edges.read(files.edges);
        int[] sources = new int[edges.count()];
        int[] targets = new int[edges.count()];
        edges.ends.drainTo(sources, targets);
        Set<String> named = nodeTables.wronglySkipped();
        if (!named.isEmpty()) {
            return read(named);
        }

        int count = nodes.ids.size();
        IndexedGraphBuilder builder = Graph.builder(count).ids(nodes.ids.ids());
        checkEnds(nodes, nodes.hasTable() ? nodes.rowCount() : mentioned, sources, targets, builder);
        if (options.weight == null) {
            builder.edges(sources, targets);
        } else {
            builder.edges(sources, targets, edges.weights());
        }
        if (!files.features.isEmpty()) {
            builder.features(features.toMatrix(count));
        }
        nodeTables.columns.addTo(builder, count);
        nodeTables.labels.addTo(builder, count);
        Graph graph = builder.repeats(options.repeats)
                .countDirections(options.countDirections)
                .build();
        notes.addAll(edges.types.leaks(graph, sources, targets));
        Notes all = new Notes();
        notes.forEach(all::add);
        files.unread.forEach(all::unread);
        files.nodes.forEach(table -> all.read(table.file()));
        files.edges.forEach(table -> all.read(table.file()));
        files.labels.forEach(all::read);
        files.features.forEach(all::read);
        return all.of(nodeTables.labels.withSplit(graph), Map.of());
    }

    /** Counts the ends that are not among the first {@code known} nodes, and refuses ids that cannot be the same. */
    private void checkEnds(TableNodes nodes, int known, int[] sources, int[] targets, IndexedGraphBuilder builder)
            throws IOException {
        if (known == 0 || known == nodes.ids.size()) {
            return;
        }
        int edges = 0;
        int ends = 0;
        for (int edge = 0; edge < sources.length; edge++) {
            int unknown = (sources[edge] < known ? 0 : 1) + (targets[edge] < known ? 0 : 1);
            ends += unknown;
            edges += Math.min(unknown, 1);
        }
        // Labels for a few nodes are normal, but a table of nodes should have most of them.
        if (ends > (nodes.hasTable() ? sources.length : Math.max(0, 2 * sources.length - 1))) {
            throw nodes.mismatch(files.edges.get(0).file(), ends + " of " + 2L * sources.length + " edge ends", known);
        }
        if (nodes.hasTable()) {
            builder.undeclared(nodes.ids.size() - known, edges);
        }
    }
}
