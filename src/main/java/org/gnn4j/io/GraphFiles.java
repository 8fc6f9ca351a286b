package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.OptionException;
import org.gnn4j.io.text.OutputFile;

/** Reads and writes graphs, and reads splits. Nothing in a file is ever run as code. */
public final class GraphFiles {
    static final String FORMATS =
            "expected tables (.csv, .tsv, .txt), .npz, .graphml, .mtx, LINQS (.content and .cites), "
                    + "Planetoid (ind.NAME.graph and its siblings) or OGB (raw/edge.csv.gz)";

    private GraphFiles() {}

    /**
     * Reads a graph, with its own splits if it has any. Its {@link Graph#origin} has notes on what was assumed or not
     * used. {@link Tables} reads with options.
     *
     * @param path an npz, GraphML or Matrix Market file; either LINQS file; a Planetoid prefix such as {@code
     *     data/ind.cora}, or one of its files; an edge list; or a folder that holds one data set, of these or of OGB
     *     or of tables
     */
    public static Graph read(Path path) throws InputException {
        return Tables.at(path).read().graph();
    }

    /** Reads what is at a place, which may be null, beside the tables that were named. */
    static GraphReading read(Path place, TableFiles named, TableOptions options) throws IOException {
        options.requireAsTrained();
        Notes notes = new Notes();
        TableFiles given = named.withFoldersOpened();
        if (place == null) {
            return TableGraph.read(given, options, notes);
        }
        if (holdsTables(place)) {
            return TableGraph.read(TableFolder.complete(given, place, options, notes), options, notes);
        }
        boolean isOgb = OgbFolder.isAt(place);
        Path source = Files.isDirectory(place) && !isOgb ? onlyDataSetIn(place) : place;
        try {
            if (GraphFormat.of(source) == GraphFormat.GRAPHML) {
                options.allowOnly(
                        EnumSet.complementOf(EnumSet.range(TableOption.ENCODING, TableOption.QUOTES)), source);
                TableFiles tables = GraphMl.complete(given, notes.read(source), options, notes);
                noteUnread(place, given, notes);
                return TableGraph.read(tables, options, notes);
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
                    ? OgbFolder.read(source, notes)
                    : GraphFormat.of(source).read(source, notes);
            noteUnread(place, given, notes);
            return notes.of(new ClassCheck(graph, source, "label", options, notes).apply(false), options, null);
        } catch (OptionException misuse) {
            throw misuse;
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(source, failure);
        }
    }

    private static boolean holdsTables(Path path) throws IOException {
        return TableFolder.isAt(path)
                && (!Files.isDirectory(path) || (dataSetsIn(path).isEmpty() && !OgbFolder.isAt(path)));
    }

    private static void noteUnread(Path place, TableFiles given, Notes notes) throws IOException {
        for (Path folder : List.of(place, place.resolve("raw"))) {
            for (Path file : Files.isDirectory(folder) ? FileNames.visibleIn(folder) : List.<Path>of()) {
                if (Files.isRegularFile(file) && !notes.hasRead(file) && !given.names(file)) {
                    notes.unread(file, "the graph is in another format, which has no place for it");
                }
            }
        }
    }

    /**
     * Writes a graph as an npz file that {@link #read}, NumPy and SciPy open. It appears complete or not at all.
     *
     * @throws IllegalArgumentException if the graph has columns, for which the format has no place
     */
    public static void writeNpz(Graph graph, Path file) throws IOException {
        if (!graph.columns().isEmpty()) {
            throw new IllegalArgumentException("the graph has columns, which an npz file cannot hold; use writeTables, "
                    + "or replace them with their encoding by withFeatures");
        }
        InputException.running(() -> OutputFile.at(file).write(out -> NpzWriter.write(graph, out)));
    }

    /**
     * Writes a graph into a folder as {@code nodes.csv}, with its first split; {@code edges.csv}; and {@code
     * features.csv} if it has a feature matrix. The folder is made if need be. Each file appears complete or not at all.
     *
     * @throws IllegalArgumentException if a column is named {@code id}, {@code label} or {@code split}
     */
    public static void writeTables(Graph graph, Path folder) throws IOException {
        InputException.running(() -> TableWriter.write(graph, folder));
    }

    /** Reads the one split in an npz file of masks; see {@link #readSplits}. */
    public static Split readSplit(Path path, Graph graph) throws InputException {
        List<Split> splits = readSplits(path, graph);
        if (splits.size() != 1) {
            throw new InputException(path, "holds " + splits.size() + " splits; expected one, so save each to a file");
        }
        return splits.get(0);
    }

    /**
     * Reads the splits in an npz file with the arrays {@code train_mask}, {@code val_mask} and {@code test_mask}, in
     * the graph's node order. Unlabelled nodes are left out.
     */
    public static List<Split> readSplits(Path path, Graph graph) throws InputException {
        try (NpzArchive archive = NpzArchive.open(path)) {
            return NpzMasks.read(archive, graph);
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(path, failure);
        }
    }

    private static SortedSet<Path> dataSetsIn(Path folder) throws IOException {
        SortedSet<Path> found = new TreeSet<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                GraphFormat format = GraphFormat.of(file);
                String name = file.getFileName().toString();
                // macOS leaves a "._NAME" beside each file that it archives, and most XML files are no graphs.
                if (format != GraphFormat.NONE && !name.startsWith(".") && !name.endsWith(".xml")) {
                    found.add(format.dataSetOf(file));
                }
            }
        }
        return found;
    }

    private static Path onlyDataSetIn(Path folder) throws IOException {
        SortedSet<Path> found = dataSetsIn(folder);
        if (found.isEmpty()) {
            throw new InputException(folder, "holds no graph; " + FORMATS);
        }
        if (found.size() > 1) {
            List<String> names = new ArrayList<>();
            for (Path dataSet : found) {
                names.add(dataSet.getFileName().toString());
            }
            throw new InputException(
                    folder,
                    "holds " + found.size() + " data sets (" + Excerpts.someOf(names) + "); name one, such as "
                            + found.first());
        }
        return found.first();
    }
}
