package org.gnn4j.io.table;

import static org.gnn4j.io.text.ColumnNames.ABSENT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.io.id.EdgeEnds;
import org.gnn4j.io.id.IdColumn;
import org.gnn4j.io.table.TableSet.Entry;
import org.gnn4j.io.table.TableSet.Role;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TablePieces;
import org.gnn4j.io.text.TableReader;

/** Reads the tables that have a row for each edge, with no object for a row or a cell. */
final class EdgeReader {
    /** The edges from {@code from} up to {@code to}, which came from one file. */
    private record Run(IdColumn source, IdColumn target, boolean mayNameDifferentThings, int from, int to) {}

    final EdgeTypes types;

    /** Null until the tables are read. */
    int[] sources;

    int[] targets;

    /** Null without weights. */
    private float[] weights;

    private final GraphFromTables reading;
    private final NodeIndex nodes;
    private final TableOptions options;
    private final TypeFilter filter;
    private final EdgeEnds ends;
    private final EdgeFeatures features;
    private boolean ignoresTypes;
    private final List<Run> runs = new ArrayList<>();
    private int count;

    /** As {@code count}, but with the pieces that are read and not handed in, where they are read in order. */
    private int countRead;

    // The rows of the current file that lack an end.
    private int skipped;
    private int firstSkipped;

    EdgeReader(GraphFromTables reading) {
        this.reading = reading;
        this.nodes = reading.nodes;
        this.options = reading.options;
        this.ends = new EdgeEnds(nodes.ids);
        this.filter = new TypeFilter(options, TableOption.EDGE_TYPES, reading.files.tableCount(Role.EDGES));
        this.types = new EdgeTypes(filter);
        this.features = new EdgeFeatures(options);
        this.weights = options.has(TableOption.WEIGHT) ? new float[0] : null;
    }

    void read() throws IOException {
        List<Entry> tables = reading.files.of(Role.EDGES);
        TableReader last = null;
        boolean weighted = weights == null;
        for (Entry entry : tables) {
            try (TableReader table = open(entry.file())) {
                if (table.width() > 0 || !entry.file().isPart) {
                    table.addNotes(reading.notes);
                    EdgeColumns columns = EdgeColumns.of(
                            table, options, nodes.ids, reading.files.tableCount(Role.EDGES) > 1, reading.notes);
                    weighted |= columns.weight() != ABSENT;
                    last = table;
                    chooseFeatures(table, columns);
                    readRows(table, columns, entry);
                }
            }
        }
        if (!weighted && last != null) {
            throw TableOption.WEIGHT.noColumn(last, options.text(TableOption.WEIGHT));
        }
        filter.requireSeen(tables);
        sources = new int[count];
        targets = new int[count];
        weights = weights == null ? null : Arrays.copyOf(weights, count);
        ends.drainTo(sources, targets, options.progress.workers);
        for (Run run : runs) {
            refer(run);
        }
    }

    /** Opens a table. Where ids are words, known nodes tell a first edge from a header. */
    private TableReader open(TableFile file) throws IOException {
        TableReader table = TableReader.openHalf(file, options.dialect(), options.progress, true);
        if (!table.layout().headerIsGuess() || nodes.ids.size() == 0) {
            return table;
        }
        boolean isEdge = table.header().stream().anyMatch(nodes.ids::contains);
        table.close();
        return TableReader.open(file, options.dialect().withHeader(!isEdge), options.progress);
    }

    private void chooseFeatures(TableReader table, EdgeColumns columns) {
        Set<Integer> taken = new HashSet<>(reading.named.ignored(table.header()));
        ignoresTypes |= taken.contains(columns.type());
        Collections.addAll(taken, columns.source(), columns.target(), columns.weight(), columns.type());
        IntStream.range(0, table.width())
                .filter(column -> EdgeColumns.namesRows(table, column))
                .forEach(taken::add);
        Column.Kind[] kinds = reading.named.kinds(table);
        for (int column = 0; column < table.width() && weights == null && options.model == null; column++) {
            if (!taken.contains(column) && ColumnNames.key(table.name(column)).equals("weight")) {
                reading.notes.add(
                        table.file(),
                        "the column " + table.name(column) + " is a feature of the edges' ends; --weight "
                                + table.name(column) + " would weigh the edges by it");
            }
        }
        features.startFile(table, taken, kinds);
        reading.noteUnused(table, taken, "an edge's column is a feature only if it holds numbers or a few categories");
    }

    private void readRows(TableReader table, EdgeColumns columns, Entry entry) throws IOException {
        nodes.spaces.require(IdSpaces.of(entry.space(), table, columns.source()), table, columns.source());
        nodes.spaces.require(IdSpaces.of(entry.targetSpace(), table, columns.target()), table, columns.target());
        nodes.preview(table, columns.target());
        IdColumn source = nodes.column(table, columns.source(), entry.space(), false);
        IdColumn target = nodes.column(table, columns.target(), entry.targetSpace(), false);
        types.startFile(entry.file().name, table, columns.type());
        int from = count;
        countRead = count;
        skipped = 0;
        // Types and features are numbered as they come.
        boolean inOrder = types.readsCells() || features.readsCells();
        TablePieces.read(
                table,
                options.progress.workers,
                inOrder,
                piece -> new Piece(source.in(piece), target.in(piece), columns.weight(), inOrder));
        for (int edge = countRead; edge < count; edge++) {
            types.record(edge);
        }
        if (skipped > 0) {
            String found =
                    skipped + " rows have an end that is empty or a mark such as NULL, from line " + firstSkipped;
            boolean areNamed = options.column(table, TableOption.SOURCE, ColumnNames.SOURCE) != ABSENT;
            if (areNamed ? count == from : skipped > count - from) {
                throw new FileException(
                        table.file(),
                        found + ", and " + (count - from)
                                + " rows are edges; name the ends with --source and --target");
            }
            reading.notes.add(table.file(), found + "; they were skipped");
        }
        runs.add(new Run(
                source,
                target,
                nodes.spaces.all.size() < 2
                        && (entry.space() + entry.targetSpace()).isEmpty()
                        && table.layout().hasHeader()
                        && columns.mayNameDifferentThings(table),
                from,
                count));
    }

    /** The edges in one piece of a table after another. */
    private final class Piece implements TablePieces.Reader {
        private final TableReader table;
        private final IdColumn source;
        private final IdColumn target;
        private final int weightColumn;
        private final boolean inOrder;
        private final boolean weighted = options.has(TableOption.WEIGHT);
        private final EdgeEnds.Pending pending = ends.new Pending();
        private float[] ownWeights = {};
        private int size;
        private int ownSkipped;
        private int ownFirstSkipped;

        Piece(IdColumn source, IdColumn target, int weightColumn, boolean inOrder) {
            this.table = source.table();
            this.source = source;
            this.target = target;
            this.weightColumn = weightColumn;
            this.inOrder = inOrder;
        }

        @Override
        public void read() throws FileException {
            if (inOrder) {
                types.startPiece(table);
                features.startPiece(table);
            }
            boolean onlyEnds = table.width() == 2
                    && source.column() == 0
                    && (source.prefix() + target.prefix()).isEmpty()
                    && !weighted
                    && !inOrder
                    && types.keepsRow()
                    && nodes.keepsAll();
            while (table.next()) {
                readRow();
                size += onlyEnds ? pending.addPairs(table) : 0;
            }
        }

        private void readRow() throws FileException {
            if (source.isNull() || target.isNull()) {
                ownFirstSkipped = ownSkipped++ == 0 ? table.line() : ownFirstSkipped;
            } else if (types.keepsRow() && !nodes.isFilteredOut(source) && !nodes.isFilteredOut(target)) {
                if (weighted) {
                    addWeight();
                }
                pending.add(source);
                pending.add(target);
                size++;
                if (inOrder) {
                    features.read(countRead);
                    types.record(countRead++);
                }
            }
        }

        private void addWeight() throws FileException {
            double weight = weightColumn == ABSENT ? 1 : table.number(weightColumn);
            if (weight < 0) {
                throw table.unexpected(weightColumn, "a weight that is not negative");
            }
            ownWeights = withRoom(ownWeights, size + 1);
            ownWeights[size] = (float) weight;
        }

        @Override
        public void handIn() {
            pending.handIn();
            if (weighted) {
                weights = withRoom(weights, count + size);
                System.arraycopy(ownWeights, 0, weights, count, size);
            }
            firstSkipped = skipped == 0 ? ownFirstSkipped : firstSkipped;
            skipped += ownSkipped;
            count += size;
            ownSkipped = 0;
            size = 0;
        }
    }

    private static float[] withRoom(float[] values, int length) {
        return length <= values.length ? values : Arrays.copyOf(values, length + length / 2 + 16);
    }

    private void refer(Run run) {
        TableReader table = run.source.table();
        String source = table.name(run.source.column()), target = table.name(run.target.column());
        refer(run.source, sources, run);
        refer(run.target, targets, run);
        if (run.mayNameDifferentThings && nodesOf(sources, run).intersects(nodesOf(targets, run))) {
            reading.notes.add(
                    table.file(),
                    source + " and " + target
                            + " share ids, and each such id is one node; if they name different things, give each a space, as in --edges "
                            + source + ":" + target + "=" + table.file().getFileName());
        }
    }

    private void refer(IdColumn end, int[] numbers, Run run) {
        String column = "column " + end.table().name(end.column());
        boolean hasTable = nodes.spaces.hasTable(end.prefix());
        reading.joins.references.add(
                new JoinCheck.Reference(end.table().file(), column, true, hasTable, numbers, run.from, run.to));
    }

    private static BitSet nodesOf(int[] ends, Run run) {
        BitSet nodes = new BitSet();
        for (int edge = run.from; edge < run.to; edge++) {
            nodes.set(ends[edge]);
        }
        return nodes;
    }

    /** Adds the edges, and counts those that name an id that a table of nodes should have and has not. */
    void addTo(IndexedGraphBuilder builder) {
        BitSet undeclared = new BitSet();
        int edges = 0, rows = nodes.rowCount();
        for (Run run : rows == nodes.ids.size() ? List.<Run>of() : runs) {
            boolean listsSources = nodes.spaces.hasTable(run.source.prefix()),
                    listsTargets = nodes.spaces.hasTable(run.target.prefix());
            for (int edge = run.from; edge < run.to && (listsSources || listsTargets); edge++) {
                boolean source = listsSources && sources[edge] >= rows, target = listsTargets && targets[edge] >= rows;
                if (source || target) {
                    edges++;
                    undeclared.set(source ? sources[edge] : targets[edge]);
                    undeclared.set(target ? targets[edge] : sources[edge]);
                }
            }
        }
        builder.undeclared(undeclared.cardinality(), edges);
        if (!ignoresTypes) {
            types.addTo(builder, count, options, reading.notes);
        }
        features.addTo(builder, count, reading.notes);
        if (weights == null) {
            builder.edges(sources, targets);
        } else {
            builder.edges(sources, targets, weights);
        }
    }
}
