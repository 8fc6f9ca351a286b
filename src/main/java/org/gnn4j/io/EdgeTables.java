package org.gnn4j.io;

import static org.gnn4j.io.ColumnNames.ABSENT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the tables that have a row for each edge, with no object for a row or a cell. */
final class EdgeTables {
    final EdgeTypes types;

    private final TableNodes nodes;
    private final TableOptions options;
    private final List<String> notes;
    private final IdBatch batch;
    /** Sources and targets in turn, a batch at a time, so that nothing is copied as they grow. */
    private final List<int[]> ends = new ArrayList<>();

    private float[] weights = new float[0];
    private int count;

    EdgeTables(TableNodes nodes, TableOptions options, List<String> notes) {
        this.nodes = nodes;
        this.options = options;
        this.notes = notes;
        this.batch = nodes.ids.newBatch();
        this.types = new EdgeTypes(options.edgeTypes);
    }

    void read(List<TableFiles.Edges> files) throws IOException {
        boolean weighted = false;
        for (TableFiles.Edges file : files) {
            try (TableReader table = open(file.file())) {
                table.addNotes(notes);
                boolean mayLack = files.size() > 1;
                EdgeColumns columns = EdgeColumns.of(table, options, nodes.ids, mayLack, notes);
                weighted |= columns.weight() != ABSENT;
                if (options.weight != null && !weighted && file.equals(files.get(files.size() - 1))) {
                    throw table.noColumn(options.weight, "--weight");
                }
                readRows(table, columns, file);
            }
        }
        types.filter.requireAllSeen(files.isEmpty() ? null : files.get(0).file());
    }

    /** Returns the sources for 0, and the targets for 1. */
    int[] ends(int side) {
        int[] all = new int[count];
        int edge = 0;
        for (int[] pairs : ends) {
            for (int i = side; i < pairs.length; i += 2) {
                all[edge++] = pairs[i];
            }
        }
        return all;
    }

    float[] weights() {
        return Arrays.copyOf(weights, count);
    }

    /** Opens a table. Where ids are words, known nodes tell a first edge from a header. */
    private TableReader open(Path file) throws IOException {
        TableReader table = options.open(file);
        if (!table.layout().headerIsGuess() || nodes.ids.size() == 0) {
            return table;
        }
        boolean isEdge = false;
        for (String cell : table.header()) {
            isEdge |= nodes.ids.find(cell) != IdTable.ABSENT;
        }
        table.close();
        return TableReader.open(file, options.format().withHeader(!isEdge));
    }

    private void readRows(TableReader table, EdgeColumns columns, TableFiles.Edges file) throws InputException {
        int source = columns.source();
        int target = columns.target();
        String sourcePrefix = nodes.prefix(file.sourceSpace(), table, source);
        String targetPrefix = nodes.prefix(file.targetSpace(), table, target);
        types.startFile(TableFiles.stem(file.file()), columns.type());
        while (table.next()) {
            table.requireId(source);
            table.requireId(target);
            boolean dropped = nodes.anyFilteredOut()
                    && (nodes.isFilteredOut(sourcePrefix + table.cell(source))
                            || nodes.isFilteredOut(targetPrefix + table.cell(target)));
            if (!types.keeps(table) || dropped) {
                continue;
            }
            if (options.weight != null) {
                addWeight(table, columns.weight());
            }
            batch.add(sourcePrefix, table, source);
            batch.add(targetPrefix, table, target);
            types.record(count++);
            if (batch.isFull()) {
                ends.add(nodes.ids.numberAll(batch));
            }
        }
        ends.add(nodes.ids.numberAll(batch));
    }

    private void addWeight(TableReader table, int column) throws InputException {
        double weight = column == ABSENT ? 1 : table.number(column);
        if (weight < 0) {
            throw table.unexpected(column, "a weight that is not negative");
        }
        if (count == weights.length) {
            weights = Arrays.copyOf(weights, count + count / 2 + 16);
        }
        weights[count] = (float) weight;
    }
}
