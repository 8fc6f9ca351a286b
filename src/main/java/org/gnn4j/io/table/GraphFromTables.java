package org.gnn4j.io.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.io.table.TableSet.Entry;
import org.gnn4j.io.table.TableSet.Role;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TableReader;

/** Makes a graph of tables: reads nodes, labels, features and edges in turn, joins them by their ids and checks them. */
public final class GraphFromTables {
    final TableSet files;
    final TableOptions options;
    final NodeIndex nodes;
    final JoinCheck joins;
    final ColumnFinder named;

    /** Of this attempt alone, as it may be given up. */
    final Notes notes = new Notes();

    // Learned from the edges in an earlier attempt: which ids like Total are nodes, and which columns hold the ids.
    final Set<String> notSums;
    final Map<TableFile, Integer> betterIds;

    private GraphFromTables(
            TableSet files, TableOptions options, Set<String> notSums, Map<TableFile, Integer> betterIds)
            throws IOException {
        this.files = files;
        this.options = options;
        this.notSums = notSums;
        this.betterIds = betterIds;
        this.nodes = new NodeIndex(new IdSpaces(files, options));
        this.joins = new JoinCheck(nodes, options);
        this.named = new ColumnFinder(options);
    }

    public static Graph read(TableSet files, TableOptions options, Notes notes) throws IOException {
        for (Entry entry : files.all()) {
            notes.read(entry.path());
            if (entry.file().header != null) {
                notes.read(entry.file().header);
            }
        }
        Set<String> notSums = new HashSet<>();
        Map<TableFile, Integer> betterIds = new HashMap<>();
        while (true) {
            GraphFromTables reading = new GraphFromTables(files, options, notSums, betterIds);
            Graph graph = reading.attempt();
            if (graph != null) {
                reading.notes.sentences().forEach(notes::add);
                return options.withOrigin(graph, reading.nodes.spaces.all, notes);
            }
        }
    }

    /** Returns null if the edges showed that the nodes must be read again. */
    private Graph attempt() throws IOException {
        NodeReader nodeReader = new NodeReader(this);
        nodeReader.read();
        FeatureReader features = new FeatureReader(this);
        features.read();
        int mentioned = nodes.ids.size();
        EdgeReader edges = new EdgeReader(this);
        edges.read();
        if (notSums.addAll(nodeReader.wronglySkipped())) {
            return null;
        }
        if (betterIds.isEmpty()) {
            betterIds.putAll(joins.betterThanRowIndex());
            if (!betterIds.isEmpty()) {
                return null;
            }
        }
        joins.check(mentioned, notes);

        int count = nodes.ids.size();
        IndexedGraphBuilder builder = Graph.builder(count).ids(nodes.ids.ids());
        edges.addTo(builder);
        nodeReader.typeOfNode.addTo(builder, nodes);
        if (!files.of(Role.FEATURES).isEmpty()) {
            builder.features(features.toMatrix(count));
        }
        nodeReader.columns.addTo(builder, count);
        nodeReader.labels.cells.addTo(builder, count);
        Graph graph = withoutIgnored(options.progress.build(
                builder.repeats(options.repeats()).countDirections(options.has(TableOption.DIRECTIONS))));
        named.requireAllFound(nodeReader.labels.last);
        graph = nodeReader.labels.checked(graph);

        if (!files.of(Role.NODES).isEmpty()) {
            notes.unused(
                    files.of(Role.NODES).get(0).path(),
                    "column",
                    nodeReader.columns.unknownToModel(),
                    options.advice(""));
        }
        edges.types.noteLeaks(graph, edges.sources, edges.targets, notes);
        if (options.model == null
                && !options.has(TableOption.DIRECTIONS)
                && DirectionCheck.matters(graph, edges.sources, edges.targets)) {
            notes.add(
                    "the direction of the edges seems to matter: the classes differ in how many of their edges point out; add --directions to use it");
        }
        return graph;
    }

    /** The builder makes the columns that come from the edges, so they can be ignored only after it. */
    private Graph withoutIgnored(Graph graph) {
        List<String> names = graph.columns().stream().map(Column::name).toList();
        Graph kept = graph;
        for (int column : named.ignored(names)) {
            kept = kept.withoutColumn(names.get(column));
        }
        return kept;
    }

    /** Records that a table of labels or features refers to these nodes. */
    void refer(Path file, String column, String prefix, int[] referred, int from, int to) {
        boolean hasTable = prefix.isEmpty()
                ? !joins.keys.isEmpty() && (nodes.spaces.all.size() < 2 || nodes.spaces.allHaveTables())
                : nodes.spaces.hasTable(prefix);
        joins.references.add(new JoinCheck.Reference(file, column, false, hasTable, referred, from, to));
    }

    /** Names the columns of a table that are neither used nor ignored. */
    void noteUnused(TableReader table, Set<Integer> used, String advice) {
        Set<Integer> ignored = named.ignored(table.header());
        List<String> names = new ArrayList<>();
        for (int column = RowIndex.isUnnamed(table) ? 1 : 0; column < table.width(); column++) {
            if (!used.contains(column)
                    && !ignored.contains(column)
                    && !ColumnNames.key(table.header().get(column)).equals(":ignore")) {
                names.add(table.name(column));
            }
        }
        notes.unused(table.file(), "column", names, options.advice(advice));
    }
}
