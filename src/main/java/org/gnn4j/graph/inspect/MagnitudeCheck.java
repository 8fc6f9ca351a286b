package org.gnn4j.graph.inspect;

import java.math.BigDecimal;
import java.math.MathContext;
import org.gnn4j.graph.encode.NumberScale;

/** Compares the size of some numbers with that of the numbers that a scale was fitted to. */
final class MagnitudeCheck {
    /** Halfway, as a factor, between no change and the step from euros to cents. */
    private static final double FAR = 10;
    /** Unless one number in this many is that large, they are outliers, as training may have had too. */
    private static final int OUTLIERS = 20;

    private final NumberScale scale;
    /** The root mean square in training, after any logarithm; 0 if it is unknown. */
    private final double fitted;

    private final double large;
    private long zeros;
    private long positive;
    private long negative;
    private long larger;
    private double squares;

    MagnitudeCheck(NumberScale scale) {
        this.scale = scale;
        this.fitted =
                scale.limit() < Float.MAX_VALUE ? Math.hypot(scale.centre(), scale.deviation()) : scale.givenSize();
        this.large = FAR * expand(fitted);
    }

    /** NaN is missing. */
    void add(double number) {
        zeros += number == 0 ? 1 : 0;
        if (Math.abs(number) > 0) {
            double compressed = NumberScale.compress(number, scale.logUnit());
            squares += compressed * compressed;
            positive += number > 0 ? 1 : 0;
            negative += number < 0 ? 1 : 0;
            larger += Math.abs(number) > large ? 1 : 0;
        }
    }

    /** Such as {@code about 100 times larger}; null unless the numbers are plainly of another size. */
    String difference() {
        if (fitted == 0 || positive + negative < Familiarity.FEWEST) {
            return null;
        }
        // A scale without a centre was fitted to the numbers that are not 0.
        long count = positive + negative + (scale.centre() == 0 ? 0 : zeros);
        double size = expand(Math.sqrt(squares / count)), ratio = size / expand(fitted);
        if (ratio > FAR && larger >= Math.max(Familiarity.FEWEST / 2, count / OUTLIERS)) {
            return times(ratio);
        }
        // A few outliers in training, which these numbers may lack, raise its mean less than its deviation.
        boolean oneSign = scale.centre() > 0 ? negative == 0 : scale.centre() < 0 && positive == 0;
        return FAR * size < expand(oneSign ? Math.abs(scale.centre()) : fitted) ? times(ratio) : null;
    }

    /** As {@link #difference()}, for a size that is this many times that in training. */
    static String difference(double ratio) {
        return Math.max(ratio, 1 / ratio) > FAR ? times(ratio) : null;
    }

    private static String times(double ratio) {
        BigDecimal factor = BigDecimal.valueOf(Math.min(Math.max(ratio, 1 / ratio), Float.MAX_VALUE));
        return "about " + factor.round(new MathContext(1)).toPlainString() + " times "
                + (ratio > 1 ? "larger" : "smaller");
    }

    private double expand(double size) {
        return scale.logUnit() == 0 ? size : scale.logUnit() * Math.expm1(size);
    }
}
