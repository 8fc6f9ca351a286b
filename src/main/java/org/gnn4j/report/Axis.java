package org.gnn4j.report;

import java.util.Arrays;
import java.util.NavigableSet;
import java.util.stream.LongStream;

/** One axis of a chart: the values that it marks, and where a value lies along it. */
final class Axis {
    private static final int STEPS = 5;
    private static final int MOST_TICKS = 9;

    private final double low;
    private final double high;
    private final boolean logarithmic;
    final double[] ticks;

    private Axis(double low, double high, boolean logarithmic, double[] ticks) {
        this.low = low;
        this.high = high;
        this.logarithmic = logarithmic;
        this.ticks = ticks;
    }

    /** Reaches the round values on either side of the data. */
    static Axis around(double least, double most) {
        // A range that is no more than rounding error is drawn as a flat line.
        boolean flat = most - least <= 1e-4 * Math.max(Math.abs(least), Math.abs(most));
        double margin = !flat ? 0 : least == 0 ? 1 : Math.abs(least) / 10;
        double step = step(most - least + 2 * margin);
        double low = Math.floor((least - margin) / step + 1e-9) * step;
        double high = Math.ceil((most + margin) / step - 1e-9) * step;
        return new Axis(low, high, false, multiples(step, low, high));
    }

    /** Reaches just the given values. A few are marked themselves, as the settings of an experiment should be. */
    static Axis through(NavigableSet<Double> values, boolean logarithmic) {
        double low = values.first(), high = values.last();
        double[] ticks = new double[values.size()];
        int count = 0;
        Axis axis = new Axis(low, high, logarithmic, ticks);
        for (double value : values) {
            if (count == 0 || axis.share(value) - axis.share(ticks[count - 1]) > 1.0 / (MOST_TICKS + 2)) {
                ticks[count++] = value;
            }
        }
        boolean marksValues = logarithmic || count == values.size();
        double[] marked = marksValues ? Arrays.copyOf(ticks, count) : multiples(step(high - low), low, high);
        return new Axis(low, high, logarithmic, marked);
    }

    /** From 0 at the low end to 1 at the high end. */
    double share(double value) {
        if (low == high) {
            return 0.5;
        }
        return logarithmic ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
    }

    /** One, two or five times a power of ten. */
    private static double step(double range) {
        double power = Math.pow(10, Math.floor(Math.log10(range / STEPS))), rest = range / STEPS / power;
        return power * (rest < 1.3 ? 1 : rest < 2.8 ? 2 : rest < 6.5 ? 5 : 10);
    }

    private static double[] multiples(double step, double low, double high) {
        long first = (long) Math.ceil(low / step - 1e-6), last = (long) Math.floor(high / step + 1e-6);
        return LongStream.rangeClosed(first, last).mapToDouble(i -> i * step).toArray();
    }
}
