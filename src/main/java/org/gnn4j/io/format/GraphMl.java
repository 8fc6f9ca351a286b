package org.gnn4j.io.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.gnn4j.io.format.GraphMlParser.DataKey;
import org.gnn4j.io.format.GraphMlParser.Item;
import org.gnn4j.io.table.TableOption;
import org.gnn4j.io.table.TableOptions;
import org.gnn4j.io.table.TableSet;
import org.gnn4j.io.table.TableSet.Entry;
import org.gnn4j.io.table.TableSet.Role;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.CsvWriter;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.TableFile;

/** Turns a GraphML file into a table of nodes and one of edges, so that all options and checks of tables hold for it. */
final class GraphMl implements GraphMlParser.Listener {
    /** Gephi keeps a node's place, size and colour under these keys. The colour often shows the class. */
    private static final List<String> DRAWING = List.of("x", "y", "size", "r", "g", "b");

    private final Path file;
    private final TableOptions options;
    private final Notes notes;

    /** For each XML id, by which edges name a node, the id that {@code --id} gives it. */
    private final Map<String, String> ids = new HashMap<>();

    /** Null unless {@code --id} names a key. */
    private String idKey;

    private Rows nodes;
    private Rows edges;

    private GraphMl(Path file, TableOptions options, Notes notes) {
        this.file = file;
        this.options = options;
        this.notes = notes;
    }

    /** Returns the file's tables beside the given ones. */
    static TableSet complete(TableSet given, Path file, TableOptions options, Notes notes) throws IOException {
        GraphMl reader = new GraphMl(file, options, notes);
        GraphMlParser.parse(file, reader);
        if (reader.idKey != null) {
            // An edge may stand above its nodes, whose ids are known only now.
            GraphMlParser.parse(file, reader);
        }
        if (reader.edges == null) {
            throw new FileException(file, "has no <graph>; expected one");
        }
        TableSet tables = new TableSet();
        if (reader.nodes.count > 0) {
            tables.add(new Entry(Role.NODES, reader.nodes.toFile()));
        }
        tables.add(new Entry(Role.EDGES, reader.edges.toFile()));
        tables.all().addAll(given.all());
        return tables;
    }

    @Override
    public void keys(List<DataKey> keys) {
        Map<String, String> types = typesFor("node", keys);
        if (types.keySet().containsAll(DRAWING)) {
            List<String> drawing = new ArrayList<>(DRAWING);
            drawing.add("z");
            drawing.removeIf(
                    name -> !types.containsKey(name) || options.kinds().containsKey(name) || options.modelUses(name));
            drawing.forEach(types::remove);
            notes.unused(
                    file, "key", drawing, options.advice("they are a drawing. --type KEY=number makes one a feature"));
        }
        List<String> names = new ArrayList<>(types.keySet());
        int id = options.has(TableOption.ID)
                ? ColumnNames.find(names, options.text(TableOption.ID))
                : ColumnNames.ABSENT;
        idKey = id == ColumnNames.ABSENT ? null : names.get(id);
        nodes = new Rows(List.of(":ID"), types);
        edges = new Rows(List.of(":START_ID", ":END_ID"), typesFor("edge", keys));
    }

    @Override
    public void node(Item node) {
        if (idKey != null) {
            ids.put(node.source(), node.data().getOrDefault(idKey, ""));
        }
        nodes.add(node, node.source());
    }

    @Override
    public void edge(Item edge) {
        edges.add(edge, ids.getOrDefault(edge.source(), edge.source()), ids.getOrDefault(edge.target(), edge.target()));
    }

    private static Map<String, String> typesFor(String element, List<DataKey> keys) {
        Map<String, String> types = new LinkedHashMap<>();
        for (DataKey key : keys) {
            if (key.appliesTo(element)) {
                types.put(key.name(), ColumnNames.kind(":" + key.type()) == null ? "string" : key.type());
            }
        }
        return types;
    }

    /** A table in the making, with a typed header. */
    private final class Rows {
        private final ByteArrayOutputStream text = new ByteArrayOutputStream();
        private final CsvWriter csv = new CsvWriter(OutputStream.nullOutputStream());
        private final IntStream.Builder lines = IntStream.builder().add(1);
        private final Set<String> keys;
        private int count;

        Rows(List<String> idColumns, Map<String, String> types) {
            keys = types.keySet();
            idColumns.forEach(csv::text);
            types.forEach((name, type) -> csv.text(name + ":" + type));
            text.writeBytes(csv.takeRow());
        }

        void add(Item item, String... idCells) {
            List<String> cells = new ArrayList<>(List.of(idCells));
            for (String key : keys) {
                cells.add(item.data().getOrDefault(key, ""));
            }
            lines.add(item.line());
            for (String cell : cells) {
                csv.text(cell);
                for (int at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) {
                    lines.add(item.line());
                }
            }
            text.writeBytes(csv.takeRow());
            count++;
        }

        TableFile toFile() {
            return TableFile.madeFrom(file, text.toByteArray(), lines.build().toArray());
        }
    }
}
