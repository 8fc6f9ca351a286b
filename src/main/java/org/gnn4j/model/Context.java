package org.gnn4j.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Propagation;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;

/**
 * What a forward function takes its features, operators and weights from. The same function then serves for training,
 * for the whole graph and for a single node: only the context differs.
 */
public final class Context {
    private final Tape tape;
    private final Neighbourhood neighbourhood;
    private final Tensor features;
    private final int classes;
    private final Function<Parameter, DenseMatrix> weights;
    private final Map<String, Learned> learned;

    /** The context that this one was made from, or itself. */
    private final Context root;

    private Tensor hidden;
    private boolean readsWeights;

    /** A declared matrix and its variable on the tape. */
    public record Learned(Parameter parameter, Tensor variable) {}

    /**
     * A context on one tape.
     *
     * @param features a row for each node of the neighbourhood, in its order
     * @param weights the values of each parameter that the model declares
     */
    public Context(
            Tape tape,
            Neighbourhood neighbourhood,
            Matrix features,
            int classes,
            Function<Parameter, DenseMatrix> weights) {
        this(neighbourhood, tape.constant(features, neighbourhood.nodes()), classes, weights);
    }

    /** A context on the tape that the features are on. */
    public Context(
            Neighbourhood neighbourhood, Tensor features, int classes, Function<Parameter, DenseMatrix> weights) {
        this(neighbourhood, features, classes, weights, null);
    }

    private Context(
            Neighbourhood neighbourhood,
            Tensor features,
            int classes,
            Function<Parameter, DenseMatrix> weights,
            Context root) {
        this.tape = features.tape();
        this.neighbourhood = neighbourhood;
        this.features = features;
        this.classes = classes;
        this.weights = weights;
        this.root = root == null ? this : root;
        this.learned = root == null ? new LinkedHashMap<>() : root.learned;
    }

    /** A context with another {@code X}, which shares this one's tape, operators and weights. */
    public Context withFeatures(Tensor newFeatures) {
        return new Context(neighbourhood, newFeatures, classes, weights, root);
    }

    public Tape tape() {
        return tape;
    }

    /** {@code X}: a row for each node. */
    public Tensor features() {
        return features;
    }

    /** The number of logits that a classifier must give. */
    public int classes() {
        return classes;
    }

    /** {@code Â = norm(A + I)}. */
    public Propagation adjacency() {
        return adjacency(1);
    }

    /** {@code norm(A + loop·I)}, where {@code norm(M) = D^-1/2 M D^-1/2} and {@code D} holds the row sums of M. */
    public Propagation adjacency(double loop) {
        root.readsWeights = true;
        return Propagation.of(neighbourhood.normalised(loop));
    }

    /** The mean over each node's neighbours, without the node itself and whatever the edges' weights. */
    public Propagation neighbourMean() {
        return Propagation.of(neighbourhood.mean());
    }

    /** An entry for each edge and for each node itself: what {@link Tensor#attend} runs over. */
    public SparseOperator edgesAndLoops() {
        return neighbourhood.normalised(1);
    }

    /** {@code Â} after dropping each edge with this probability, in training. Each call gives an independent draw. */
    public Propagation dropEdges(double rate) {
        Settings.requireRate("the rate of DropEdge", rate);
        root.readsWeights = true;
        return rate > 0 && tape.isTraining()
                ? Propagation.of(neighbourhood.thinned(rate, tape.newStream()))
                : adjacency();
    }

    /** Whether the forward function has so far taken {@code Â}, the operator that holds the edges' weights. */
    public boolean readsEdgeWeights() {
        return root.readsWeights;
    }

    /** A weight matrix that starts Glorot-uniform. The same name gives the same matrix. */
    public Tensor weight(String name, int rows, int columns) {
        return learn(Parameter.glorot(name, rows, columns));
    }

    /** A row that starts at zero. */
    public Tensor bias(String name, int columns) {
        return learn(Parameter.uniform(name, 1, columns, 0, 0));
    }

    /** Any learned matrix. */
    public Tensor learn(Parameter parameter) {
        Learned entry = learned.computeIfAbsent(
                parameter.name(), name -> new Learned(parameter, tape.variable(weights.apply(parameter))));
        if (entry.variable.rows() != parameter.rows() || entry.variable.columns() != parameter.columns()) {
            throw new IllegalArgumentException("the weight " + parameter.name() + " is " + entry.variable
                    + ", but is used as " + parameter.rows() + " × " + parameter.columns());
        }
        return entry.variable;
    }

    /** Marks a classifier's last hidden layer, which reports draw a map of, and returns it. */
    public Tensor hidden(Tensor layer) {
        hidden = layer;
        return layer;
    }

    /** The layer that the forward function marked as {@link #hidden}. */
    public Optional<Tensor> hiddenLayer() {
        return Optional.ofNullable(hidden);
    }

    /** What has been declared so far, in order. */
    public List<Learned> learned() {
        return List.copyOf(learned.values());
    }
}
