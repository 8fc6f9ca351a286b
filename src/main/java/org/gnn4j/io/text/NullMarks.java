package org.gnn4j.io.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How exporters write that a cell has no value. */
public final class NullMarks {
    /** No one names a thing so. */
    private static final Set<String> SURE =
            Set.of("", "\\N", "NULL", "null", "nan", "NaN", "NaT", "<NA>", "#N/A", "N/A", "n/a");

    /** These may be names too: NA is North America and Namibia, and None a degree of damage. */
    private static final Set<String> DOUBTFUL = Set.of("NA", "None", "-", "?");

    private static final int LONGEST = 4;

    private NullMarks() {}

    public static List<String> all() {
        List<String> all = new ArrayList<>(SURE);
        all.addAll(DOUBTFUL);
        return all;
    }

    public static boolean isSure(String cell) {
        return SURE.contains(cell);
    }

    public static boolean isDoubtful(String cell) {
        return DOUBTFUL.contains(cell);
    }

    /** Among numbers, no mark can be a name, in any letter case. */
    public static boolean amongNumbers(String cell) {
        if (cell.length() <= LONGEST) {
            for (String mark : all()) {
                if (mark.equalsIgnoreCase(cell)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Tells whether a doubtful mark is written as one of these names is: in capitals, with one capital, or in signs. */
    public static boolean isSpelledLike(String mark, Collection<String> names) {
        for (String name : names) {
            if (!isSure(name) && !isDoubtful(name) && style(name) == style(mark)) {
                return true;
            }
        }
        return false;
    }

    private static char style(String name) {
        if (!Character.isLetterOrDigit(name.charAt(0))) {
            return '-';
        }
        return !Character.isUpperCase(name.charAt(0)) ? 'a' : name.equals(name.toUpperCase(Locale.ROOT)) ? 'A' : 'N';
    }
}
