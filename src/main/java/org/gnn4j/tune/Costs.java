package org.gnn4j.tune;

import java.util.Arrays;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.train.DivergedException;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.network.Inference;

/** What training costs in {@linkplain org.gnn4j.train.Epoch#work work}, before its epochs can tell. */
final class Costs {
    // Setting up scales the features, walks the edges and lays out two tapes, mostly on one thread.
    private static final long SET_UP = 30_000_000;
    private static final long SET_UP_PER_NODE = 15_000;
    private static final long SET_UP_PER_EDGE = 700;
    private static final long SET_UP_PER_SPARSE_FEATURE = 300;
    private static final long SET_UP_PER_DENSE_FEATURE = 60;
    private static final long SET_UP_PER_CELL = 10_000;

    /** Batches copy neither the edges nor a ready matrix. */
    private static final long SET_UP_IN_BATCHES = 50;

    private static final Graph MINIATURE = ring(256, 32);

    private Costs() {}

    /** All of a fit but its epochs. */
    static long setUp(Graph graph) {
        Matrix features = graph.features();
        long nodes = graph.nodeCount();
        if (Inference.isLarge(graph)) {
            return SET_UP_IN_BATCHES * Inference.size(graph)
                    + SET_UP_PER_CELL * nodes * graph.columns().size();
        }
        return SET_UP
                + SET_UP_PER_NODE * nodes
                + SET_UP_PER_EDGE * graph.edgeCount()
                + SET_UP_PER_CELL * nodes * graph.columns().size()
                + (features instanceof CsrMatrix sparse
                        ? SET_UP_PER_SPARSE_FEATURE * sparse.nonZeros()
                        : SET_UP_PER_DENSE_FEATURE * nodes * features.columns());
    }

    /** An epoch's work on a small ring: it tells cheap models from costly ones before any meets a large graph. */
    static long inMiniature(Architecture architecture) {
        Trainer trainer = Trainer.of(architecture.with("epochs", 1)).threads(1);
        try {
            return trainer.fit(MINIATURE, Split.stratified(MINIATURE, 0.5, 0.5, 0))
                    .epochs()
                    .get(0)
                    .work();
        } catch (DivergedException | IllegalArgumentException | OutOfMemoryError failure) {
            // It may still suit the real graph, so it is tried last.
            return Long.MAX_VALUE;
        }
    }

    private static Graph ring(int nodes, int features) {
        int[] sources = new int[nodes], targets = new int[nodes], labels = new int[nodes];
        Arrays.setAll(sources, node -> node);
        Arrays.setAll(targets, node -> (node + 1) % nodes);
        Arrays.setAll(labels, node -> node % 2);
        return Graph.builder(nodes)
                .edges(sources, targets)
                .features(DenseMatrix.zeros(nodes, features))
                .labels(labels, List.of("even", "odd"))
                .build();
    }
}
