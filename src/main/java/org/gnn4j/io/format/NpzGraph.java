package org.gnn4j.io.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.io.numpy.LabelArrays;
import org.gnn4j.io.numpy.NpzArchive;
import org.gnn4j.io.numpy.NumpyArray;
import org.gnn4j.io.text.Heap;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.Progress;
import org.gnn4j.matrix.Matrix;

/** Reads a graph from an npz file with the keys of {@link NpzPart}, and notes the arrays that it did not read. */
final class NpzGraph {
    /** About what building a graph takes for each node. */
    private static final long NODE_BYTES = 32;

    private final NpzArchive archive;

    /** The parts that the file lacks, each with a key that it could have. */
    private final List<String> lacking = new ArrayList<>();

    private NpzGraph(NpzArchive archive) {
        this.archive = archive;
    }

    static Graph read(Path file, Notes notes, Progress progress) throws IOException {
        try (NpzArchive archive = NpzArchive.open(file, progress)) {
            NpzGraph reader = new NpzGraph(archive);
            Graph graph = reader.withSplits(progress.build(reader.builder(file, notes, progress)));
            if (!archive.unread().isEmpty()) {
                // All are listed, since the keys of an npz file are not easy to look at.
                notes.add(
                        file,
                        "these arrays are not used: " + String.join(", ", archive.unread()) + "; " + reader.advice());
            }
            return graph;
        }
    }

    private IndexedGraphBuilder builder(Path file, Notes notes, Progress progress) throws IOException {
        Reading<NpzEdges> ofEdges = new Reading<>(() -> NpzEdges.read(archive));
        Reading<Matrix> ofFeatures = new Reading<>(this::features);
        Reading.sideBySide(progress.workers, ofFeatures, ofEdges);
        NpzEdges edges = ofEdges.result();
        Matrix features = ofFeatures.result();
        NumpyArray labels = NpzPart.LABELS.isIn(archive) ? NpzPart.LABELS.read(archive) : null;
        List<String> ids = names(NpzPart.IDS);
        int nodeCount;
        if (edges.statedNodeCount() >= 0) {
            nodeCount = edges.statedNodeCount();
        } else if (features != null || labels != null) {
            nodeCount = features != null ? features.rows() : labels.rows();
        } else if (ids != null) {
            nodeCount = ids.size();
        } else {
            nodeCount = edges.nodesNamed();
            notes.add(
                    file,
                    "the nodes are taken to be 0 to " + (nodeCount - 1)
                            + ", the highest in an edge; save 'num_nodes' if there are more");
        }
        Heap.require("a graph of " + nodeCount + " nodes", NODE_BYTES * nodeCount);
        IndexedGraphBuilder builder = EdgeWeights.builder(nodeCount, edges.sources(), edges.targets(), edges.weights());
        if (features == null) {
            lacking.add("features as 'x'");
        } else {
            builder.features(features);
        }
        if (labels == null) {
            lacking.add("labels as 'y'");
        } else {
            addLabels(labels, builder);
        }
        if (edges.weights() == null) {
            lacking.add("edge weights as 'edge_weight'");
        }
        if (ids == null) {
            lacking.add("ids as 'node_names'");
        } else {
            builder.ids(ids);
        }
        return builder;
    }

    /** Returns null if there are none. */
    private Matrix features() throws IOException {
        for (String prefix : NpzPart.SPARSE_FEATURES) {
            if (archive.has(prefix + "data") || archive.has(prefix + "indptr")) {
                return archive.readSparse(prefix, archive.read(prefix + "shape").ints(), false)
                        .intoMatrix();
            }
        }
        return NpzPart.FEATURES.isIn(archive) ? archive.readMatrix(NpzPart.FEATURES.keyIn(archive)) : null;
    }

    private void addLabels(NumpyArray labels, IndexedGraphBuilder builder) throws IOException {
        if (labels.isText()) {
            List<String> texts = labels.strings();
            int[] classOfNode = new int[texts.size()];
            builder.labels(classOfNode, LabelArrays.numberTexts(texts, classOfNode));
            return;
        }
        int[] classOfNode = LabelArrays.read(labels);
        List<String> classNames = names(NpzPart.CLASS_NAMES);
        if (classNames == null) {
            lacking.add("the classes' names as 'class_names'");
        }
        builder.labels(classOfNode, classNames == null ? LabelArrays.nameByNumber(classOfNode) : classNames);
    }

    /** Returns null if they are missing or pickled, since a graph can do without names. */
    private List<String> names(NpzPart part) throws IOException {
        return part.isIn(archive) && !archive.isPickled(part.keyIn(archive))
                ? part.read(archive).strings()
                : null;
    }

    private Graph withSplits(Graph graph) throws IOException {
        NpzSplits masks = new NpzSplits(archive, graph);
        if (!masks.lacking().isEmpty()) {
            lacking.add("the sets of a split as " + masks.lacking());
        }
        return graph.labelledCount() > 0 && masks.hasTrainingSet() ? graph.withSplits(masks.splits()) : graph;
    }

    private String advice() {
        return lacking.isEmpty()
                ? "other arrays hold every part of the graph"
                : "to have one read, save it under the right key and not with dtype=object: "
                        + String.join(", ", lacking);
    }
}
