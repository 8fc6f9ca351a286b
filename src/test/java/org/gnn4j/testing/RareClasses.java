package org.gnn4j.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.gnn4j.graph.Graph;

/** Synthetic graphs in which 99% of the nodes are usual. The features of the rest overlap with theirs. */
public final class RareClasses {
    public static final int NODES = 6000;

    private RareClasses() {}

    /** Class 0 is "usual". Every hundredth node is of one of the named classes, in turn, and joined to its like. */
    public static Graph of(String... rare) {
        SplittableRandom random = new SplittableRandom(1);
        int[] labels = new int[NODES], sources = Matrices.range(0, NODES), targets = new int[NODES];
        Arrays.setAll(labels, node -> node % 100 == 0 ? 1 + node / 100 % rare.length : 0);
        Arrays.setAll(targets, node -> (node + 100 * rare.length) % NODES);
        List<String> classes = new ArrayList<>(List.of("usual"));
        classes.addAll(List.of(rare));
        return Graph.builder(NODES)
                .edges(sources, targets)
                .features(Matrices.dense(NODES, 4, (i, j) -> random.nextGaussian() + (labels[i] == j + 1 ? 1.2 : 0)))
                .labels(labels, classes)
                .build();
    }
}
