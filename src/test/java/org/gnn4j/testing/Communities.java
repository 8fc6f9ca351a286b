package org.gnn4j.testing;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.gnn4j.graph.Graph;

/** Synthetic graphs with three classes, in which both the edges and the features lean towards a node's class. */
public final class Communities {
    private static final List<String> CLASSES = List.of("red", "green", "blue");

    private Communities() {}

    /** A weighted graph whose node {@code i} is of class {@code i % 3}. The features are sparse words, or dense. */
    public static Graph of(int nodes, int edges, int features, boolean sparse) {
        SplittableRandom random = new SplittableRandom(nodes);
        int[] sources = new int[edges], targets = new int[edges], labels = new int[nodes];
        float[] weights = new float[edges];
        Arrays.setAll(labels, node -> node % 3);
        for (int edge = 0; edge < edges; edge++) {
            sources[edge] = random.nextInt(nodes);
            targets[edge] = random.nextDouble() < 0.8
                    ? 3 * random.nextInt(nodes / 3) + sources[edge] % 3
                    : random.nextInt(nodes);
            weights[edge] = (float) random.nextDouble(0.5, 2);
        }
        Matrices.Entries words = (node, word) -> random.nextDouble() < (word % 3 == node % 3 ? 0.35 : 0.1) ? 1 : 0;
        Matrices.Entries measures = (node, column) -> random.nextGaussian() + (column % 3 == node % 3 ? 0.7 : 0);
        return Graph.builder(nodes)
                .edges(sources, targets, weights)
                .features(sparse ? Matrices.sparse(nodes, features, words) : Matrices.dense(nodes, features, measures))
                .labels(labels, CLASSES)
                .build();
    }
}
