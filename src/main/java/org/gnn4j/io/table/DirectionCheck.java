package org.gnn4j.io.table;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;

/** Tells whether the direction of the edges, which is not read by default, seems to say something about the classes. */
final class DirectionCheck {
    /** The share of the variance in how much of a node's edges point outwards that the classes must explain, beyond chance. */
    private static final double TELLING = 0.25;

    private static final int FEWEST_NODES = 30;

    private DirectionCheck() {}

    static boolean matters(Graph graph, int[] sources, int[] targets) {
        int classes = graph.classNames().size();
        if (classes < 2) {
            return false;
        }
        int[] out = new int[graph.nodeCount()], all = new int[graph.nodeCount()];
        long rising = 0, falling = 0;
        for (int edge = 0; edge < sources.length; edge++) {
            out[sources[edge]]++;
            all[sources[edge]]++;
            all[targets[edge]]++;
            rising += sources[edge] < targets[edge] ? 1 : 0;
            falling += sources[edge] > targets[edge] ? 1 : 0;
        }
        double[] sums = new double[classes], counts = new double[classes];
        double squares = 0;
        for (int node = 0; node < all.length; node++) {
            if (graph.label(node) != Graph.UNLABELLED && all[node] > 0) {
                double share = (double) out[node] / all[node];
                sums[graph.label(node)] += share;
                counts[graph.label(node)]++;
                squares += share * share;
            }
        }
        double count = Arrays.stream(counts).sum(),
                level = Math.pow(Arrays.stream(sums).sum(), 2) / count;
        double explained = IntStream.range(0, classes)
                        .mapToDouble(label -> sums[label] * sums[label] / Math.max(1, counts[label]))
                        .sum()
                - level;
        // A list that always puts the earlier node first shows only the order of the nodes.
        return Math.min(rising, falling) > 0
                && count >= FEWEST_NODES
                && explained > (TELLING + classes / count) * (squares - level) + 1e-6 * count;
    }
}
