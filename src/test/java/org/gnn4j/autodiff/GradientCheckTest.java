package org.gnn4j.autodiff;

import static org.gnn4j.testing.Matrices.assertSameBits;
import static org.gnn4j.testing.Refusals.assertRefused;

import org.gnn4j.matrix.DenseMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GradientCheckTest {
    /** The identity function, with one mistake in its gradient. */
    enum Faulty implements Operation {
        FIVE_PERCENT_TOO_LARGE,
        FIVE_PERCENT_TOO_SMALL,
        TRANSPOSED,
        MISSING,
        ONE_ENTRY_MISSING,
        NOT_A_NUMBER,
        IGNORES_UPSTREAM,
        OVERWRITES_OTHER_GRADIENTS;

        @Override
        public void forward(Step step) {
            for (int row = 0; row < step.output().rows(); row++) {
                step.output().setRow(row, step.input(0).row(row), 0);
            }
        }

        @Override
        public void backward(Step step) {
            DenseMatrix dY = step.outputGradient(), dX = step.inputGradient(0);
            for (int i = 0; i < dX.rows(); i++) {
                for (int j = 0; j < dX.columns(); j++) {
                    float part = switch (this) {
                        case FIVE_PERCENT_TOO_LARGE -> 1.05f * dY.get(i, j);
                        case FIVE_PERCENT_TOO_SMALL -> 0.95f * dY.get(i, j);
                        case TRANSPOSED -> dY.get(j, i);
                        case MISSING -> 0;
                        case ONE_ENTRY_MISSING -> i == 3 && j == 2 ? 0 : dY.get(i, j);
                        case NOT_A_NUMBER -> Float.NaN;
                        case IGNORES_UPSTREAM -> 1;
                        case OVERWRITES_OTHER_GRADIENTS -> dY.get(i, j) - dX.get(i, j);
                    };
                    dX.add(i, j, part);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void catchesAWrongGradientAndLeavesTheVariableAsItWas(Faulty operation) {
        DenseMatrix value = GradientCheck.random(4, 4, 1);
        assertRefused(
                AssertionError.class,
                operation == Faulty.ONE_ENTRY_MISSING ? "row 3, column 2" : "finite differences give",
                () -> GradientCheck.verify(tape -> {
                    Tensor x = tape.variable(value);
                    return x.apply(operation).plus(x);
                }));
        assertSameBits(GradientCheck.random(4, 4, 1), value);
    }

    @Test
    void catchesFivePercentBehindALossWhoseGradientsAreSmall() {
        assertRefused(
                AssertionError.class,
                "variable 0",
                () -> GradientCheck.verify(tape -> tape.variable(GradientCheck.random(6, 4, 1))
                        .apply(Faulty.FIVE_PERCENT_TOO_LARGE)
                        .reluDropout(0.3)
                        .times(tape.variable(GradientCheck.random(4, 3, 2)))
                        .crossEntropy(new int[] {0, 1, 2, 0, 1, 2})));
    }

    @Test
    void aKinkNearerThanAnyStepIsNoFailureAndHidesNone() {
        DenseMatrix nearKink = DenseMatrix.of(new float[] {1e-6f, -1e-6f, 0});
        GradientCheck.verify(tape -> tape.variable(nearKink).relu());
        assertRefused(
                AssertionError.class,
                "finite differences give",
                () -> GradientCheck.verify(tape -> tape.variable(nearKink)
                        .apply(Faulty.FIVE_PERCENT_TOO_LARGE)
                        .relu()));
    }

    @Test
    void refusesAFunctionWithoutVariables() {
        assertRefused("nothing to check", () -> GradientCheck.verify(tape -> tape.constant(DenseMatrix.identity(2))));
    }
}
