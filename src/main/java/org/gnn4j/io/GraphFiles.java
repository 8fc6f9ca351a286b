package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;

/** Reads graphs and splits from files. Nothing in a file is ever run as code. */
public final class GraphFiles {
    private static final String FORMATS = "expected an .npz file or Planetoid files (ind.NAME.graph and its siblings)";
    private static final int NAMES_IN_MESSAGE = 5;

    private GraphFiles() {}

    /**
     * Reads a graph, with its own splits if it has any.
     *
     * @param path an npz file; a Planetoid prefix such as {@code data/ind.cora}, or one of its files; or a folder that
     *     holds one such data set
     */
    public static Graph read(Path path) throws InputException {
        try {
            if (holdsTables(path)) {
                return Tables.at(path).read().graph();
            }
            Path source = Files.isDirectory(path) ? onlyDataSetIn(path) : path;
            if (isNpz(source)) {
                return NpzGraph.read(source);
            }
            PlanetoidFiles planetoid = new PlanetoidFiles(source);
            if (planetoid.anyExists()) {
                return Planetoid.read(planetoid);
            }
            if (!Files.exists(source)) {
                throw new NoSuchFileException(source.toString());
            }
            throw new InputException(source, "not a known graph format; " + FORMATS);
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(path, failure);
        }
    }

    /** Tells whether {@link #read} takes this for an edge list or a folder of tables, which {@link Tables} reads. */
    public static boolean holdsTables(Path path) throws IOException {
        return TableFiles.anyAt(path)
                && (!Files.isDirectory(path) || dataSetsIn(path).isEmpty());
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
                Path prefix = PlanetoidFiles.prefixOf(file);
                // macOS leaves a "._NAME" beside each file that it archives.
                boolean hidden = file.getFileName().toString().startsWith(".");
                if (!hidden && (isNpz(file) || !prefix.equals(file))) {
                    found.add(prefix);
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

    private static boolean isNpz(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".npz");
    }
}
