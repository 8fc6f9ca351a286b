package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;

/** Reads and writes graphs, and reads splits. Nothing in a file is ever run as code. */
public final class GraphFiles {
    static final String FORMATS =
            "expected tables (.csv, .tsv, .txt), .npz, .graphml, .mtx, LINQS (.content and .cites), "
                    + "Planetoid (ind.NAME.graph and its siblings) or OGB (raw/edge.csv.gz)";
    private static final int NAMES_IN_MESSAGE = 5;

    private GraphFiles() {}

    /**
     * Reads a graph, with its own splits if it has any. {@link Tables} reads tables with options.
     *
     * @param path an npz, GraphML or Matrix Market file; either LINQS file; a Planetoid prefix such as {@code
     *     data/ind.cora}, or one of its files; an edge list; or a folder that holds one data set, of these or of OGB
     *     or of tables
     */
    public static Graph read(Path path) throws InputException {
        return Tables.at(path).read().graph();
    }

    static GraphReading read(Path path, TableOptions options) throws InputException {
        Notes notes = new Notes();
        Path source = path;
        try {

            if (Files.isDirectory(path)) {
                if (OgbFolder.isAt(path)) {
                    return notes.of(OgbFolder.read(path, notes), Map.of());
                }
                source = onlyDataSetIn(path);
            }
            return notes.of(GraphFormat.of(source).read(source, options, notes), Map.of());
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(source, failure);
        }
    }

    /** Tells whether {@link #read} takes this for an edge list or a folder of tables, which {@link Tables} reads. */
    public static boolean holdsTables(Path path) throws IOException {
        return TableFiles.anyAt(path)
                && (!Files.isDirectory(path) || (dataSetsIn(path).isEmpty() && !OgbFolder.isAt(path)));
    }

    /** Tells whether this is a GraphML file or its folder, whose keys {@link Tables#at} can name as it does columns. */
    public static boolean holdsGraphMl(Path path) throws IOException {
        SortedSet<Path> found = Files.isDirectory(path) ? dataSetsIn(path) : new TreeSet<>(List.of(path));
        return found.size() == 1 && GraphFormat.of(found.first()) == GraphFormat.GRAPHML;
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
        OutputFile.at(file).write(out -> NpzWriter.write(graph, out));
    }

    /**
     * Writes a graph into a folder as {@code nodes.csv}, with its first split; {@code edges.csv}; and {@code
     * features.csv} if it has a feature matrix. The folder is made if need be. Each file appears complete or not at all.
     *
     * @throws IllegalArgumentException if a column is named {@code id}, {@code label} or {@code split}
     */
    public static void writeTables(Graph graph, Path folder) throws IOException {
        TableWriter.write(graph, folder);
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
                    "holds " + found.size() + " data sets (" + someOf(names) + "); name one, such as " + found.first());
        }
        return found.first();
    }

    /** Lists the first few names, for a message. */
    static String someOf(List<String> names) {
        return names.size() <= NAMES_IN_MESSAGE
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, NAMES_IN_MESSAGE)) + ", ...";
    }
}
