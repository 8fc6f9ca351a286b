package org.gnn4j.model;

import org.gnn4j.autodiff.Tensor;

/**
 * The second moments of one view's projection {@code Z = R ζ}, from which {@link DualView}'s loss follows without forming
 * {@code Z}. The column factors in {@code scale} turn {@code Z} into {@code S}.
 */
record Moments(
        Tensor r,
        Tensor zeta,
        boolean standardised,
        Tensor covariance,
        Tensor variance,
        Tensor deviation,
        Tensor scale) {
    private static final double EPSILON = 1e-4;

    static Moments of(Tensor r, Tensor zeta, boolean standardise) {
        Tensor covariance = r.covariance().congruence(zeta), variance = covariance.diagonal();
        Tensor deviation = variance.relu().plus(EPSILON).pow(0.5);
        return new Moments(r, zeta, standardise, covariance, variance, deviation, deviation.pow(standardise ? -1 : 0));
    }

    /** {@code mean((S1 - S2)²)}, from the variances of {@code Z1}, {@code Z2} and their difference. */
    Tensor distanceTo(Moments other) {
        Tensor gap = r.minus(other.r);
        double n = gap.rows();
        Tensor gapVariance = gap.covariance().times(zeta).hadamard(zeta).columnSums();
        if (!standardised) {
            Tensor gapMean = gap.columnSums().times(1 / n).times(zeta);
            return gapVariance.times((n - 1) / n).plus(gapMean.square()).mean();
        }
        // var(aZ1 - bZ2) = ab var(Z1 - Z2) + (a - b) (a var(Z1) - b var(Z2))
        Tensor a = scale, b = other.scale;
        Tensor unequalScales = a.minus(b).hadamard(a.hadamard(variance).minus(b.hadamard(other.variance)));
        return a.hadamard(b).hadamard(gapVariance).plus(unequalScales).mean().times((n - 1) / n);
    }

    /** {@code mean(max(0, 1 - σ)²)}. */
    Tensor collapse() {
        return deviation.times(-1).plus(1).relu().square().mean();
    }

    /** The squared covariances of {@code S} off the diagonal, over {@code d}. */
    Tensor redundancy() {
        Tensor squares = scale.square();
        Tensor all = squares.times(covariance.square()).hadamard(squares);
        return all.minus(variance.hadamard(squares).square()).mean();
    }

    /** 1 × 1: the factor on {@code ζ} that gives the columns of {@code Z} a mean deviation of 1. */
    Tensor toUnitDeviation() {
        // Far below EPSILON, since scaled features start Z that small, yet finite where all nodes are alike.
        return variance.relu().plus(1e-12).pow(0.5).mean().pow(-1);
    }
}
