package org.gnn4j.io.table;

import static org.gnn4j.io.text.ColumnNames.ABSENT;

import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.io.id.IdColumn;
import org.gnn4j.io.table.TableSet.Entry;
import org.gnn4j.io.table.TableSet.Role;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TableReader;

/** Reads the tables that have a row for each node, and gives each column its use. */
final class NodeReader {

    private static final Set<String> TOTALS = Set.of("total", "totals", "grandtotal", "sum");

    final FeatureColumns columns;
    final LabelReader labels;
    final NodeTypes typeOfNode = new NodeTypes();

    private final GraphFromTables reading;
    private final NodeIndex nodes;
    private final TableOptions options;
    private final TypeFilter types;

    /** The ids of the last rows that were skipped as sums. */
    private final Set<String> skipped = new HashSet<>();

    NodeReader(GraphFromTables reading) {
        this.reading = reading;
        this.nodes = reading.nodes;
        this.options = reading.options;
        this.columns = new FeatureColumns(nodes, options);
        this.labels = new LabelReader(reading);
        this.types = new TypeFilter(options, TableOption.NODE_TYPES, reading.files.tableCount(Role.NODES));
    }

    void read() throws IOException {
        List<Entry> tables = reading.files.of(Role.NODES);
        int rows = 0;
        for (Entry entry : tables) {
            try (TableReader table = options.openNodes(entry.file())) {
                table.addNotes(reading.notes);
                int own = table.width() == 0 && entry.file().isPart ? 0 : readNodes(table, entry);
                rows += own;
                if (entry.file().isPart ? rows == 0 && entry.equals(tables.get(tables.size() - 1)) : own == 0) {
                    throw table.error("the table has a header only; expected a row for each node");
                }
            }
        }
        types.requireSeen(tables);
        labels.read();
    }

    /** Finds the column of ids. Only a {@code strict} search insists on the one that the user named. */
    static int idColumn(TableReader table, TableOptions options, boolean strict) throws FileException {
        List<String> header = table.header();
        if (header.isEmpty()) {
            throw table.error("the file is empty; expected a row for each node");
        }
        int named = options.column(table, TableOption.ID, List.of());
        if (named == ABSENT && strict && options.isGiven(TableOption.ID)) {
            throw TableOption.ID.noColumn(table, options.text(TableOption.ID));
        }
        int known = named != ABSENT ? named : ColumnNames.find(header, ColumnNames.ID);
        return known != ABSENT
                ? known
                : RowIndex.isIn(table) && ColumnNames.key(header.get(1)).endsWith("id") ? 1 : 0;
    }

    private int readNodes(TableReader table, Entry entry) throws IOException {
        boolean oneOfSeveral = reading.files.tableCount(Role.NODES) > 1;
        int id = reading.betterIds.getOrDefault(entry.file(), idColumn(table, options, !oneOfSeveral));
        IdColumn ids = nodes.column(table, id, entry.space(), true);
        reading.joins.keys.add(new JoinCheck.Keys(
                entry.file(),
                ids,
                !options.has(TableOption.ID) && ColumnNames.find(table.header(), ColumnNames.ID) == ABSENT));
        if (reading.betterIds.containsKey(entry.file())) {
            reading.notes.add(
                    table.file(),
                    "took " + table.name(id)
                            + " for the ids, as it matches the other tables; --id names another column");
        }

        Set<Integer> taken = new HashSet<>(reading.named.ignored(table.header()));
        int type = ColumnNames.find(table.header(), ColumnNames.NODE_TYPE);
        boolean typeIsFeature = (type == ABSENT ? oneOfSeveral : !taken.contains(type))
                && reading.named.ignored(List.of(NodeData.TYPE)).isEmpty();
        LabelCells.Columns labelled = labels.columnsOfNodes(table, id, taken);
        Collections.addAll(taken, id, RowIndex.isUnnamed(table) ? 0 : id);
        Column.Builder[] features = columns.of(table, entry.file(), reading.named.kinds(table), taken);
        Column.Builder typeColumn = typeIsFeature && (type == ABSENT || !taken.contains(type))
                ? columns.named(NodeData.TYPE, null, table)
                : null;
        String space = IdSpaces.of(entry.space(), table, id), fileType = space.isEmpty() ? entry.file().name : space;
        boolean keepsAll = type == ABSENT && types.keepsFile(fileType);

        typeOfNode.unusable |= (type != ABSENT && typeColumn == null)
                || !reading.named.ignored(List.of(NodeData.TYPE)).isEmpty();
        Set<String> featureNames = IntStream.range(0, features.length)
                .filter(column -> features[column] != null)
                .mapToObj(table::name)
                .collect(Collectors.toSet());
        String sharedType = space.isEmpty() ? typeOfNode.ofFile(fileType, featureNames) : space;
        int rows = 0;
        while (table.next()) {
            String cell = table.id(id), name = ids.idOf(cell);
            if (ids.isNull()) {
                reading.notes.add(table.file(), "skipped the rows whose id is " + Excerpts.quote(cell));
            } else if (rows++ > 0
                    && isTotal(cell)
                    && !reading.notSums.contains(name)
                    && isLastRow(table, entry.file())) {
                skipped.add(name);
                reading.notes.add(
                        table.file(),
                        "skipped line " + table.line() + ", as a last row named '" + cell
                                + "' usually holds sums; if it is a node, move it up");
            } else if (!keepsAll && (type == ABSENT || !types.keeps(table.cell(type)))) {
                nodes.filterOut(name);
            } else {
                int node = nodes.addRow(name, table, id);
                labels.cells.read(node, table, labelled);
                typeOfNode.add(type == ABSENT ? sharedType : table.cell(type));
                if (typeColumn != null) {
                    typeColumn.text(node, type == ABSENT ? fileType : table.cell(type));
                }
                for (int column = 0; column < features.length; column++) {
                    if (features[column] != null && !table.isEmpty(column)) {
                        features[column].text(node, table.cell(column));
                    }
                }
            }
        }
        return rows;
    }

    private static boolean isTotal(String id) {
        // Testing the first letter avoids making a key for nearly every row.
        return "tTgGsS".indexOf(id.charAt(0)) >= 0 && TOTALS.contains(ColumnNames.key(id));
    }

    private boolean isLastRow(TableReader table, TableFile file) throws IOException {
        if (file.dialect != null || file.isPart) {
            return false;
        }
        try (TableReader again = options.open(file)) {
            while (again.next()) {
                if (again.line() > table.line()) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Returns the ids of the rows that were skipped as sums, but that other rows have named since. */
    List<String> wronglySkipped() {
        return skipped.stream().filter(nodes.ids::contains).toList();
    }
}
