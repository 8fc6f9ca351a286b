package org.gnn4j.graph;

import org.gnn4j.matrix.Matrix;
import org.gnn4j.support.Ranges;

/** What a trained model can be run on: a {@link Graph}, or an {@link Overlay} of new nodes and edges on one. */
public abstract sealed class GraphView permits Graph, Overlay, DerivedView {
    /** A row this long hides the misprediction at its end. */
    private static final int LONG_ROW = 32;

    GraphView() {}

    /** Returns the number of nodes. */
    public abstract int nodeCount();

    /** Returns the numbers of the nodes, in a new array: all from 0 up, unless this view is from a {@link Partition}. */
    public int[] nodes() {
        return Ranges.upTo(nodeCount());
    }

    /** Returns a node's id as it was given, or its number where no ids were. */
    public abstract String id(int node);

    /**
     * Returns the number of the node with this id.
     *
     * @throws IllegalArgumentException if there is none
     */
    public abstract int indexOf(String id);

    /** Returns the sum of a node's edge weights, whose mean is 1: without weights, the number of its neighbours. */
    public abstract float degree(int node);

    /**
     * Returns this graph with its edge weights, as given, divided by {@code unit} instead of by their mean. That is how
     * a trained model reads it. Edges without weights still count 1.
     */
    public final GraphView inWeightUnit(double unit) {
        return weightUnit() == 0 || weightUnit() == unit ? this : new Reweighted(this, unit);
    }

    /** Tells whether the edges were given weights. */
    public boolean isWeighted() {
        return weightUnit() != 0;
    }

    /** Returns how many of the edges as listed joined a node to itself, and were dropped. */
    public int droppedLoops() {
        return base().merged().selfLoops();
    }

    /** This view as a model of version 1 reads it. A part of a graph stays as that graph is. */
    GraphView asVersion1() {
        return this;
    }

    /** Sorts nodes into a fast order. Rows of equal length in a run let the CPU predict where each ends. */
    int rank(int node) {
        return Math.min(edgesOf(node).count(), LONG_ROW);
    }

    /** The weight, as given, of an edge that counts 1; 0 if no weights were given. */
    abstract double weightUnit();

    abstract EdgeRow edgesOf(int node);

    /** The graph whose columns have the names and whose matrix has the width that all nodes here have. */
    abstract Graph base();

    /** The graph that holds a node's cells and features, in the row {@link #rowOf}. */
    abstract Graph holderOf(int node);

    abstract int rowOf(int node);

    /** These nodes' rows of the ready matrix, scaled. */
    abstract Matrix features(MatrixScaling scaling, int[] nodes);
}
