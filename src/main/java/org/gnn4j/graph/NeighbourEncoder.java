package org.gnn4j.graph;

import java.util.List;

/**
 * Describes a node without features by what a new node has too: its own and its neighbours' ids, and its degree.
 *
 * @param seen the ids in training; null in a model of version 1
 */
record NeighbourEncoder(int buckets, NumberScale logDegree, Seen seen) {
    private static final int MOST_BUCKETS = 16_384;

    /** The ids say far more than the degree, which must not drown them. */
    private static final double DEGREE_SHARE = 0.25;

    static NeighbourEncoder fit(GraphView graph) {
        double[] degrees = new double[graph.nodeCount()];
        for (int node = 0; node < degrees.length; node++) {
            degrees[node] = StrictMath.log1p(graph.degree(node));
        }
        int buckets = (int) Math.min(MOST_BUCKETS, Long.highestOneBit(4L * graph.nodeCount()));
        return new NeighbourEncoder(
                buckets, NumberScale.fit(degrees), Seen.of(graph.nodeCount(), node -> List.of(graph.id(node))));
    }

    int width() {
        return buckets + 1;
    }

    void write(GraphView graph, int node, RowWriter out) {
        EdgeRow edges = graph.edgesOf(node);
        int count = edges.count();
        int[] hashed = new int[count + 1];
        for (int i = 0; i < count; i++) {
            hashed[i] = RowWriter.bucket(graph.id(edges.neighbour(i)), buckets);
        }
        hashed[count] = RowWriter.bucket(graph.id(node), buckets);
        out.putSet(hashed, hashed.length, Layout.ROW_LENGTH);
        out.put(buckets, DEGREE_SHARE * logDegree.apply(StrictMath.log1p(graph.degree(node))));
    }
}
