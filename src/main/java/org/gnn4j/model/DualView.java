package org.gnn4j.model;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Propagation;
import org.gnn4j.graph.Structure;
import org.gnn4j.model.TrainingSettings.Balance;
import org.gnn4j.model.TrainingSettings.Stopping;

/**
 * Self-supervised embeddings, from Chen, Guo and Zou, <i>Self-supervised graph representation learning based on
 * dual-view coupling</i>. Each epoch draws two views, with feature columns masked ({@code X̃}) and edges dropped
 * ({@code Q}).
 *
 * <pre>
 * Y = Q relu(Q X̃ W1 + b1) W2 + b2       the embedding
 * R = relu(Y ζ1 + c1),   Z = R ζ2       the projector, for training only
 * S = Z, each column centred and divided by its deviation σ
 * loss = λ mean((S1 - S2)²) + μ Σ mean(max(0, 1 - σ)²) + ν Σ Σ(i≠j) cov(S)(i,j)² / d
 * </pre>
 *
 * <p>The loss depends only on second moments of {@code R}, so {@code Z} and {@code S} are never formed, and a bias on
 * {@code Z} would cancel.
 *
 * @param hidden the width {@code d} of the embedding and of every layer
 * @param maskFeatures the probability of masking a feature column; 0 is off
 * @param dropEdge the probability of dropping an edge; 0 is off
 * @param distanceWeight λ
 * @param varianceWeight μ
 * @param decorrelationWeight ν
 * @param standardise off, the loss reads {@code Z} for {@code S} and {@code ζ2} starts unscaled, as the paper prints it
 */
public record DualView(
        int hidden,
        double maskFeatures,
        double dropEdge,
        double distanceWeight,
        double varianceWeight,
        double decorrelationWeight,
        boolean standardise,
        TrainingSettings training)
        implements SelfSupervised {

    public DualView {
        Settings.requireWidth("hidden", hidden);
        Settings.requireRate("maskFeatures", maskFeatures);
        Settings.requireRate("dropEdge", dropEdge);
        Settings.requireAmount("distanceWeight", distanceWeight);
        Settings.requireAmount("varianceWeight", varianceWeight);
        Settings.requireAmount("decorrelationWeight", decorrelationWeight);
    }

    public static DualView defaults() {
        return new DualView(
                512,
                0.2,
                0.5,
                10,
                10,
                0.01,
                true,
                schedule(30, FeatureScaling.AUTO).with(Map.of("structure", Structure.AUTO)));
    }

    public static DualView paper() {
        return new DualView(512, 0.2, 0.2, 10, 10, 0.01, true, schedule(30, FeatureScaling.NONE));
    }

    private static TrainingSettings schedule(int epochs, FeatureScaling scaling) {
        return new TrainingSettings(epochs, 0, Stopping.BEST_LOSS, 0.001, 0, scaling, Balance.OFF);
    }

    @Override
    public String name() {
        return "dual-view";
    }

    @Override
    public int hops() {
        return 2;
    }

    @Override
    public Tensor forward(Context context) {
        Propagation a = context.adjacency();
        return a.times(firstLayer(context, a, 0), square(context, "w2")).plus(context.bias("b2", hidden));
    }

    /** Masking a column of {@code X} is masking that row of {@code W1}, which leaves {@code X} as it is. */
    private Tensor firstLayer(Context context, Propagation q, double maskRate) {
        Tensor x = context.features();
        Tensor w1 = context.weight("w1", x.columns(), hidden).maskRows(maskRate);
        return q.times(x, w1).plus(context.bias("b1", hidden)).relu();
    }

    /** Draws {@code R} for a new view. The linear maps from the first layer to {@code R} fold into one. */
    private Supplier<Tensor> views(Context context) {
        Tensor zeta1 = square(context, "zeta1");
        Tensor weight = square(context, "w2").times(zeta1);
        Tensor bias = context.bias("b2", hidden).times(zeta1).plus(context.bias("c1", hidden));
        return () -> {
            Propagation q = context.dropEdges(dropEdge);
            return q.times(firstLayer(context, q, maskFeatures), weight)
                    .plus(bias)
                    .relu();
        };
    }

    @Override
    public Loss loss(Context context) {
        Supplier<Tensor> views = views(context);
        Tensor r1 = views.get(), r2 = views.get(), zeta2 = square(context, "zeta2");
        Moments z1 = Moments.of(r1, zeta2, standardise), z2 = Moments.of(r2, zeta2, standardise);

        Tensor distance = z1.distanceTo(z2);
        Tensor variance = z1.collapse().plus(z2.collapse());
        Tensor decorrelation = z1.redundancy().plus(z2.redundancy());

        Map<String, Tensor> terms = new LinkedHashMap<>();
        terms.put("distance", distance);
        terms.put("variance", variance);
        terms.put("decorrelation", decorrelation);
        Tensor total = distance.times(distanceWeight)
                .plus(variance.times(varianceWeight))
                .plus(decorrelation.times(decorrelationWeight));
        return new Loss(total, terms);
    }

    /** Rescales {@code ζ2} so that the columns of {@code Z} start with a mean deviation of 1. */
    @Override
    public Map<String, Tensor> startingScales(Context context) {
        if (!standardise) {
            return Map.of();
        }
        return Map.of(
                "zeta2",
                Moments.of(views(context).get(), square(context, "zeta2"), true).toUnitDeviation());
    }

    private Tensor square(Context context, String name) {
        return context.weight(name, hidden, hidden);
    }
}
