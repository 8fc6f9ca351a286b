package org.gnn4j.graph.cell;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a cell that lists numbers: {@code 0.12;-0.5}, or a vector as JSON, NumPy or PostgreSQL print it. */
final class VectorText {
    static final String CUT =
            "a vector that was shortened with '...' when it was printed, so most of its numbers are lost; "
                    + "export them all, as with tolist(), or leave the column out (--ignore)";

    private static final String SEPARATORS = Tokens.LIST_SEPARATOR + ";|,";

    /** What NumPy and PyTorch print around a list, as in {@code tensor([1., 2.], device='cuda:0')}. */
    private static final Pattern CALL = Pattern.compile("(?:array|tensor)\\((\\[[^\\]]*+\\])[^\\[]*\\)");
    /** A list of numbers up to the dots, or the end of what pandas prints of a long series. */
    private static final Pattern SHORTENED = Pattern.compile(
            "(?:(?:[\\w.]+\\()?[\\[({]+\\s*(?:np\\.|[-+]?\\.?\\d)|[-+]?\\d*\\.\\d+[\\s,;|]+[-+.\\d])[-+\\d.eE\\s,;|()\\[\\]npfloati]*?(?:\\.\\.\\.|\u2026)"
                    + "|0\\s.*\\.\\..*Length: \\d+, dtype",
            Pattern.DOTALL);

    private VectorText() {}

    /** Whether a cell is a vector that was printed with dots in place of most of its numbers. */
    static boolean isCut(String cell) {
        return (cell.contains("..") || cell.indexOf('\u2026') >= 0)
                && SHORTENED.matcher(cell).lookingAt();
    }

    static boolean isMissing(String cell) {
        return Notation.meansMissing(inside(cell));
    }

    /** The numbers in their order, or null if the cell holds anything else. */
    static double[] parse(String cell, Notation notation) {
        List<String> parts = Tokens.split(inside(cell), separator(cell, notation));
        double[] numbers = new double[parts.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = notation.parse(parts.get(i));
            if (Double.isNaN(numbers[i])) {
                return null;
            }
        }
        return numbers;
    }

    /** What stands between a cell's numbers. A space stands for any run of white space. */
    static char separator(String cell, Notation notation) {
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            boolean isDecimalMark = separator == ',' && notation == Notation.DECIMAL_COMMA;
            if (!isDecimalMark && cell.indexOf(separator) >= 0) {
                return separator;
            }
        }
        return ' ';
    }

    private static String inside(String printed) {
        Matcher call = printed.endsWith(")") ? CALL.matcher(printed) : null;
        String cell = call != null && call.matches() ? call.group(1) : printed;
        boolean enclosed = Tokens.isBracketed(cell) || (cell.startsWith("(") && cell.endsWith(")"));
        return enclosed ? cell.substring(1, cell.length() - 1) : cell;
    }
}
