package org.gnn4j.model;

import java.util.List;
import java.util.Map;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.model.TrainingSettings.Balance;
import org.gnn4j.model.TrainingSettings.Stopping;

/**
 * A residual network that keeps a node's own features apart from its neighbours', and each relation apart from the others.
 * It follows Platonov and others, <i>A critical look at the evaluation of GNNs under heterophily</i>. {@code Mr} is the mean
 * over relation {@code r}.
 *
 * <pre>
 * H0 = relu(X W0 + b0)
 * Hl = H(l-1) + dropout(relu([U ‖ M1 U ‖ … ‖ Mr U] Wl + bl)),   U = layerNorm(H(l-1))
 * O  = softmax(layerNorm(HL) Wy + by)
 * </pre>
 *
 * @param hidden the width of the layers
 * @param layers the number {@code L} of them that read neighbours
 * @param dropout the rate on what each of those adds
 * @param inputDropout the rate on {@code X}
 * @param layerDecay the weight decay of all but {@code W0}
 */
public record Residual(
        int hidden, int layers, double dropout, double inputDropout, double layerDecay, TrainingSettings training)
        implements Architecture {
    public Residual {
        Settings.requireWidth("hidden", hidden);
        Settings.requireLayers(layers);
        Settings.requireRate("dropout", dropout);
        Settings.requireRate("inputDropout", inputDropout);
        Settings.requireAmount("layerDecay", layerDecay);
    }

    public static Residual defaults() {
        return new Residual(
                64,
                2,
                0.5,
                0.5,
                0,
                TrainingSettings.SHALLOW.with(Map.of("weightDecay", 1e-4, "patience", 40, "averaging", 0.9)));
    }

    /** Deep and hardly regularised, as that paper's are, for many labels and few features. The width and the training are ours. */
    public static Residual paper() {
        return new Residual(
                64,
                5,
                0.2,
                0,
                0,
                new TrainingSettings(1000, 100, Stopping.BEST_ACCURACY, 0.01, 0, FeatureScaling.AUTO, Balance.OFF)
                        .with(Map.of("metric", Metric.AUTO)));
    }

    @Override
    public String name() {
        return "residual";
    }

    @Override
    public int hops() {
        return layers;
    }

    @Override
    public Tensor forward(Context context) {
        Tensor x = context.features().dropout(inputDropout);
        Tensor h = x.times(context.weight("w0", x.columns(), hidden))
                .plus(bias(context, "b0", hidden))
                .relu();
        List<RelationMean> means = context.relations();
        for (int l = 1; l <= layers; l++) {
            Tensor u = h.layerNorm(), z = u.times(weight(context, "w" + l, hidden));
            for (RelationMean mean : means) {
                z = mean.addTo(z, u, weight(context, "w" + l + " " + mean.name(), hidden));
            }
            h = h.plus(z.plus(bias(context, "b" + l, hidden)).reluDropout(dropout));
        }
        return context.hidden(h.layerNorm())
                .times(weight(context, "wy", context.classes()))
                .plus(bias(context, "by", context.classes()));
    }

    private Tensor weight(Context context, String name, int columns) {
        double limit = Math.sqrt(0.5 / hidden);
        return context.learn(
                Parameter.uniform(name, hidden, columns, -limit, limit).withWeightDecay(layerDecay));
    }

    private static Tensor bias(Context context, String name, int columns) {
        return context.learn(Parameter.uniform(name, 1, columns, 0, 0).withWeightDecay(0));
    }
}
