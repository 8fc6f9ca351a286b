package org.gnn4j.experiment;

import java.util.Arrays;

/**
 * One figure over several runs. Both parts are NaN if any run lacks the figure.
 *
 * @param mean the arithmetic mean
 * @param deviation the sample standard deviation (divided by n - 1); 0 for a single run
 */
public record Statistic(double mean, double deviation) {
    /** Summarises one or more values. */
    public static Statistic of(double... values) {
        if (values.length == 0) {
            throw new IllegalArgumentException("a statistic needs at least one value");
        }
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        double mean = sum / values.length;
        double squares = 0;
        for (double value : values) {
            squares += (value - mean) * (value - mean);
        }
        return new Statistic(mean, Math.sqrt(squares / Math.max(1, values.length - 1)));
    }

    static double median(double... values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
