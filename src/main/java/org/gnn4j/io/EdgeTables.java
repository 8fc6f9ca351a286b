package org.gnn4j.io;

import static org.gnn4j.io.ColumnNames.ABSENT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Reads the tables that have a row for each edge, with no object for a row or a cell. */
final class EdgeTables {
    final EdgeTypes types;
    final EdgeEnds ends;

    private final TableNodes nodes;
    private final TableOptions options;
    private final List<String> notes;
    private float[] weights = new float[0];
    private int count;

    EdgeTables(TableNodes nodes, TableOptions options, List<String> notes) {
        this.nodes = nodes;
        this.options = options;
        this.notes = notes;
        this.ends = new EdgeEnds(nodes.ids);
        this.types = new EdgeTypes(options.edgeTypes);
    }

    void read(List<TableFiles.Edges> files) throws IOException {
        boolean weighted = false;
        for (TableFiles.Edges file : files) {
            try (TableReader table = open(file.file());
                    ends) {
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

    int count() {
        return count;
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
            ends.add(sourcePrefix, table, source);
            ends.add(targetPrefix, table, target);
            types.record(count++);
        }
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
