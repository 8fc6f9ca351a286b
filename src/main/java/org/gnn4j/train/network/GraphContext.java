package org.gnn4j.train.network;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Propagation;
import org.gnn4j.graph.propagate.KnownRelations;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Context;
import org.gnn4j.model.Parameter;
import org.gnn4j.model.RelationMean;

/** A context on a neighbourhood, which notes what the forward function asks of it. */
public final class GraphContext extends Context {
    private final Neighbourhood around;
    private final Tensor features;
    private final int outputs;
    private final KnownRelations relations;
    private final Function<Parameter, DenseMatrix> weights;
    private final Asked asked;
    private Tensor hidden;

    /** {@code M X}, {@code M² X} and so on, as far as they are known. */
    private List<Tensor> hops = List.of();

    /** A declared matrix and its variable on the tape. */
    public record Learned(Parameter parameter, Tensor variable) {}

    /** Shared by the contexts of one tape. */
    private static final class Asked {
        final Map<String, Learned> learned = new LinkedHashMap<>();
        boolean edgeWeights;
        boolean relations;
        int hops;
        boolean operators;
        boolean otherFeatures;
        boolean rawEdges;
        BiFunction<SparseOperator, Tensor, Tensor> product;
    }

    /** For a model that knows one relation. */
    public GraphContext(Neighbourhood around, Tensor features, int outputs, Function<Parameter, DenseMatrix> weights) {
        this(around, features, outputs, KnownRelations.PLAIN, weights);
    }

    /** The features have a row for each node of the neighbourhood, in its order. */
    public GraphContext(
            Neighbourhood around,
            Tensor features,
            int outputs,
            KnownRelations relations,
            Function<Parameter, DenseMatrix> weights) {
        this(around, features, outputs, relations, weights, new Asked());
    }

    private GraphContext(
            Neighbourhood around,
            Tensor features,
            int outputs,
            KnownRelations relations,
            Function<Parameter, DenseMatrix> weights,
            Asked asked) {
        this.around = around;
        this.features = features;
        this.outputs = outputs;
        this.relations = relations;
        this.weights = weights;
        this.asked = asked;
    }

    @Override
    public Tensor features() {
        return features;
    }

    @Override
    public Context withFeatures(Tensor newFeatures) {
        asked.otherFeatures |= newFeatures != features;
        return new GraphContext(around, newFeatures, outputs, relations, weights, asked)
                .knowing(newFeatures == features ? hops : List.of());
    }

    GraphContext knowing(List<Tensor> knownHops) {
        hops = knownHops;
        return this;
    }

    @Override
    public Tensor hopsTimes(List<Tensor> matrices) {
        asked.edgeWeights = true;
        asked.hops = Math.max(asked.hops, matrices.size() - 1);
        Propagation mean = propagation(around.mean(true));
        if (hops.isEmpty()) {
            return mean.powerSum(features, matrices);
        }
        // A missing hop is propagated before its weight. That runs in bands, where the other order needs a buffer for
        // all nodes.
        Tensor hop = features, sum = features.times(matrices.get(0));
        for (int k = 1; k < matrices.size(); k++) {
            hop = k <= hops.size() ? hops.get(k - 1) : mean.times(hop);
            sum = sum.plusProduct(hop, matrices.get(k));
        }
        return sum;
    }

    @Override
    public int targets() {
        return around.targets();
    }

    @Override
    public int classes() {
        return outputs;
    }

    @Override
    public Propagation adjacency(double loop) {
        asked.operators = true;
        asked.edgeWeights = true;
        return propagation(around.normalised(loop));
    }

    @Override
    public Propagation neighbourMean() {
        asked.operators = true;
        return propagation(around.mean(false));
    }

    @Override
    public Propagation weightedMean() {
        asked.operators = true;
        asked.edgeWeights = true;
        return propagation(around.mean(true));
    }

    @Override
    public List<RelationMean> relations() {
        asked.operators = true;
        asked.edgeWeights = true;
        asked.relations = true;
        asked.rawEdges |= !relations.equals(KnownRelations.PLAIN);
        return RelationMeans.of(around, relations, this::propagation);
    }

    @Override
    public SparseOperator edgesAndLoops() {
        asked.rawEdges = true;
        asked.operators = true;
        return around.normalised(1);
    }

    @Override
    protected Propagation thinned(double rate) {
        asked.operators = true;
        asked.edgeWeights = true;
        return propagation(around.thinned(rate, tape().newStream()));
    }

    @Override
    public Tensor learn(Parameter parameter) {
        Tensor variable = asked.learned.computeIfAbsent(
                        parameter.name(), name -> new Learned(parameter, tape().variable(weights.apply(parameter))))
                .variable;
        if (variable.rows() != parameter.rows() || variable.columns() != parameter.columns()) {
            throw new IllegalArgumentException("the weight " + parameter.name() + " is " + variable
                    + ", but is used as " + parameter.rows() + " × " + parameter.columns());
        }
        return variable;
    }

    @Override
    public Tensor hidden(Tensor layer) {
        hidden = layer;
        return layer;
    }

    /** What has been declared so far, in order. */
    public List<Learned> learned() {
        return List.copyOf(asked.learned.values());
    }

    Optional<Tensor> hiddenLayer() {
        return Optional.ofNullable(hidden);
    }

    /** Whether all that was read of the edges is what {@link #hopsTimes} reads. */
    boolean readsOnlyHops() {
        return asked.hops > 0 && !asked.otherFeatures && !asked.operators;
    }

    /** Has this function record each product of a {@link Propagation}'s operator with a tensor. */
    GraphContext propagating(BiFunction<SparseOperator, Tensor, Tensor> product) {
        asked.product = product;
        return this;
    }

    private Propagation propagation(SparseOperator operator) {
        return Propagation.of(operator, asked.product == null ? null : x -> asked.product.apply(operator, x));
    }

    /** Whether edges were read in a way that {@link #propagating} does not see. */
    boolean readsRawEdges() {
        return asked.rawEdges;
    }

    boolean readsRelations() {
        return asked.relations;
    }

    boolean readsEdgeWeights() {
        return asked.edgeWeights;
    }
}
