package org.gnn4j.graph.encode;

import java.util.Arrays;
import java.util.List;

/**
 * Describes a node by what a new node has too: its degree, and its own and its neighbours' ids.
 *
 * @param buckets 0 for the degree alone
 * @param types those of the nodes that get ids; empty if all do
 * @param seen the ids in training; null without buckets, and in a model of version 1
 */
public record NeighbourEncoder(int buckets, List<String> types, NumberScale logDegree, SeenTexts seen) {
    public static final int MOST_BUCKETS = 16_384;

    /** The ids say far more than the degree, which must not drown them. */
    private static final double DEGREE_SHARE = 0.25;

    public static NeighbourEncoder ofDegree(Nodes graph, int nodeCount) {
        double[] degrees = new double[nodeCount];
        Arrays.setAll(degrees, node -> StrictMath.log1p(graph.degree(node)));
        return new NeighbourEncoder(0, List.of(), NumberScale.fit(degrees), null);
    }

    public static NeighbourEncoder fit(Nodes graph, int nodeCount, List<String> types) {
        int buckets = (int) Math.min(MOST_BUCKETS, Long.highestOneBit(4L * nodeCount));
        return new NeighbourEncoder(
                buckets,
                types,
                ofDegree(graph, nodeCount).logDegree,
                SeenTexts.of(nodeCount, node -> List.of(graph.id(node))));
    }

    public int width() {
        return buckets + 1;
    }

    public String description() {
        return buckets == 0
                ? "the degree"
                : "hashed neighbour ids and degree, for want of features"
                        + (types.isEmpty() ? "" : " of " + String.join(", ", types));
    }

    void write(Nodes graph, int node, RowWriter out) {
        if (buckets > 0 && (types.isEmpty() || types.contains(graph.type(node)))) {
            out.putHashed(graph.idsAround(node), buckets, Layout.ROW_LENGTH);
        }
        out.put(buckets, (buckets > 0 ? DEGREE_SHARE : 1) * logDegree.apply(StrictMath.log1p(graph.degree(node))));
    }
}
