package org.gnn4j.graph.encode;

import java.util.Arrays;
import java.util.List;

/**
 * Describes a node without features by what a new node has too: its own and its neighbours' ids, and its degree.
 *
 * @param seen the ids in training; null in a model of version 1
 */
public record NeighbourEncoder(int buckets, NumberScale logDegree, SeenTexts seen) {
    private static final int MOST_BUCKETS = 16_384;

    /** The ids say far more than the degree, which must not drown them. */
    private static final double DEGREE_SHARE = 0.25;

    public static NeighbourEncoder fit(Nodes graph, int nodeCount) {
        double[] degrees = new double[nodeCount];
        Arrays.setAll(degrees, node -> StrictMath.log1p(graph.degree(node)));
        int buckets = (int) Math.min(MOST_BUCKETS, Long.highestOneBit(4L * nodeCount));
        return new NeighbourEncoder(
                buckets, NumberScale.fit(degrees), SeenTexts.of(nodeCount, node -> List.of(graph.id(node))));
    }

    public int width() {
        return buckets + 1;
    }

    void write(Nodes graph, int node, RowWriter out) {
        out.putHashed(graph.idsAround(node), buckets, Layout.ROW_LENGTH);
        out.put(buckets, DEGREE_SHARE * logDegree.apply(StrictMath.log1p(graph.degree(node))));
    }
}
