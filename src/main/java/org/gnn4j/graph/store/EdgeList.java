package org.gnn4j.graph.store;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Edges as listed, in parallel arrays. */
public final class EdgeList {
    /** Each edge is stored twice, in one array. */
    static final int MAX_EDGES = (Integer.MAX_VALUE - 8) / 2;

    private int[] sources;
    private int[] targets;
    /** Null until an edge has a weight. */
    private float[] weights;

    private int size;

    public EdgeList() {
        this(new int[0], new int[0], null);
    }

    public EdgeList(int[] sources, int[] targets, float[] weights) {
        if (targets.length != sources.length || (weights != null && weights.length != sources.length)) {
            throw new IllegalArgumentException("found " + sources.length + " sources, " + targets.length + " targets"
                    + (weights == null ? "" : ", " + weights.length + " weights") + "; expected one of each per edge");
        }
        requireFits(sources.length);
        this.sources = sources;
        this.targets = targets;
        this.weights = weights;
        this.size = sources.length;
    }

    /** The first edges in these arrays, which may have room for more. */
    public EdgeList(int[] sources, int[] targets, float[] weights, int size) {
        this.sources = sources;
        this.targets = targets;
        this.weights = weights;
        this.size = size;
    }

    public void add(int source, int target) {
        if (size == sources.length) {
            requireFits(size + 1);
            int capacity = size + size / 2 + 16;
            sources = Arrays.copyOf(sources, capacity);
            targets = Arrays.copyOf(targets, capacity);
            weights = weights == null ? null : Arrays.copyOf(weights, capacity);
        }
        sources[size] = source;
        targets[size] = target;
        if (weights != null) {
            weights[size] = 1;
        }
        size++;
    }

    public void add(int source, int target, float weight) {
        add(source, target);
        if (weights == null) {
            weights = new float[sources.length];
            Arrays.fill(weights, 1);
        }
        weights[size - 1] = weight;
    }

    public int size() {
        return size;
    }

    public int source(int edge) {
        return sources[edge];
    }

    public int target(int edge) {
        return targets[edge];
    }

    public float weight(int edge) {
        return weights == null ? 1 : weights[edge];
    }

    public boolean joinsNodes(int edge, int nodeCount) {
        return sources[edge] >= 0 && sources[edge] < nodeCount && targets[edge] >= 0 && targets[edge] < nodeCount;
    }

    /** Blames the first edge with an end that is no node, whichever was found first. */
    public IllegalArgumentException firstStray(int nodeCount) {
        int edge = 0;
        while (joinsNodes(edge, nodeCount)) {
            edge++;
        }
        return new IllegalArgumentException("edge " + edge + " joins nodes " + sources[edge] + " and " + targets[edge]
                + "; expected nodes from 0 to " + (nodeCount - 1));
    }

    /** The edges that a graph keeps: all but loops and those of weight 0. */
    public IntStream joining() {
        return IntStream.range(0, size).filter(edge -> sources[edge] != targets[edge] && weight(edge) != 0);
    }

    public boolean isWeighted() {
        return weights != null;
    }

    private static void requireFits(int edges) {
        if (edges > MAX_EDGES) {
            throw new IllegalArgumentException("found " + edges + " edges, but a graph holds at most " + MAX_EDGES
                    + "; list each edge once, or use a part of the graph");
        }
    }
}
