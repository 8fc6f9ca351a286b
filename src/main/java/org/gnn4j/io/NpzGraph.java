package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.Path;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.matrix.DenseMatrix;

/**
 * Reads a graph from an npz file with either common set of keys: gnn-benchmark's ({@code adj_*}, {@code attr_*},
 * {@code labels}) or heterophilous-graphs' ({@code edges}, {@code node_features}, {@code node_labels}).
 */
final class NpzGraph {
    private final NpzArchive archive;

    private NpzGraph(NpzArchive archive) {
        this.archive = archive;
    }

    static Graph read(Path file, Notes notes) throws InputException {
        try (NpzArchive archive = NpzArchive.open(file)) {
            Graph graph = new NpzGraph(archive).build();
            boolean hasSplits = graph.labelledCount() > 0 && NpzMasks.areIn(archive);
            return hasSplits ? graph.withSplits(NpzMasks.read(archive, graph)) : graph;
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(file, failure);
        }
    }

    private Graph build() throws IOException {
        String labelsName = firstOf("labels", "node_labels"), featuresName = firstOf("attr_matrix", "node_features");
        NumpyArray labels = labelsName == null ? null : archive.read(labelsName);
        DenseMatrix dense = featuresName == null ? null : archive.readMatrix(featuresName);
        IndexedGraphBuilder builder;
        int[] classOfNode = labels == null ? null : ClassLabels.read(labels);
        if (archive.has("adj_indptr")) {
            builder = fromAdjacency(sparse("adj"));
        } else if (!archive.has("edges")) {
            throw archive.lacks("a graph, as 'edges' or as 'adj_data', 'adj_indices', 'adj_indptr' and 'adj_shape'");
        } else if (dense != null || labels != null) {
            builder = fromEdges(dense == null ? labels.rows() : dense.rows(), archive.read("edges"));
        } else {
            throw archive.lacks("'node_features' or 'node_labels' beside 'edges'");
        }
        if (dense != null) {
            builder.features(dense);
        } else if (archive.has("attr_data") || archive.has("attr_indptr")) {
            builder.features(sparse("attr").intoMatrix());
        }
        if (classOfNode != null) {
            builder.labels(
                    classOfNode,
                    archive.hasPlain("class_names")
                            ? archive.read("class_names").strings()
                            : ClassLabels.nameByNumber(classOfNode));
        }
        if (archive.hasPlain("node_names")) {
            builder.ids(archive.read("node_names").strings());
        }
        return builder.build();
    }

    private static IndexedGraphBuilder fromAdjacency(SparseRows adjacency) throws IOException {
        if (adjacency.rows != adjacency.columns) {
            throw new IOException("'adj_shape' is " + adjacency.rows + " by " + adjacency.columns
                    + "; expected a square matrix, with a row and a column for each node");
        }
        return EdgeWeights.setEdges(
                Graph.builder(adjacency.rows), adjacency.rowIndices(), adjacency.indices, adjacency.values);
    }

    private static IndexedGraphBuilder fromEdges(int nodeCount, NumpyArray edges) throws IOException {
        if (edges.rows() == 0) {
            return Graph.builder(nodeCount);
        }
        NumpyArray pairs = edges.columns() == 2 ? edges : edges.transposed();
        if (pairs.columns() != 2) {
            throw edges.wrongShape("two columns or two rows of node numbers");
        }
        return Graph.builder(nodeCount).edges(pairs.intColumn(0), pairs.intColumn(1));
    }

    private SparseRows sparse(String prefix) throws IOException {
        return SparseRows.of(
                archive.read(prefix + "_shape").ints(),
                archive.read(prefix + "_indptr"),
                archive.read(prefix + "_indices"),
                archive.read(prefix + "_data"));
    }

    /** Returns null if neither is there. */
    private String firstOf(String name, String otherName) {
        return archive.has(name) ? name : archive.has(otherName) ? otherName : null;
    }
}
