package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.format.NpzSplits;
import org.gnn4j.io.format.NpzWriter;
import org.gnn4j.io.numpy.NpzArchive;
import org.gnn4j.io.table.TableWriter;
import org.gnn4j.io.text.OutputFile;
import org.gnn4j.io.text.Progress;

/** Reads and writes graphs, and reads splits. Nothing in a file is ever run as code. */
public final class GraphFiles {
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
        try (NpzArchive archive = NpzArchive.open(path, Progress.unwatched())) {
            return NpzSplits.read(archive, graph);
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(path, failure);
        }
    }
}
