package org.gnn4j.io.table;

import static org.gnn4j.io.text.ColumnNames.ABSENT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.id.IdColumn;
import org.gnn4j.io.table.TableSet.Entry;
import org.gnn4j.io.table.TableSet.Role;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.TableReader;

/** Finds the labels and the split, in the tables of nodes or in tables of their own. */
final class LabelReader {
    private static final List<List<String>> MASKS =
            List.of(ColumnNames.TRAIN_MASK, ColumnNames.VALIDATION_MASK, ColumnNames.TEST_MASK);
    private static final LabelCells.Columns NONE = LabelCells.Columns.onlyLabel(ABSENT);

    final LabelCells cells = new LabelCells();

    /** The table of nodes or labels that was read last; null if there is none. */
    TableReader last;

    private final GraphFromTables reading;
    private final TableOptions options;
    private final List<Entry> tables;

    /** Where the labels came from; null if from nowhere. */
    private Path file;

    private String column;

    LabelReader(GraphFromTables reading) {
        this.reading = reading;
        this.options = reading.options;
        this.tables = reading.files.of(Role.LABELS);
    }

    /** Returns what to read in a table of nodes, and adds to {@code taken} what must not be a feature. */
    LabelCells.Columns columnsOfNodes(TableReader table, int id, Set<Integer> taken) throws IOException {
        LabelCells.Columns found = find(table, ColumnNames.LABEL);
        if (found.label() == id && options.labels != TableOptions.Labels.UNREAD) {
            throw table.error(
                    table.firstLine(), id, "this would be both the id and the label; name the column of ids with --id");
        }
        Set<Integer> roles = new HashSet<>(found.masks());
        Collections.addAll(roles, found.label(), found.split());
        if (!tables.isEmpty() && !options.isGiven(TableOption.LABEL)) {
            List<String> copies = new ArrayList<>();
            for (int copy : new TreeSet<>(List.of(found.label(), copyOfLabels(table)))) {
                if (copy != ABSENT && copy != id && !taken.contains(copy) && !options.modelUses(table.name(copy))) {
                    roles.add(copy);
                    copies.add(table.name(copy));
                }
            }
            reading.notes.unused(
                    table.file(),
                    "column",
                    copies,
                    "the labels come from " + tables.get(0).path());
            found = new LabelCells.Columns(ABSENT, found.split(), found.masks());
        }
        // A column named like a label or a split stays a feature if the model was trained with it as one.
        roles.removeIf(role -> role == ABSENT || options.modelUses(table.name(role)));
        taken.addAll(roles);
        return toRead(table, found);
    }

    /** Returns the column that has the name of the labels in their own table. */
    private int copyOfLabels(TableReader nodes) throws IOException {
        try (TableReader labels = options.open(tables.get(0).file())) {
            int label =
                    labels.layout().hasHeader() ? labelIn(labels, NodeReader.idColumn(labels, options, false)) : ABSENT;
            return label == ABSENT ? ABSENT : ColumnNames.find(nodes.header(), labels.name(label));
        }
    }

    void read() throws IOException {
        for (Entry entry : tables) {
            try (TableReader table = options.open(entry.file())) {
                table.addNotes(reading.notes);
                if (table.width() > 0 || !entry.file().isPart) {
                    read(table, entry);
                }
            }
        }
    }

    private void read(TableReader table, Entry entry) throws IOException {
        int id = NodeReader.idColumn(table, options, false), label = labelIn(table, id);
        if (label == ABSENT && options.labels != TableOptions.Labels.UNREAD) {
            throw table.error("found no column of labels; name it with --label: " + table.describeColumns());
        }
        LabelCells.Columns found = find(table, List.of());
        LabelCells.Columns columns = toRead(table, new LabelCells.Columns(label, found.split(), found.masks()));
        reading.named.kinds(table);
        Set<Integer> used = new HashSet<>(found.masks());
        Collections.addAll(used, id, label, found.split());
        reading.noteUnused(table, used, "features belong in a table for --nodes");

        IdColumn ids = reading.nodes.column(table, id, entry.space(), !reading.nodes.spaces.hasTable(""));
        IntStream.Builder labelled = IntStream.builder();
        while (table.next()) {
            String name = ids.idOf(table.id(id));
            if (!ids.isNull() && !reading.nodes.isFilteredOut(name)) {
                int node = reading.nodes.ids.number(name);
                cells.read(node, table, columns);
                labelled.add(node);
            }
        }
        int[] nodes = labelled.build().toArray();
        reading.refer(table.file(), table.name(id), ids.prefix(), nodes, 0, nodes.length);
    }

    private int labelIn(TableReader table, int id) {
        int label = reading.named.find(table, TableOption.LABEL, ColumnNames.LABEL);
        return (label == ABSENT || label == id) && table.width() == 2 ? 1 - id : label;
    }

    private LabelCells.Columns find(TableReader table, List<String> usualLabels) {
        int label = reading.named.find(table, TableOption.LABEL, usualLabels);
        if (label != ABSENT && !options.isGiven(TableOption.LABEL) && isCaption(table.sample(label))) {
            // Programs that draw graphs call a node's caption its label.
            List<String> others = new ArrayList<>(usualLabels);
            others.remove(ColumnNames.key(table.header().get(label)));
            int other = reading.named.find(table, TableOption.LABEL, others);
            label = other == ABSENT ? label : other;
        }
        int split = reading.named.find(table, TableOption.SPLIT_COLUMN, ColumnNames.SPLIT);
        List<Integer> masks = new ArrayList<>();
        for (List<String> names : MASKS) {
            int mask = ColumnNames.find(table.header(), names);
            masks.add(reading.named.ignored(table.header()).contains(mask) ? ABSENT : mask);
        }
        return new LabelCells.Columns(label, split, masks);
    }

    private static boolean isCaption(List<String> sample) {
        return sample.size() >= 10 && new HashSet<>(sample).size() > 0.9 * sample.size();
    }

    private LabelCells.Columns toRead(TableReader table, LabelCells.Columns found) {
        last = table;
        if (options.labels == TableOptions.Labels.UNREAD) {
            return NONE;
        }
        if (found.label() != ABSENT) {
            file = table.file();
            column = table.name(found.label());
        }
        return found;
    }

    /** Returns the graph with its classes and its split. */
    Graph checked(Graph graph) throws FileException {
        return file == null
                ? graph
                : cells.withSplit(new ClassCheck(graph, file, column, options, reading.notes).apply(true));
    }
}
