package org.gnn4j.graph;

import java.util.Map;
import org.gnn4j.graph.encode.MatrixScaling;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.support.Ranges;

/** What a trained model can be run on: a {@link Graph}, or an {@link Overlay} of new nodes and edges on one. */
public abstract class GraphView {
    /** For a view that has the nodes of its {@link #base} and edges of its own, such as a batch in training. */
    protected GraphView() {}

    /** Returns the graph that this is a view of; a graph returns itself. */
    public abstract Graph base();

    /** Returns the number of nodes. */
    public int nodeCount() {
        return base().nodeCount();
    }

    /** Returns the numbers of the nodes, in a new array: all from 0 up, unless this view is a batch in training. */
    public int[] nodes() {
        return Ranges.upTo(nodeCount());
    }

    /** Returns a node's id as it was given, or its number where no ids were. */
    public String id(int node) {
        return holderOf(node).id(rowOf(node));
    }

    /**
     * Returns the number of the node with this id.
     *
     * @throws IllegalArgumentException if there is none
     */
    public int indexOf(String id) {
        return base().indexOf(id);
    }

    /** Returns a node's edges. */
    public abstract Neighbours neighbours(int node);

    /** Returns a node's type; empty if it has none. */
    public String nodeType(int node) {
        return holderOf(node).typed.nodeTypes.name(rowOf(node));
    }

    /** Returns the relations that occur, and for each how many neighbours all nodes together have in it. */
    public Map<Relation, Integer> relations() {
        return base().relations();
    }

    /** Returns a node's neighbours in each of its relations, ascending. A batch in training lists those outside it too. */
    public Map<Relation, int[]> neighboursByRelation(int node) {
        return base().neighboursByRelation(node);
    }

    /** Returns the sum of a node's edge weights, whose mean is 1: without weights, the number of its neighbours. */
    public abstract float degree(int node);

    /** Returns the weight, as given, of an edge that counts 1; 0 if no weights were given. */
    public abstract double weightUnit();

    /**
     * Returns this graph with its edge weights, as given, divided by {@code unit} instead of by their mean. That is how
     * a trained model reads it. Edges without weights still count 1.
     */
    public GraphView inWeightUnit(double unit) {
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

    /** The graph that holds a node's cells and features, in the row {@link #rowOf}. */
    Graph holderOf(int node) {
        return base();
    }

    int rowOf(int node) {
        return node;
    }

    /** These nodes' rows of the ready matrix, scaled. */
    Matrix features(MatrixScaling scaling, int[] nodes) {
        return scaling.apply(base().features(), nodes);
    }
}
