package org.gnn4j.model;

import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureScaling;

/**
 * Logistic regression, which scores frozen embeddings: give them to it as a graph's features. It ignores the edges.
 *
 * @param length the root-mean-square length that standardised rows are scaled to, on which the weight decay's effect depends
 */
public record LinearProbe(double length, TrainingSettings training) implements Architecture {
    public LinearProbe {
        Settings.requireAmount("length", length);
    }

    public static LinearProbe defaults() {
        return new LinearProbe(
                5,
                new TrainingSettings(
                        400,
                        0,
                        TrainingSettings.Stopping.BEST_ACCURACY,
                        0.01,
                        1e-4,
                        FeatureScaling.STANDARDISE,
                        TrainingSettings.Balance.OFF));
    }

    @Override
    public String name() {
        return "linear-probe";
    }

    @Override
    public int hops() {
        return 0;
    }

    @Override
    public Tensor forward(Context context) {
        Tensor x =
                context.features().times(length / Math.sqrt(context.features().columns()));
        return x.times(context.weight("w", x.columns(), context.classes())).plus(context.bias("b", context.classes()));
    }
}
