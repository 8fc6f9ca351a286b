package org.gnn4j.model;

import java.util.List;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Propagation;

/**
 * What a forward function takes its features, operators and weights from. The same function then serves for training,
 * for the whole graph and for a single node: only the context differs. The trainer supplies it.
 */
public abstract class Context {
    protected Context() {}

    /** {@code X}: a row for each node. */
    public abstract Tensor features();

    /** A context with another {@code X}, which shares this one's tape, operators and weights. */
    public abstract Context withFeatures(Tensor features);

    public Tape tape() {
        return features().tape();
    }

    /** How many outputs a node must get: for a classifier, a logit for each class. */
    public abstract int classes();

    /** How many leading rows the outputs are wanted for. Further out, propagation may not be known. */
    public abstract int targets();

    /** {@code Â = norm(A + I)}. */
    public Propagation adjacency() {
        return adjacency(1);
    }

    /** {@code norm(A + loop·I)}, where {@code norm(M) = D^-1/2 M D^-1/2} and {@code D} holds the row sums of M. */
    public abstract Propagation adjacency(double loop);

    /** The mean over each node's neighbours, without the node itself and whatever the edges' weights. */
    public abstract Propagation neighbourMean();

    /** That mean by the edges' weights. */
    public abstract Propagation weightedMean();

    /**
     * {@code Σ M^k X weights[k]} from {@code k = 0}, for the {@link #weightedMean}. If a model reads the edges in no other way,
     * training in batches computes each {@code M^k X} once, and then only reads rows.
     */
    public abstract Tensor hopsTimes(List<Tensor> weights);

    /** The means over the relations of the training graph. One without types and directions has one, over all edges. */
    public abstract List<RelationMean> relations();

    /** An entry for each edge and for each node itself: what {@link Tensor#attend} runs over. */
    public abstract SparseOperator edgesAndLoops();

    /** {@code Â} after dropping each edge with this probability, in training. Each call gives an independent draw. */
    public Propagation dropEdges(double rate) {
        Settings.requireRate("the rate of DropEdge", rate);
        return rate > 0 && tape().isTraining() ? thinned(rate) : adjacency();
    }

    /** {@link #dropEdges} where edges are really dropped. */
    protected abstract Propagation thinned(double rate);

    /** A weight matrix that starts Glorot-uniform. The same name gives the same matrix. */
    public Tensor weight(String name, int rows, int columns) {
        return learn(Parameter.glorot(name, rows, columns));
    }

    /** A row that starts at zero. */
    public Tensor bias(String name, int columns) {
        return learn(Parameter.uniform(name, 1, columns, 0, 0));
    }

    /** Any learned matrix. */
    public abstract Tensor learn(Parameter parameter);

    /** Marks the last hidden layer, which gives a trained model's embeddings, and returns it. */
    public abstract Tensor hidden(Tensor layer);
}
