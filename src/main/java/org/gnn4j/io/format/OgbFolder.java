package org.gnn4j.io.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.graph.Split;
import org.gnn4j.io.numpy.LabelArrays;
import org.gnn4j.io.text.Dialect;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.Progress;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TableReader;
import org.gnn4j.matrix.DenseMatrix;

/** Reads a node classification set of the Open Graph Benchmark: headerless tables in {@code raw} and {@code split}. */
record OgbFolder(Path raw, Notes notes, Progress progress) {
    /** Tells whether this is such a set's folder, or its {@code raw} folder. */
    static boolean isAt(Path folder) {
        return Files.exists(file(folder.resolve("raw"), "edge"))
                || (folder.endsWith("raw") && Files.exists(file(folder, "edge")));
    }

    static Graph read(Path folder, Notes notes, Progress progress) throws IOException {
        OgbFolder set = new OgbFolder(
                Files.isDirectory(folder.resolve("raw")) ? folder.resolve("raw") : folder, notes, progress);
        Graph graph = set.build();
        return graph.labelledCount() == 0 ? graph : graph.withSplits(set.splits(graph));
    }

    private Graph build() throws IOException {
        DenseMatrix features = has("node-feat") ? features() : null;
        int[] labels = has("node-label") ? labels(features) : null;
        if (features == null && labels == null) {
            throw new FileException(raw, "has no node-feat.csv.gz and no node-label.csv.gz; expected one or both");
        }
        int nodeCount = features == null ? labels.length : features.rows();
        requireStated("num-node-list", nodeCount, "nodes");
        IndexedGraphBuilder builder = Graph.builder(nodeCount);
        int[][] ends = nodeColumns(file(raw, "edge"), 2, nodeCount);
        requireStated("num-edge-list", ends[0].length, "edges");
        if (features != null) {
            builder.features(features);
        }
        if (labels != null) {
            builder.labels(labels, LabelArrays.nameByNumber(labels));
        }
        return progress.build(builder.edges(ends[0], ends[1]));
    }

    private DenseMatrix features() throws IOException {
        try (TableReader table = open(file(raw, "node-feat"))) {
            List<float[]> rows = new ArrayList<>();
            while (table.next()) {
                float[] row = new float[table.width()];
                for (int column = 0; column < row.length; column++) {
                    row[column] = (float) table.number(column);
                }
                rows.add(row);
            }
            if (rows.isEmpty()) {
                throw table.error("is empty; expected a row of numbers for each node");
            }
            return DenseMatrix.of(rows.toArray(new float[0][]));
        }
    }

    /** Goes by line, not by row, because pandas writes a missing label as an empty row. */
    private int[] labels(DenseMatrix features) throws IOException {
        try (TableReader table = open(file(raw, "node-label"))) {
            if (table.width() > 1) {
                throw table.error("found " + table.width() + " labels a node; expected one class, so keep one column");
            }
            IntStream.Builder found = IntStream.builder();
            int lines = 0;
            while (table.next()) {
                for (lines++; lines < table.line(); lines++) {
                    found.add(Graph.UNLABELLED);
                }
                boolean none = table.cell(0).equalsIgnoreCase("nan") || table.number(0) == Graph.UNLABELLED;
                found.add(none ? Graph.UNLABELLED : table.index(0, Integer.MAX_VALUE));
            }
            int nodeCount = features == null ? table.line() : features.rows();
            if (lines > nodeCount || table.line() < nodeCount) {
                throw table.error(
                        "the labels end here, but " + nodeCount + " nodes have features; expected a line each");
            }
            int[] labels = Arrays.copyOf(found.build().toArray(), nodeCount);
            Arrays.fill(labels, lines, nodeCount, Graph.UNLABELLED);
            return labels;
        }
    }

    private void requireStated(String name, int count, String what) throws IOException {
        if (has(name)) {
            try (TableReader table = open(file(raw, name))) {
                boolean agrees = table.next() && table.number(0) == count;
                if (table.next()) {
                    throw table.error("lists a second graph; expected a set of one graph, whose name starts with ogbn");
                }
                if (!agrees) {
                    throw table.error(0, "the other files hold " + count + " " + what + "; download the set again");
                }
            }
        }
    }

    private List<Split> splits(Graph graph) throws IOException {
        Path parent = raw.resolveSibling("split");
        List<Split> splits = new ArrayList<>();
        if (Files.isDirectory(parent)) {
            try (Stream<Path> entries = Files.list(parent)) {
                for (Path folder : entries.filter(Files::isDirectory).sorted().toList()) {
                    splits.add(split(folder, graph));
                }
            }
        }
        return splits;
    }

    private Split split(Path folder, Graph graph) throws IOException {
        List<int[]> sets = new ArrayList<>();
        for (String name : List.of("train", "valid", "test")) {
            sets.add(nodeColumns(file(folder, name), 1, graph.nodeCount())[0]);
        }
        try {
            return Split.of(graph, sets.get(0), sets.get(1), sets.get(2));
        } catch (IllegalArgumentException refusal) {
            throw FileException.in(folder, refusal);
        }
    }

    private int[][] nodeColumns(Path file, int width, int nodeCount) throws IOException {
        List<IntStream.Builder> columns =
                Stream.generate(IntStream::builder).limit(width).toList();
        try (TableReader table = open(file)) {
            while (table.next()) {
                if (table.width() != width) {
                    throw table.error("found " + table.width() + " columns; expected " + width + ", of node numbers");
                }
                for (int column = 0; column < width; column++) {
                    columns.get(column).add(table.index(column, nodeCount - 1));
                }
            }
        }
        return columns.stream().map(column -> column.build().toArray()).toArray(int[][]::new);
    }

    private TableReader open(Path file) throws FileException {
        return TableReader.open(TableFile.at(notes.read(file)), Dialect.HEADERLESS, progress);
    }

    private boolean has(String name) {
        return Files.exists(file(raw, name));
    }

    private static Path file(Path folder, String name) {
        Path plain = folder.resolve(name + ".csv");
        return Files.exists(plain) ? plain : folder.resolve(name + ".csv.gz");
    }
}
