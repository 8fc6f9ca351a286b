package org.gnn4j.io.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.text.CsvWriter;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.NumberCells;
import org.gnn4j.io.text.OutputFile;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Matrix;

/** Writes a graph as {@code nodes.csv}, {@code edges.csv} and, for a feature matrix, {@code features.csv}. */
public final class TableWriter {
    private static final List<String> OWN_COLUMNS = List.of("id", "label", "split");

    private TableWriter() {}

    public static void write(Graph graph, Path folder) throws IOException {
        for (Column column : graph.columns()) {
            if (OWN_COLUMNS.contains(column.name())) {
                throw new IllegalArgumentException(
                        "the graph has a column '" + column.name() + "', a name that nodes.csv needs; rename it");
            }
        }
        Path features = Files.createDirectories(folder).resolve("features.csv");
        OutputFile nodes = OutputFile.at(folder.resolve("nodes.csv"));
        OutputFile edges = OutputFile.at(folder.resolve("edges.csv"));
        if (graph.features().columns() > 0) {
            OutputFile.at(features).write(out -> writeFeatures(graph, new CsvWriter(out)));
        } else if (Files.exists(features)) {
            throw new FileException(features, "would be read as part of this graph; remove it, or use another folder");
        }
        nodes.write(out -> writeNodes(graph, new CsvWriter(out)));
        edges.write(out -> writeEdges(graph, new CsvWriter(out)));
    }

    private static void writeNodes(Graph graph, CsvWriter csv) throws IOException {
        OWN_COLUMNS.forEach(csv::text);
        graph.columns().forEach(column -> csv.text(column.name()));
        csv.endRow();
        String[] parts = partsInFirstSplit(graph);
        for (int node = 0; node < graph.nodeCount(); node++) {
            int label = graph.label(node);
            csv.text(graph.id(node))
                    .text(label == Graph.UNLABELLED ? "" : graph.classNames().get(label))
                    .text(parts[node]);
            for (Column column : graph.columns()) {
                String cell = column.cell(node);
                if (column.kind() == Column.Kind.NUMBER && NumberCells.isNumber(cell)) {
                    csv.verbatim(cell);
                } else {
                    csv.text(cell);
                }
            }
            csv.endRow();
        }
    }

    private static String[] partsInFirstSplit(Graph graph) {
        String[] parts = new String[graph.nodeCount()];
        Arrays.fill(parts, "");
        if (!graph.splits().isEmpty()) {
            Split split = graph.splits().get(0);
            Arrays.stream(split.train()).forEach(node -> parts[node] = "train");
            Arrays.stream(split.validation()).forEach(node -> parts[node] = "validation");
            Arrays.stream(split.test()).forEach(node -> parts[node] = "test");
        }
        return parts;
    }

    private static void writeEdges(Graph graph, CsvWriter csv) throws IOException {
        CsrMatrix adjacency = graph.adjacency();
        boolean weighted = graph.weightScale() != 1
                || IntStream.range(0, adjacency.nonZeros()).anyMatch(i -> adjacency.valueAt(i) != 1);
        (weighted ? List.of("source", "target", "weight") : List.of("source", "target")).forEach(csv::text);
        csv.endRow();
        for (int node = 0; node < graph.nodeCount(); node++) {
            for (int i = adjacency.rowStart(node); i < adjacency.rowEnd(node); i++) {
                if (node < adjacency.columnAt(i)) {
                    csv.text(graph.id(node)).text(graph.id(adjacency.columnAt(i)));
                    if (weighted) {
                        csv.number((float) (graph.weightScale() * adjacency.valueAt(i)));
                    }
                    csv.endRow();
                }
            }
        }
    }

    private static void writeFeatures(Graph graph, CsvWriter csv) throws IOException {
        csv.text("node").text("feature").text("value").endRow();
        Matrix features = graph.features();
        int last = features.columns() - 1;
        if (features.get(0, last) == 0) {
            writeFeature(csv, graph.id(0), last, 0); // The highest feature listed gives the width.
        }
        for (int node = 0; node < graph.nodeCount(); node++) {
            if (features instanceof CsrMatrix sparse) {
                for (int i = sparse.rowStart(node); i < sparse.rowEnd(node); i++) {
                    writeFeature(csv, graph.id(node), sparse.columnAt(i), sparse.valueAt(i));
                }
            } else {
                for (int feature = 0; feature <= last; feature++) {
                    writeFeature(csv, graph.id(node), feature, features.get(node, feature));
                }
            }
        }
    }

    private static void writeFeature(CsvWriter csv, String id, int feature, float value) throws IOException {
        csv.text(id).verbatim(Integer.toString(feature)).number(value).endRow();
    }
}
