package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.autodiff.Tensor;

/** A product of sparse operators on a graph. The product is never formed: its factors are applied in turn. */
public final class Propagation {
    /** The identity: each node keeps its own row. */
    public static final Propagation NONE = new Propagation(List.of());

    /** A constant is propagated once and kept, unless it is over this many times as wide as its product with the weight. */
    private static final int WIDEST_CONSTANT = 4;

    /** Right to left, in the order they are applied. */
    private final List<Factor> factors;

    /** {@code product} is null where the operator is simply applied. */
    private record Factor(SparseOperator operator, UnaryOperator<Tensor> product) {}

    private Propagation(List<Factor> factors) {
        this.factors = factors;
    }

    public static Propagation of(SparseOperator operator) {
        return of(operator, null);
    }

    /** An operator whose product with a tensor is recorded by a function, unless that is null. It is for contexts. */
    public static Propagation of(SparseOperator operator, UnaryOperator<Tensor> product) {
        return new Propagation(List.of(new Factor(operator, product)));
    }

    /** {@code this · right}. */
    public Propagation times(Propagation right) {
        List<Factor> product = new ArrayList<>(right.factors);
        product.addAll(factors);
        return new Propagation(product);
    }

    /** {@code this · x}. */
    public Tensor times(Tensor x) {
        Tensor product = x;
        for (Factor factor : factors) {
            product = factor.product == null ? product.propagate(factor.operator) : factor.product.apply(product);
        }
        return product;
    }

    /** {@code relu(this · x · weight)} for a dense {@code x}, with the last factor fused into one step. */
    public Tensor convolve(Tensor x, Tensor weight) {
        int last = factors.size() - 1;
        if (last < 0 || factors.get(last).product != null) {
            return times(x).times(weight).relu();
        }
        return new Propagation(factors.subList(0, last)).times(x).convolve(factors.get(last).operator, weight);
    }

    /**
     * {@code this · x · weight}, propagating on the narrower side. At equal widths the weight goes first, so that the
     * backward pass needs only {@code x}, which the layer before keeps anyway. Unless it is far wider, {@code x} is
     * propagated first where it is constant, and so only once, or where that leaves far fewer rows.
     */
    public Tensor times(Tensor x, Tensor weight) {
        return propagatesFirst(x, weight) ? times(x).times(weight) : times(x.times(weight));
    }

    /** {@code Σ this^k · x · weights[k]}, from {@code k = 0}, with one propagation for each power. */
    public Tensor powerSum(Tensor x, List<Tensor> weights) {
        boolean first = propagatesFirst(x, weights.get(0));
        Tensor power = x, sum = x.times(weights.get(first ? 0 : weights.size() - 1));
        for (int k = 1; k < weights.size(); k++) {
            power = first ? times(power) : x;
            sum = first
                    ? sum.plusProduct(power, weights.get(k))
                    : times(sum).plus(x.times(weights.get(weights.size() - 1 - k)));
        }
        return sum;
    }

    private boolean propagatesFirst(Tensor x, Tensor weight) {
        boolean fansOut = !factors.isEmpty() && factors.get(0).operator.fansOut();
        return !x.isSparse()
                && ((x.isComputedOnce() || fansOut)
                        ? x.columns() <= WIDEST_CONSTANT * weight.columns()
                        : x.columns() < weight.columns());
    }
}
