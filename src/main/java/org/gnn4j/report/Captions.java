package org.gnn4j.report;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Short texts for pictures and tables, which cannot measure them. */
final class Captions {
    private static final double NARROW = 6.8;
    private static final double WIDE = 12;

    /** From here on, most characters are ideographs, syllables or emoji. */
    private static final int FIRST_WIDE = 0x2E80;

    private Captions() {}

    /** A guess at the width in an 11-pixel font. */
    static double width(String text) {
        return text.codePoints()
                .mapToDouble(character -> character < FIRST_WIDE ? NARROW : WIDE)
                .sum();
    }

    /** At most this many characters. The middle goes, since ids often differ only at one end. */
    static String cut(String text, int most) {
        if (text.codePointCount(0, text.length()) <= most) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, most / 2)) + "…"
                + text.substring(text.offsetByCodePoints(text.length(), -((most - 1) / 2)));
    }

    /** At most this many characters. The end goes. */
    static String shortened(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }

    /** As in {@code +0.0031}, {@code +0.42} or {@code −13.5}: short enough to stand inside a node. */
    static String signed(double value) {
        double size = Math.abs(value);
        return (value < 0 ? "−" : value > 0 ? "+" : "")
                + BigDecimal.valueOf(size).setScale(decimals(size), RoundingMode.HALF_EVEN);
    }

    private static int decimals(double size) {
        if (size >= 10) {
            return size >= 100 ? 0 : 1;
        }
        return size >= 0.1 || size == 0 ? 2 : size >= 0.01 ? 3 : 4;
    }
}
