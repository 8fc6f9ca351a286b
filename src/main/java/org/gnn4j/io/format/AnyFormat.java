package org.gnn4j.io.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.table.ClassCheck;
import org.gnn4j.io.table.GraphFromTables;
import org.gnn4j.io.table.OptionException;
import org.gnn4j.io.table.TableFolder;
import org.gnn4j.io.table.TableOption;
import org.gnn4j.io.table.TableOptions;
import org.gnn4j.io.table.TableSet;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.FileNames;
import org.gnn4j.io.text.Notes;

/** Finds out what is at a path, and hands it to the reader of that format. */
public final class AnyFormat {
    static final String FORMATS =
            "expected tables (.csv, .tsv, .txt), .npz, .graphml, .mtx, LINQS (.content and .cites), "
                    + "Planetoid (ind.NAME.graph and its siblings) or OGB (raw/edge.csv.gz)";

    private AnyFormat() {}

    /** Reads what is at a place, which may be null, beside the tables that were named. */
    public static Graph read(Path place, TableSet named, TableOptions options, Notes notes) throws IOException {
        options.requireAsTrained();
        TableSet given = named.withFoldersOpened();
        if (place == null) {
            return GraphFromTables.read(given, options, notes);
        }
        if (holdsTables(place)) {
            return GraphFromTables.read(TableFolder.complete(given, place, options, notes), options, notes);
        }
        boolean isOgb = OgbFolder.isAt(place);
        Path source = Files.isDirectory(place) && !isOgb ? onlyDataSetIn(place) : place;
        try {
            if (GraphFormat.of(source) == GraphFormat.GRAPHML) {
                options.allowOnly(
                        EnumSet.complementOf(EnumSet.range(TableOption.ENCODING, TableOption.QUOTES)), source);
                TableSet tables = GraphMl.complete(given, notes.read(source), options, notes);
                noteUnread(place, given, notes);
                return GraphFromTables.read(tables, options, notes);
            }
            options.allowOnly(EnumSet.of(TableOption.UNLABELLED, TableOption.TYPE), source);
            if (!given.all().isEmpty()) {
                throw new OptionException(
                        "--" + given.all().get(0).role() + " is for tables, but " + source + " is in another format");
            }
            if (!Set.of("label")
                    .containsAll(
                            TableOptions.kinds(options.given(TableOption.TYPE)).keySet())) {
                throw new OptionException("--type takes only label=category here, as " + source + " has no columns");
            }
            Graph graph = isOgb
                    ? OgbFolder.read(source, notes, options.progress)
                    : GraphFormat.of(source).read(source, notes, options.progress);
            noteUnread(place, given, notes);
            return options.withOrigin(new ClassCheck(graph, source, "label", options, notes).apply(false), null, notes);
        } catch (OptionException misuse) {
            throw misuse;
        } catch (IOException | IllegalArgumentException failure) {
            throw FileException.in(source, failure);
        }
    }

    private static boolean holdsTables(Path path) throws IOException {
        return TableFolder.isAt(path)
                && (!Files.isDirectory(path) || (dataSetsIn(path).isEmpty() && !OgbFolder.isAt(path)));
    }

    private static void noteUnread(Path place, TableSet given, Notes notes) throws IOException {
        for (Path folder : List.of(place, place.resolve("raw"))) {
            for (Path file : Files.isDirectory(folder) ? FileNames.visibleIn(folder) : List.<Path>of()) {
                if (Files.isRegularFile(file) && !notes.hasRead(file) && !given.names(file)) {
                    notes.unread(file, "the graph is in another format, which has no place for it");
                }
            }
        }
    }

    private static SortedSet<Path> dataSetsIn(Path folder) throws IOException {
        SortedSet<Path> found = new TreeSet<>();
        for (Path file : FileNames.visibleIn(folder)) {
            GraphFormat format = GraphFormat.of(file);
            // Most XML files are no graphs.
            if (format != GraphFormat.NONE && !file.toString().endsWith(".xml")) {
                found.add(format.dataSetOf(file));
            }
        }
        return found;
    }

    private static Path onlyDataSetIn(Path folder) throws IOException {
        SortedSet<Path> found = dataSetsIn(folder);
        if (found.isEmpty()) {
            throw new FileException(folder, "holds no graph; " + FORMATS);
        }
        if (found.size() > 1) {
            List<String> names =
                    found.stream().map(path -> path.getFileName().toString()).toList();
            throw new FileException(
                    folder,
                    "holds " + found.size() + " data sets (" + Excerpts.someOf(names) + "); name one, such as "
                            + found.first());
        }
        return found.first();
    }
}
