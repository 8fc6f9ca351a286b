package org.gnn4j.graph.encode;

import java.util.Arrays;

/**
 * Brings numbers of any unit to a size of about 1.
 *
 * @param logUnit where the logarithm of skewed numbers turns linear on its way through 0; 0 for no logarithm
 * @param limit the largest size of a result
 * @param givenSize of numbers that are taken as given, the root mean square of those that were not 0; else 0
 */
public record NumberScale(double logUnit, double centre, double deviation, double limit, double givenSize) {

    /** That of the exponential distribution. Beyond it, a few values make most of the deviation. */
    private static final double MOST_SKEW = 2;

    /** So that one wild cell cannot drown its neighbourhood. */
    private static final double MOST_DEVIATIONS = 10;

    /** Fits to the numbers that are not NaN. If most are 0, they stay 0 and the others get a size of about 1. */
    static NumberScale fit(double[] numbers) {
        double[] present = Arrays.stream(numbers).filter(x -> !Double.isNaN(x)).toArray();
        double[] nonZero = Arrays.stream(present).filter(x -> x != 0).toArray();
        boolean sparse = nonZero.length > 0 && 2 * nonZero.length < present.length;
        double[] sample = sparse ? nonZero : present;
        double logUnit = logUnit(sample, nonZero);
        double[] values = compress(sample, logUnit);
        double centre = sparse ? 0 : moment(values, 0, 1);
        double deviation = Math.sqrt(moment(values, centre, 2));
        return new NumberScale(logUnit, centre, deviation > 0 ? deviation : 1, MOST_DEVIATIONS, 0);
    }

    /** Leaves numbers as they are, and only records how large these were. */
    public static NumberScale asGiven(double[] numbers) {
        double[] nonZero = Arrays.stream(numbers).filter(x -> Math.abs(x) > 0).toArray();
        return asGiven(nonZero.length == 0 ? 0 : Math.sqrt(moment(nonZero, 0, 2)));
    }

    public static NumberScale asGiven(double size) {
        return new NumberScale(0, 0, 1, Float.MAX_VALUE, size);
    }

    double apply(double number) {
        return Math.max(-limit, Math.min(limit, (compress(number, logUnit) - centre) / deviation));
    }

    private static double logUnit(double[] sample, double[] nonZero) {
        double skew = skew(sample);
        if (!(skew > MOST_SKEW)) {
            return 0;
        }
        double[] sizes = Arrays.stream(nonZero).map(Math::abs).sorted().toArray();
        double unit = sizes[sizes.length / 10];
        return skew(compress(sample, unit)) < 0.9 * skew ? unit : 0;
    }

    private static double[] compress(double[] numbers, double logUnit) {
        return Arrays.stream(numbers).map(x -> compress(x, logUnit)).toArray();
    }

    public static double compress(double number, double logUnit) {
        return logUnit == 0 ? number : Math.copySign(StrictMath.log1p(Math.abs(number) / logUnit), number);
    }

    private static double skew(double[] values) {
        double mean = moment(values, 0, 1), variance = moment(values, mean, 2);
        return Math.abs(moment(values, mean, 3)) / (variance * Math.sqrt(variance));
    }

    private static double moment(double[] values, double centre, int power) {
        double sum = 0;
        for (double value : values) {
            double gap = value - centre;
            sum += power == 1 ? gap : power == 2 ? gap * gap : gap * gap * gap;
        }
        return sum / values.length;
    }
}
