package org.gnn4j.autodiff;

import static org.gnn4j.autodiff.GradientCheck.random;
import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.assertSameBits;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InfoNceTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.4, 3})
    void equalsItsDefinition(double temperature) {
        DenseMatrix u = random(37, 3, 1), v = random(37, 3, 2);
        Tape tape = Tape.forInference(Workers.serial());
        Tensor loss = tape.constant(u).contrast(tape.constant(v), temperature);
        tape.forward(0, loss);
        double expected = (oneWay(u, v, temperature) + oneWay(v, u, temperature)) / 2;
        assertEquals(expected, loss.value().get(0, 0), 1e-5 * expected);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.4})
    void passesTheGradientCheck(double temperature) {
        GradientCheck.verify(
                tape -> tape.variable(random(9, 5, 1)).contrast(tape.variable(random(9, 5, 2)), temperature));
        GradientCheck.verify(
                tape -> tape.constant(random(9, 5, 1)).contrast(tape.variable(random(9, 5, 2)), temperature));
    }

    @Test
    void unitRowsPassTheGradientCheck() {
        GradientCheck.verify(tape -> tape.variable(random(6, 19, 1)).apply(new UnitRows()));
    }

    @Test
    void aRowOfZerosGetsNoGradient() {
        DenseMatrix first = random(5, 4, 1);
        first.rowRange(0, 1).clear();
        assertClose((row, column) -> 0, gradient(Workers.serial(), first).rowRange(0, 1), 0);
    }

    @Test
    void threadsChangeNoBit() {
        DenseMatrix first = random(300, 20, 1);
        try (Workers three = Workers.of(3)) {
            assertSameBits(gradient(Workers.serial(), first), gradient(three, first));
        }
    }

    @Test
    void refusesUnequalViewsAndATemperatureTooLow() {
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor u = tape.variable(random(4, 3, 1)), v = tape.variable(random(5, 3, 2));
        assertRefused("4 × 3 and 5 × 3", () -> u.contrast(v, 1));
        assertRefused("at least 0.05", () -> u.contrast(u, 0.01));
    }

    private static DenseMatrix gradient(Workers workers, DenseMatrix first) {
        Tape tape = Tape.forTraining(workers);
        Tensor u = tape.variable(first);
        Tensor loss = u.contrast(tape.variable(random(u.rows(), u.columns(), 2)), 0.5);
        tape.forward(0, loss);
        tape.backward(loss);
        return u.gradient();
    }

    private static double oneWay(DenseMatrix u, DenseMatrix v, double temperature) {
        int n = u.rows();
        double total = sum(n, i -> {
            double between = sum(n, j -> Math.exp(cosine(u.row(i), v.row(j)) / temperature));
            double within = sum(n, j -> j == i ? 0 : Math.exp(cosine(u.row(i), u.row(j)) / temperature));
            return Math.log(between + within) - cosine(u.row(i), v.row(i)) / temperature;
        });
        return total / n;
    }

    private static double cosine(float[] a, float[] b) {
        return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    }

    private static double dot(float[] a, float[] b) {
        return sum(a.length, i -> (double) a[i] * b[i]);
    }
}
