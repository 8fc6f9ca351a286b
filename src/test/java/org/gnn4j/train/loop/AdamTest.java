package org.gnn4j.train.loop;

import static org.gnn4j.testing.Matrices.assertClose;

import java.util.List;
import java.util.Map;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Parameter;
import org.gnn4j.model.TrainingSettings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AdamTest {
    private static final double RATE = 0.02, DECAY = 0.3;
    private static final int STEPS = 30;

    static List<Parameter> parameters() {
        Parameter plain = Parameter.uniform("w", 700, 7, -1, 1);
        return List.of(plain, plain.withWeightDecay(0), plain.withRateFactor(0.1), plain.clampedTo(0.9));
    }

    /** Minimises {@code Σ (w - 2)²}, in which each weight moves on its own. */
    @ParameterizedTest
    @MethodSource("parameters")
    void followsTheTextbookWithEachParametersOwnSettings(Parameter parameter) {
        TrainingSettings settings = Gcn.paper()
                .with("learningRate", RATE)
                .with("weightDecay", DECAY)
                .training();
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor w = tape.variable(parameter.start(1)),
                loss = w.hadamard(w).minus(w.times(4)).sum();
        Adam adam = new Adam(Workers.serial(), settings, Map.of("w", w.value()));
        for (int step = 0; step < STEPS; step++) {
            tape.forward(0, loss);
            tape.backward(loss);
            adam.step(step + 1, 1, new Gradients(0, Map.of(), List.of(parameter), List.of(w.gradient())));
        }
        DenseMatrix start = parameter.start(1);
        assertClose((i, j) -> reference(parameter, start.get(i, j)), w.value(), 1e-5);
    }

    private static double reference(Parameter parameter, double start) {
        double w = start, mean = 0, square = 0;
        for (int t = 1; t <= STEPS; t++) {
            double g = 2 * (w - 2) + parameter.weightDecay().orElse(DECAY) * w;
            mean = 0.9 * mean + 0.1 * g;
            square = 0.999 * square + 0.001 * g * g;
            double move = mean / (1 - Math.pow(0.9, t)) / (Math.sqrt(square / (1 - Math.pow(0.999, t))) + 1e-8);
            w = Math.max(-parameter.bound(), Math.min(w - RATE * parameter.rateFactor() * move, parameter.bound()));
        }
        return w;
    }
}
