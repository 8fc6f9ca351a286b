package org.gnn4j.train.task;

import java.util.Arrays;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.support.Snapshot;

/**
 * Makes confidence match accuracy, as in Guo and others, <i>On Calibration of Modern Neural Networks</i>.
 *
 * @param temperature what the logits are divided by
 * @param shift what is then added to the second class's
 */
record Calibration(double temperature, double shift) {
    static final Calibration NONE = new Calibration(1, 0);

    /** The temperature is sought between 1 over this and this, and the shift within ± this. */
    private static final double RANGE = 50;

    private static final int HALVINGS = 16;
    private static final int MOST_ENTRIES = 1 << 15;

    /**
     * The one of least cross-entropy on these nodes, or on an even sample of them. That is convex, so bisection finds it.
     *
     * @param shifts whether to fit a shift too. An epoch that was picked for its ranking may put the boundary anywhere
     */
    static Calibration fit(DenseMatrix logits, int[] labels, boolean shifts) {
        int[] rows = Numbering.sample(
                0,
                labels.length,
                Math.min(labels.length, Math.max(1000, MOST_ENTRIES / logits.columns() / (shifts ? 4 : 1))));
        float[][] sample = Arrays.stream(rows).mapToObj(logits::row).toArray(float[][]::new);
        int[] classes = Arrays.stream(rows).map(row -> labels[row]).toArray();
        DoubleFunction<Calibration> best = logInverse -> {
            double temperature = StrictMath.exp(-logInverse);
            return new Calibration(
                    temperature,
                    shifts
                            ? root(RANGE, shift -> new Calibration(temperature, shift).slope(sample, classes, true))
                            : 0);
        };
        return best.apply(
                root(StrictMath.log(RANGE), logInverse -> best.apply(logInverse).slope(sample, classes, false)));
    }

    /** Where a rising function is 0, within ± the limit. */
    private static double root(double limit, DoubleUnaryOperator function) {
        double middle = 0, step = limit / 2;
        for (int i = 0; i < HALVINGS; i++, step /= 2) {
            middle += function.applyAsDouble(middle) > 0 ? -step : step;
        }
        return middle;
    }

    /**
     * The derivative of the cross-entropy by the shift, or else by the inverse temperature. As in Platt's scaling, about one
     * label is taken to be wrong, so that a few nodes that are all right do not give certainty.
     */
    private double slope(float[][] logits, int[] labels, boolean byShift) {
        double sum = 0, doubt = 1.0 / (labels.length + 2);
        double[] odds = new double[logits[0].length];
        for (int row = 0; row < labels.length; row++) {
            double largest = Double.NEGATIVE_INFINITY, total = 0;
            for (int label = 0; label < odds.length; label++) {
                odds[label] = logits[row][label] / temperature + (label == 1 ? shift : 0);
                largest = Math.max(largest, odds[label]);
            }
            for (int label = 0; label < odds.length; label++) {
                odds[label] = StrictMath.exp(odds[label] - largest);
                total += odds[label];
            }
            for (int label = 0; label < odds.length; label++) {
                double excess = odds[label] / total - (label == labels[row] ? 1 - doubt : doubt / (odds.length - 1));
                sum += excess * (!byShift ? logits[row][label] : label == 1 ? 1 : 0);
            }
        }
        return sum;
    }

    Tensor applyTo(Tensor logits) {
        DenseMatrix shifts = DenseMatrix.zeros(1, logits.columns());
        shifts.set(0, 1, (float) shift);
        return equals(NONE)
                ? logits
                : logits.times(1 / temperature).plus(logits.tape().constant(shifts));
    }

    Snapshot snapshot() {
        return new Snapshot().put("temperature", temperature).put("shift", shift);
    }

    static Calibration restore(Snapshot saved) {
        if (saved.number("temperature") <= 0) {
            throw saved.refusal("temperature", "a number over 0");
        }
        return new Calibration(saved.number("temperature"), saved.number("shift"));
    }
}
