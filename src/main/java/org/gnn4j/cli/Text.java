package org.gnn4j.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.StringJoiner;

/** Formatting that is the same in every locale, and starts sooner than {@link String#format}. */
final class Text {
    private Text() {}

    static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? new BigDecimal(value)
                        .setScale(decimals, RoundingMode.HALF_EVEN)
                        .toPlainString()
                : String.valueOf(value);
    }

    /** As in {@code distance 0.25, variance 0.01}. */
    static String named(Map<String, Double> figures, int decimals) {
        StringJoiner text = new StringJoiner(", ");
        figures.forEach((name, value) -> text.add(name + " " + fixed(value, decimals)));
        return text.toString();
    }

    static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    /** Blanks control characters, so that a name from a file can neither break a line nor steer the terminal. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
