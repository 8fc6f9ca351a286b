package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.List;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.autodiff.Tensor;

/** A product of sparse operators on a graph. The product is never formed: its factors are applied in turn. */
public final class Propagation {
    /** The identity: each node keeps its own row. */
    public static final Propagation NONE = new Propagation(List.of());

    /** A constant is propagated once and kept, unless it is over this many times as wide as its product with the weight. */
    private static final int WIDEST_CONSTANT = 4;

    /** Right to left, in the order they are applied. */
    private final List<SparseOperator> factors;

    private Propagation(List<SparseOperator> factors) {
        this.factors = factors;
    }

    public static Propagation of(SparseOperator operator) {
        return new Propagation(List.of(operator));
    }

    /** {@code this · right}. */
    public Propagation times(Propagation right) {
        List<SparseOperator> product = new ArrayList<>(right.factors);
        product.addAll(factors);
        return new Propagation(product);
    }

    /** {@code this · x}. */
    public Tensor times(Tensor x) {
        Tensor product = x;
        for (SparseOperator factor : factors) {
            product = product.propagate(factor);
        }
        return product;
    }

    /** {@code relu(this · x · weight)} for a dense {@code x}, with the last factor fused into one step. */
    public Tensor convolve(Tensor x, Tensor weight) {
        if (factors.isEmpty()) {
            return x.times(weight).relu();
        }
        int last = factors.size() - 1;
        return new Propagation(factors.subList(0, last)).times(x).convolve(factors.get(last), weight);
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
                    ? sum.plus(power.times(weights.get(k)))
                    : times(sum).plus(x.times(weights.get(weights.size() - 1 - k)));
        }
        return sum;
    }

    private boolean propagatesFirst(Tensor x, Tensor weight) {
        boolean fansOut = !factors.isEmpty() && factors.get(0).fansOut();
        return !x.isSparse()
                && (x.isComputedOnce() || fansOut
                        ? x.columns() <= WIDEST_CONSTANT * weight.columns()
                        : x.columns() < weight.columns());
    }
}
