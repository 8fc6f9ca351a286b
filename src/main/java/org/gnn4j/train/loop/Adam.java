package org.gnn4j.train.loop;

import java.util.LinkedHashMap;
import java.util.Map;
import org.gnn4j.kernel.AdamStep;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Parameter;
import org.gnn4j.model.TrainingSettings;

/** Adam, with weight decay as an L2 term in the gradient. It updates the weights in place. */
final class Adam {
    /** A square root, a division and four streams make one weight cost about as much as this many floats. */
    private static final int WEIGHT_COST = 6;

    /** By the name of the weight; absent before its first step. */
    final Map<String, DenseMatrix> means = new LinkedHashMap<>();

    final Map<String, DenseMatrix> squares = new LinkedHashMap<>();

    private final Workers workers;
    private final TrainingSettings settings;
    private final Map<String, DenseMatrix> weights;

    Adam(Workers workers, TrainingSettings settings, Map<String, DenseMatrix> weights) {
        this.workers = workers;
        this.settings = settings;
        this.weights = weights;
    }

    /** Takes the step with this number, from 1, at this share of the learning rate. */
    void step(int number, double share, Gradients gradients) {
        AdamStep unit = AdamStep.numbered(number);
        for (int i = 0; i < gradients.parameters().size(); i++) {
            Parameter parameter = gradients.parameters().get(i);
            AdamStep step = unit.with(
                    share * settings.learningRate() * parameter.rateFactor(),
                    parameter.weightDecay().orElse(settings.weightDecay()));
            update(step, parameter, gradients.matrices().get(i));
        }
    }

    private void update(AdamStep step, Parameter parameter, DenseMatrix gradient) {
        DenseMatrix weight = weights.get(parameter.name());
        float[] mean = moment(means, parameter), square = moment(squares, parameter);
        workers.forRows(weight.rows(), WEIGHT_COST * weight.rowCost(), (from, to) -> {
            int length = (to - from) * weight.stride();
            Kernels.active()
                    .adam(
                            step,
                            gradient.values(),
                            gradient.offset(from),
                            weight.values(),
                            mean,
                            square,
                            weight.offset(from),
                            length);
        });
        if (Double.isFinite(parameter.bound())) {
            clamp(weight, (float) parameter.bound());
        }
    }

    private static float[] moment(Map<String, DenseMatrix> moments, Parameter parameter) {
        if (!moments.containsKey(parameter.name())) {
            moments.put(parameter.name(), DenseMatrix.zeros(parameter.rows(), parameter.columns()));
        }
        return moments.get(parameter.name()).values();
    }

    private static void clamp(DenseMatrix weights, float bound) {
        float[] values = weights.values();
        for (int i = weights.offset(0); i < weights.offset(weights.rows()); i++) {
            values[i] = Math.max(-bound, Math.min(bound, values[i]));
        }
    }
}
