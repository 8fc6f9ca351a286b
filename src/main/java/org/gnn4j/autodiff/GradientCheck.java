package org.gnn4j.autodiff;

import java.util.List;
import java.util.function.Function;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Reductions;
import org.gnn4j.matrix.Workers;

/**
 * Compares a tape's gradients with central finite differences, for use in any test framework.
 *
 * <pre>{@code
 * GradientCheck.verify(tape -> tape.variable(GradientCheck.random(5, 3, 1)).apply(new MyLayer()));
 * }</pre>
 *
 * <p>Keep the matrices small: each entry of each variable costs at least two forward passes.
 */
public final class GradientCheck {
    /** Floats need long steps, but a long step may cross a ReLU's kink. An entry passes if any of these agrees. */
    private static final double[] STEPS = {1e-2, 3e-3, 1e-3, 3e-4, 1e-4};

    /**
     * A kink can lie so near that every step either crosses it or drowns in rounding. So an entry that fails is tried
     * again this far to either side. Both must agree, since on a ReLU's flat side even a wrong gradient is 0.
     */
    private static final double SHIFT = 3e-2;

    private static final double SHARE_OF_ENTRY = 1e-2;
    private static final double SHARE_OF_LARGEST = 2e-3;
    private static final long SEED = 1;

    private final Tape tape;
    private final Tensor output;

    /** Random weights on the outputs. All ones would hide a gradient sent to the wrong entry. */
    private final DenseMatrix upstream;

    private GradientCheck(Tape tape, Tensor output) {
        this.tape = tape;
        this.output = output;
        this.upstream = random(output.rows(), output.columns(), SEED);
    }

    /**
     * Checks every entry of every variable that the function puts on the tape. Dropout stays on, with fixed draws.
     *
     * @throws AssertionError naming the first entry that is off by more than about 1%
     */
    public static void verify(Function<Tape, Tensor> function) {
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor output = function.apply(tape);
        if (tape.variables().isEmpty()) {
            throw new IllegalArgumentException("there is nothing to check: the function never calls Tape.variable");
        }
        new GradientCheck(tape, output).run();
    }

    /** A seeded matrix to check with. Its entries have either sign and lie between 0.25 and 1 in size. */
    public static DenseMatrix random(int rows, int columns, long seed) {
        DenseMatrix matrix = DenseMatrix.zeros(rows, columns);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                long key = Noise.key(seed, row, column);
                matrix.set(row, column, (0.25f + 0.75f * Noise.uniform(key)) * (key % 2 == 0 ? 1 : -1));
            }
        }
        return matrix;
    }

    private void run() {
        tape.forward(SEED, output);
        double roundingNoise = 2 * Math.ulp(1f) * size(output.value()) / STEPS[0];
        tape.backward(output, upstream);
        List<DenseMatrix> gradients = tape.variables().stream()
                .map(variable -> variable.gradient().copy())
                .toList();
        for (int number = 0; number < gradients.size(); number++) {
            DenseMatrix gradient = gradients.get(number);
            double floor = roundingNoise
                    + SHARE_OF_LARGEST * size(gradient) / Math.sqrt((double) gradient.rows() * gradient.columns());
            for (int row = 0; row < gradient.rows(); row++) {
                for (int column = 0; column < gradient.columns(); column++) {
                    checkEntry(number, row, column, gradient.get(row, column), floor);
                }
            }
        }
    }

    private void checkEntry(int number, int row, int column, float claimed, double floor) {
        Tensor variable = tape.variables().get(number);
        double slope = closestSlope(variable.value(), row, column, claimed, floor);
        if (agree(slope, claimed, floor)) {
            return;
        }
        if (Float.isFinite(claimed)
                && agreesNearby(variable, row, column, SHIFT, floor)
                && agreesNearby(variable, row, column, -SHIFT, floor)) {
            return;
        }
        throw new AssertionError("variable " + number + " (" + variable.value() + "), row " + row + ", column " + column
                + ": backward gives " + claimed + ", finite differences give " + (float) slope);
    }

    /** Moves one entry, and takes both the gradient and the differences anew. */
    private boolean agreesNearby(Tensor variable, int row, int column, double shift, double floor) {
        DenseMatrix value = variable.value();
        float original = value.get(row, column);
        value.set(row, column, moved(original, shift));
        tape.forward(SEED, output);
        tape.backward(output, upstream);
        float claimed = variable.gradient().get(row, column);
        double slope = closestSlope(value, row, column, claimed, floor);
        value.set(row, column, original);
        return agree(slope, claimed, floor);
    }

    private double closestSlope(DenseMatrix variable, int row, int column, float claimed, double floor) {
        float original = variable.get(row, column);
        double closest = Double.NaN;
        for (double step : STEPS) {
            float above = moved(original, step), below = moved(original, -step);
            double slope =
                    (lossWith(variable, row, column, above) - lossWith(variable, row, column, below)) / (above - below);
            if (agree(slope, claimed, floor)) {
                return slope;
            }
            if (!(Math.abs(closest - claimed) < Math.abs(slope - claimed))) {
                closest = slope;
            }
        }
        return closest;
    }

    private static boolean agree(double slope, float claimed, double floor) {
        return Float.isFinite(claimed) && Math.abs(slope - claimed) <= floor + SHARE_OF_ENTRY * Math.abs(slope);
    }

    private static float moved(float value, double step) {
        return (float) (value + step * Math.max(1, Math.abs(value)));
    }

    private double lossWith(DenseMatrix variable, int row, int column, float value) {
        float original = variable.get(row, column);
        variable.set(row, column, value);
        tape.forward(SEED, output);
        DenseMatrix result = output.value();
        double loss = 0;
        for (int r = 0; r < result.rows(); r++) {
            for (int c = 0; c < result.columns(); c++) {
                loss += (double) upstream.get(r, c) * result.get(r, c);
            }
        }
        variable.set(row, column, original);
        return loss;
    }

    private static double size(DenseMatrix matrix) {
        return Math.sqrt(Reductions.dot(Workers.serial(), matrix, matrix));
    }
}
