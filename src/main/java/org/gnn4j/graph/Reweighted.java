package org.gnn4j.graph;

import org.gnn4j.matrix.Matrix;

/** A graph whose edge weights are counted in another unit than their own mean. It copies nothing. */
final class Reweighted extends GraphView {
    private final GraphView graph;
    private final double unit;
    private final float factor;

    Reweighted(GraphView graph, double unit) {
        this.graph = graph;
        this.unit = unit;
        this.factor = (float) (graph.weightUnit() / unit);
    }

    @Override
    public int nodeCount() {
        return graph.nodeCount();
    }

    @Override
    public String id(int node) {
        return graph.id(node);
    }

    @Override
    public int indexOf(String id) {
        return graph.indexOf(id);
    }

    @Override
    public float degree(int node) {
        return factor * graph.degree(node);
    }

    @Override
    double weightUnit() {
        return unit;
    }

    @Override
    EdgeRow edgesOf(int node) {
        EdgeRow edges = graph.edgesOf(node);
        return new EdgeRow(edges.matrix(), edges.start(), edges.count(), factor * edges.factor());
    }

    @Override
    Graph base() {
        return graph.base();
    }

    @Override
    Graph holderOf(int node) {
        return graph.holderOf(node);
    }

    @Override
    int rowOf(int node) {
        return graph.rowOf(node);
    }

    @Override
    Matrix features(MatrixScaling scaling, int[] nodes) {
        return graph.features(scaling, nodes);
    }
}
