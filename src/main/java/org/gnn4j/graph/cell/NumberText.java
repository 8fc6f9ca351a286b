package org.gnn4j.graph.cell;

/** Reads numbers as programs and spreadsheets write them: {@code 1e-3}, {@code 12 %}, {@code ($1,234.50)}. */
final class NumberText {
    private static final String[] CURRENCIES = {"USD", "EUR", "GBP", "CHF", "R$", "US$", "kr", "z\u0142"};
    private static final char MINUS_SIGN = '\u2212';
    private static final char CURLY_APOSTROPHE = '\u2019';

    private NumberText() {}

    /** The number, or NaN if the cell is not one with this decimal mark or is too large for a float. */
    static double parse(String cell, char mark) {
        int from = 0, to = cell.length();
        boolean bracketed = cell.startsWith("(") && cell.endsWith(")");
        if (bracketed) {
            from++;
            to--;
        }
        boolean percent = to > from && cell.charAt(to - 1) == '%';
        to = beforeUnit(cell, from, percent ? to - 1 : to);
        from = afterUnit(cell, from, to);
        // Accounting programs put the sign last.
        boolean owed = !bracketed && to - from > 1 && cell.charAt(to - 1) == '-' && isDigit(cell.charAt(from));
        to -= owed ? 1 : 0;
        boolean minus = from < to && (cell.charAt(from) == '-' || cell.charAt(from) == MINUS_SIGN);
        if (!bracketed && (minus || (from < to && cell.charAt(from) == '+'))) {
            from = afterUnit(cell, from + 1, to);
        }
        double size = unsigned(cell, from, to, mark) / (percent ? 100 : 1);
        return size > Float.MAX_VALUE ? Double.NaN : bracketed || minus || owed ? 0 - size : size;
    }

    /** Whether a cell is digits that name something: {@code 007}, or more of them than a double tells apart. */
    static boolean isCode(String cell) {
        boolean padded = cell.length() > 1 && cell.charAt(0) == '0';
        return (padded || cell.length() > 15) && afterDigits(cell, 0, cell.length()) == cell.length();
    }

    private static double unsigned(String cell, int from, int to, char mark) {
        int at = afterDigits(cell, from, to);
        StringBuilder plain = new StringBuilder().append(cell, from, at);
        if (at > from && at - from <= 3 && cell.charAt(from) != '0' && at < to && groups(cell.charAt(at), mark)) {
            char separator = cell.charAt(at);
            int digits = 0;
            // In India, all groups but the last have two digits.
            while (at < to && cell.charAt(at) == separator) {
                digits = afterDigits(cell, at + 1, to) - at - 1;
                if (digits != 3 && (digits != 2 || separator != ',')) {
                    return Double.NaN;
                }
                plain.append(cell, at + 1, at + 1 + digits);
                at += 1 + digits;
            }
            if (digits != 3) {
                return Double.NaN;
            }
        }
        if (at < to && cell.charAt(at) == mark) {
            int end = afterDigits(cell, at + 1, to);
            if (end > at + 1) {
                plain.append('.').append(cell, at + 1, end);
            }
            at = end;
        }
        boolean complete = plain.length() > 0 && (at == to || isExponent(cell, at, to));
        return complete ? Double.parseDouble(plain.append(cell, at, to).toString()) : Double.NaN;
    }

    private static boolean groups(char c, char mark) {
        return c != mark && (c == '.' || c == ',' || c == '\'' || c == CURLY_APOSTROPHE || Character.isSpaceChar(c));
    }

    private static boolean isExponent(String cell, int at, int to) {
        if (to - at < 2 || Character.toLowerCase(cell.charAt(at)) != 'e') {
            return false;
        }
        int digits = cell.charAt(at + 1) == '-' || cell.charAt(at + 1) == '+' ? at + 2 : at + 1;
        return digits < to && afterDigits(cell, digits, to) == to;
    }

    private static int afterDigits(String cell, int from, int to) {
        int at = from;
        while (at < to && isDigit(cell.charAt(at))) {
            at++;
        }
        return at;
    }

    private static int afterUnit(String cell, int from, int to) {
        int at = from;
        for (int i = 0; i < CURRENCIES.length && at < to && !isDigit(cell.charAt(at)); i++) {
            at += cell.startsWith(CURRENCIES[i], at) && at + CURRENCIES[i].length() < to ? CURRENCIES[i].length() : 0;
        }
        while (at < to && isSpaceOrCurrency(cell.charAt(at))) {
            at++;
        }
        return at;
    }

    private static int beforeUnit(String cell, int from, int to) {
        int at = to;
        for (int i = 0; i < CURRENCIES.length && at > from && !isDigit(cell.charAt(at - 1)); i++) {
            int start = at - CURRENCIES[i].length();
            at = start > from && cell.startsWith(CURRENCIES[i], start) ? start : at;
        }
        while (at > from && isSpaceOrCurrency(cell.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isSpaceOrCurrency(char c) {
        return Character.isSpaceChar(c) || Character.getType(c) == Character.CURRENCY_SYMBOL;
    }
}
