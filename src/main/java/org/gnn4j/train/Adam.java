package org.gnn4j.train;

import java.util.ArrayList;
import java.util.List;
import org.gnn4j.kernel.AdamStep;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Context;
import org.gnn4j.model.Parameter;
import org.gnn4j.model.TrainingSettings;

/** Adam, with weight decay as an L2 term in the gradient. It updates the variables' matrices in place. */
final class Adam {
    /** A square root, a division and four streams make one weight cost about as much as this many floats. */
    private static final int WEIGHT_COST = 6;

    private record Moments(Context.Learned learned, DenseMatrix mean, DenseMatrix square) {}

    private final Workers workers;
    private final TrainingSettings settings;
    private final List<Moments> all = new ArrayList<>();
    private int steps;

    Adam(Workers workers, TrainingSettings settings, List<Context.Learned> learned) {
        this.workers = workers;
        this.settings = settings;
        for (Context.Learned each : learned) {
            int rows = each.variable().rows(), columns = each.variable().columns();
            all.add(new Moments(each, DenseMatrix.zeros(rows, columns), DenseMatrix.zeros(rows, columns)));
        }
    }

    /** Takes one step along the gradients of the last backward pass. */
    void step() {
        AdamStep unit = AdamStep.numbered(++steps);
        for (Moments moments : all) {
            Parameter parameter = moments.learned.parameter();
            AdamStep step = unit.with(
                    settings.learningRate() * parameter.rateFactor(),
                    parameter.weightDecay().orElse(settings.weightDecay()));
            DenseMatrix weights = moments.learned.variable().value(),
                    gradient = moments.learned.variable().gradient();
            workers.forRows(
                    weights.rows(),
                    WEIGHT_COST * weights.stride(),
                    (from, to) -> Kernels.active()
                            .adam(
                                    step,
                                    gradient.values(),
                                    gradient.offset(from),
                                    weights.values(),
                                    moments.mean.values(),
                                    moments.square.values(),
                                    weights.offset(from),
                                    (to - from) * weights.stride()));
            if (Double.isFinite(parameter.bound())) {
                clamp(weights, (float) parameter.bound());
            }
        }
    }

    private static void clamp(DenseMatrix weights, float bound) {
        float[] values = weights.values();
        for (int i = weights.offset(0); i < weights.offset(weights.rows()); i++) {
            values[i] = Math.max(-bound, Math.min(bound, values[i]));
        }
    }
}
