package org.gnn4j.io.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.gnn4j.io.table.TableSet.Entry;
import org.gnn4j.io.table.TableSet.Role;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.Destination;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.FileNames;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.OwnOutput;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TableReader;

/** Tells the tables in a folder apart, by their headers and names. */
public final class TableFolder {
    private static final String HOW_TO_NAME = "--nodes, --edges, --labels or --features";

    private final TableOptions options;
    private final Notes notes;
    private final TableSet found = new TableSet();

    /** The roles in which some table has a plain header, which does not show that it belongs with others. */
    private final Set<Role> plain = EnumSet.noneOf(Role.class);

    private final List<TableFile> others = new ArrayList<>();

    private TableFolder(TableOptions options, Notes notes) {
        this.options = options;
        this.notes = notes;
    }

    /** Tells whether this is a table, or a folder with one, by the files' names. */
    public static boolean isAt(Path place) throws IOException {
        return filesAt(place).stream().anyMatch(file -> FileNames.isTable(file) || Destination.isPipe(file));
    }

    /** Returns the given tables and, for each role that they lack, those of a folder or one edge list. */
    public static TableSet complete(TableSet given, Path place, TableOptions options, Notes notes) throws IOException {
        TableFolder folder = new TableFolder(options, notes);
        List<TableFile> tables = new ArrayList<>();
        for (Path file : filesAt(place)) {
            if (!given.names(file)) {
                tables.add(TableFile.at(file));
            }
        }
        for (TableFile table : tables) {
            if (tables.stream().noneMatch(other -> table.path.equals(other.header))) {
                folder.classify(table, !Files.isDirectory(place));
            }
        }
        return folder.beside(given, place);
    }

    /** A file itself; or the files of a folder, and those of its subfolders that are the parts of a table. */
    private static List<Path> filesAt(Path place) throws IOException {
        if (!Files.isDirectory(place)) {
            return List.of(place);
        }
        List<Path> files = new ArrayList<>();
        for (Path file : FileNames.visibleIn(place)) {
            if (Files.isRegularFile(file)) {
                files.add(file);
            } else if (Files.isDirectory(file) && Files.isReadable(file)) {
                FileNames.visibleIn(file).stream()
                        .filter(TableFile::isSparkPart)
                        .forEach(files::add);
            }
        }
        return files;
    }

    private void classify(TableFile file, boolean isEdgeList) throws IOException {
        String name = file.name.toLowerCase(Locale.ROOT);
        if (!isEdgeList && (!FileNames.isTable(file.path) || OwnOutput.isNoTable(file.path))) {
            if (FileNames.isJson(file.path) && name.contains("feat")) {
                found.add(new Entry(Role.FEATURES, file));
            } else {
                notes.unread(file.path, "it is not a table, so save it as CSV if it belongs to the graph");
            }
            return;
        }
        try (TableReader table = options.open(file)) {
            List<String> header = table.header();
            boolean typed = header.stream().anyMatch(ColumnNames::isTyped);
            boolean hasLabel = has(table, TableOption.LABEL, ColumnNames.LABEL),
                    hasId = has(table, TableOption.ID, ColumnNames.ID);
            boolean hasEnds = has(table, TableOption.SOURCE, ColumnNames.SOURCE)
                    && has(table, TableOption.TARGET, ColumnNames.TARGET);
            if (table.holdsNodesAndEdges()) {
                add(Role.NODES, file, typed);
                add(Role.EDGES, file, typed);
            } else if (isEdgeList || hasEnds) {
                add(Role.EDGES, file, typed);
            } else if (OwnOutput.isTable(file.path, header)) {
                notes.unread(
                        file.path,
                        "it has the columns of gnn4j's own output; if it is data, name it with " + HOW_TO_NAME);
            } else if (header.isEmpty() && file.isPart) {
                notes.read(file.path);
            } else if ((name.contains("edge") || FileNames.extension(file.path).startsWith("edge")) && !hasId) {
                add(Role.EDGES, file, typed);
            } else if (header.size() <= 3 && ColumnNames.find(header, ColumnNames.FEATURE) == 1) {
                add(Role.FEATURES, file, false);
            } else if (header.size() == 2 && !typed && (hasLabel || name.contains("label"))) {
                add(Role.LABELS, file, false);
            } else if (hasId || hasLabel || name.contains("node")) {
                add(Role.NODES, file, typed);
            } else {
                others.add(file);
            }
        }
    }

    private boolean has(TableReader table, TableOption option, List<String> usual) {
        return (options.has(option) && ColumnNames.find(table.header(), options.text(option)) != ColumnNames.ABSENT)
                || ColumnNames.find(table.header(), usual) != ColumnNames.ABSENT;
    }

    private void add(Role role, TableFile file, boolean typed) {
        found.add(new Entry(role, file));
        if (!typed) {
            plain.add(role);
        }
    }

    private TableSet beside(TableSet given, Path place) throws IOException {
        for (Entry part : List.copyOf(found.all())) {
            // A folder's own tables go before those of its subfolders.
            if (!place.equals(part.path().getParent())
                    && found.of(part.role()).stream()
                            .anyMatch(own -> place.equals(own.path().getParent()))) {
                found.all().remove(part);
                notes.unread(part.path().getParent(), "to use it, name it with --" + part.role());
            }
        }
        boolean lacksNodes =
                found.of(Role.NODES).isEmpty() && given.of(Role.NODES).isEmpty();
        for (TableFile file : others) {
            if (lacksNodes && isWideFeatures(file)) {
                add(Role.NODES, file, false);
            } else {
                notes.unread(file.path, "to use it, name it with " + HOW_TO_NAME);
            }
        }
        TableSet all = new TableSet();
        for (Role role : Role.values()) {
            boolean isGiven = !given.of(role).isEmpty();
            all.all().addAll((isGiven ? given : found).of(role));
            for (Entry replaced : isGiven ? found.of(role) : List.<Entry>of()) {
                notes.unread(replaced.path(), "--" + role + " names another; add it there to use both");
            }
            if (!isGiven && found.tableCount(role) > 1 && (plain.contains(role) || role == Role.FEATURES)) {
                throw several(place, role);
            }
        }
        if (all.of(Role.EDGES).isEmpty()) {
            throw new FileException(
                    place,
                    "holds no table of edges, with columns such as source and target; name the tables with --nodes and --edges");
        }
        return all;
    }

    /** Up to three columns could as well be node, feature and value. */
    private boolean isWideFeatures(TableFile file) throws IOException {
        try (TableReader table = options.open(file)) {
            return file.name.toLowerCase(Locale.ROOT).contains("feat") && table.width() > 3;
        }
    }

    private FileException several(Path folder, Role role) {
        List<String> names = found.of(role).stream()
                .map(entry -> folder.relativize(entry.path()).toString())
                .toList();
        return new FileException(
                folder,
                "holds " + names.size() + " tables that could be the " + role + " (" + Excerpts.someOf(names)
                        + "); name the files with " + HOW_TO_NAME);
    }
}
