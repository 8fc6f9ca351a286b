package org.gnn4j.graph;

import java.util.Map;
import org.gnn4j.graph.encode.MatrixScaling;
import org.gnn4j.matrix.Matrix;

/** A graph whose edge weights are counted in another unit than their own mean. It copies nothing. */
final class Reweighted extends GraphView {
    private final GraphView source;
    private final double unit;
    private final float factor;

    Reweighted(GraphView graph, double unit) {
        this.source = graph;
        this.unit = unit;
        this.factor = (float) (graph.weightUnit() / unit);
    }

    @Override
    public float degree(int node) {
        return factor * source.degree(node);
    }

    @Override
    public double weightUnit() {
        return unit;
    }

    @Override
    public Neighbours neighbours(int node) {
        Neighbours edges = source.neighbours(node);
        return new Neighbours(edges.matrix(), edges.start(), edges.count(), factor * edges.factor());
    }

    @Override
    public Map<Relation, int[]> neighboursByRelation(int node) {
        return source.neighboursByRelation(node);
    }

    @Override
    public Graph base() {
        return source.base();
    }

    @Override
    public int nodeCount() {
        return source.nodeCount();
    }

    @Override
    public int indexOf(String id) {
        return source.indexOf(id);
    }

    @Override
    Graph holderOf(int node) {
        return source.holderOf(node);
    }

    @Override
    int rowOf(int node) {
        return source.rowOf(node);
    }

    @Override
    Matrix features(MatrixScaling scaling, int[] nodes) {
        return source.features(scaling, nodes);
    }
}
