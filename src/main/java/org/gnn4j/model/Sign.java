package org.gnn4j.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.model.TrainingSettings.Balance;
import org.gnn4j.model.TrainingSettings.Stopping;

/**
 * SIGN, from Frasca and others, <i>Scalable Inception Graph Neural Networks</i>: a perceptron on a node's features beside
 * the means {@code M} of those around it. Where {@code X} is dense, the blocks are computed once.
 *
 * <pre>
 * O = softmax(relu([s0 X ‖ s1 M X ‖ … ‖ sK M^K X] W + b) Wy + by)
 * </pre>
 *
 * <p>Means vary less than what they are taken of. Each {@code s} is set before training, to give its block the spread of {@code X}.
 *
 * @param hidden the width of the hidden layer
 * @param steps the highest power {@code K}
 * @param dropout the rate on the hidden layer
 *
 */
public record Sign(int hidden, int steps, double dropout, TrainingSettings training) implements Architecture {
    private static final int MAX_STEPS = 64;

    /** A block that hardly varies is noise, and is raised no more than this. */
    private static final double LARGEST_SCALE = 30;

    public Sign {
        Settings.requireWidth("hidden", hidden);
        Settings.requireCount("steps", steps, 1, MAX_STEPS);
        Settings.requireRate("dropout", dropout);
    }

    public static Sign defaults() {
        return new Sign(64, 2, 0.5, TrainingSettings.SHALLOW.with(Map.of("patience", 40, "averaging", 0.9)));
    }

    /** The paper's width and depth for its largest graphs. The training is ours. */
    public static Sign paper() {
        return new Sign(
                512,
                3,
                0.5,
                new TrainingSettings(1000, 100, Stopping.BEST_ACCURACY, 0.001, 0, FeatureScaling.AUTO, Balance.OFF));
    }

    @Override
    public String name() {
        return "sign";
    }

    @Override
    public int hops() {
        return steps;
    }

    @Override
    public Tensor forward(Context context) {
        List<Tensor> weights = IntStream.rangeClosed(0, steps)
                .mapToObj(k -> weight(context, k).times(0).plusScaled(scale(context, k), weight(context, k)))
                .toList();
        Tensor z = context.hopsTimes(weights);
        Tensor h = context.hidden(z.plus(context.bias("b", hidden)).reluDropout(dropout));
        return h.times(context.weight("wy", hidden, context.classes())).plus(context.bias("by", context.classes()));
    }

    /** A random projection keeps a block's spread, and needs no dense copy of a sparse {@code X}. */
    @Override
    public Map<String, Tensor> startingScales(Context context) {
        Map<String, Tensor> scales = new LinkedHashMap<>();
        Tensor projection = context.tape()
                .constant(Parameter.uniform("projection", context.features().columns(), 8, -1, 1)
                        .start(0));
        List<Tensor> onlyLast = new ArrayList<>(List.of(projection));
        Tensor first = spread(context, onlyLast);
        for (int k = 1; k <= steps; k++) {
            onlyLast.add(0, projection.times(0));
            scales.put(
                    "s" + k,
                    first.hadamard(spread(context, onlyLast)
                            .plus(first.times(1 / LARGEST_SCALE))
                            .pow(-1)));
        }
        return scales;
    }

    private static Tensor spread(Context context, List<Tensor> weights) {
        return context.hopsTimes(weights)
                .firstRows(context.targets())
                .covariance()
                .diagonal()
                .sum()
                .plus(1e-12)
                .pow(0.5);
    }

    private Tensor weight(Context context, int k) {
        return context.weight("w" + k, context.features().columns(), hidden);
    }

    private static Tensor scale(Context context, int k) {
        return context.learn(Parameter.uniform("s" + k, 1, 1, 1, 1).withRateFactor(0));
    }
}
