package org.gnn4j.io.text;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Numbers as cells spell them. A data frame with a gap in a column writes its ids and classes as floats. */
public final class NumberCells {
    /** {@code 9.0}, {@code 1.5E7}, {@code 1e+05}. Not {@code 1.000}, which may be a thousand, nor the code {@code 12e3}. */
    private static final Pattern FLOAT =
            Pattern.compile("-?(0|[1-9]\\d{0,18})([.,](?!\\d{3}$)\\d{1,20}([eE]\\+?\\d\\d?)?|[eE]\\+\\d\\d?)");

    private static final int MOST_PLAIN_DIGITS = 18;

    private NumberCells() {}

    /** Tells whether these digits are how a long prints: {@code 007} is not 7. */
    public static boolean isPlain(char[] digits, int from, int to) {
        return from < to && to - from <= MOST_PLAIN_DIGITS && (digits[from] != '0' || to - from == 1);
    }

    /** Tells whether a cell looks like a number, with either decimal mark. */
    public static boolean isNumber(String cell) {
        boolean digits = false;
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c >= '0' && c <= '9') {
                digits = true;
            } else if ("+-.,".indexOf(c) < 0 && !(digits && (c == 'e' || c == 'E'))) {
                return false;
            }
        }
        return digits;
    }

    /** Returns {@code 9} for {@code 9.0}, and any other text as it is. */
    public static String whole(String cell) {
        BigDecimal number = parse(cell);
        return number == null || number.scale() > 0 ? cell : number.toPlainString();
    }

    public static boolean isFraction(String cell) {
        BigDecimal number = parse(cell);
        return number != null && number.scale() > 0;
    }

    /** A quick test that lets every float through, and few other texts. */
    public static boolean mayBeFloat(char[] text, int from, int to) {
        int at = from < to && text[from] == '-' ? from + 1 : from, firstDigit = at;
        while (at < to && text[at] >= '0' && text[at] <= '9') {
            at++;
        }
        return at > firstDigit && at + 1 < to && (text[at] == '.' || text[at] == ',' || text[at + 1] == '+');
    }

    private static BigDecimal parse(String cell) {
        return mayBeFloat(cell.toCharArray(), 0, cell.length())
                        && FLOAT.matcher(cell).matches()
                ? new BigDecimal(cell.replace(',', '.')).stripTrailingZeros()
                : null;
    }
}
