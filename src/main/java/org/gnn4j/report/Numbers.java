package org.gnn4j.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as a page shows them, the same in every locale. */
final class Numbers {
    /** Stands for a figure of which nothing was counted. */
    static final String NONE = "–";

    private Numbers() {}

    /** To two decimals at most, for coordinates. */
    static String brief(double value) {
        return BigDecimal.valueOf(Math.round(100 * value), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** To this many significant digits at most, with an exponent only where the number would be long. */
    static String significant(double value, int digits) {
        BigDecimal rounded = new BigDecimal(value, new MathContext(digits)).stripTrailingZeros();
        return Math.abs(value) < 1e7 ? rounded.toPlainString() : rounded.toString();
    }

    /** A share from 0 to 1, as in {@code 82.1%}. */
    static String percent(double share) {
        return Double.isNaN(share) ? NONE : BigDecimal.valueOf(Math.round(1000 * share), 1) + "%";
    }

    /** As in {@code 13,752}. */
    static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
