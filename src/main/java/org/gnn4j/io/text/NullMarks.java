package org.gnn4j.io.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How exporters write that a cell has no value. */
public final class NullMarks {
    /** These are never a name. */
    private static final Set<String> SURE =
            Set.of("", "\\N", "NULL", "null", "nan", "NaN", "NaT", "<NA>", "#N/A", "N/A", "n/a");

    /** These may be names too: NA is North America and Namibia, and None a degree of damage. */
    private static final Set<String> DOUBTFUL = Set.of("NA", "None", "-", "?");

    public static final List<String> ALL =
            Stream.concat(SURE.stream(), DOUBTFUL.stream()).toList();

    private static final Set<String> LOWER_CASE =
            ALL.stream().map(mark -> mark.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());

    /** The characters of the longest mark. */
    public static final int LONGEST = 4;

    private NullMarks() {}

    public static boolean isSure(String cell) {
        return SURE.contains(cell);
    }

    public static boolean isDoubtful(String cell) {
        return DOUBTFUL.contains(cell);
    }

    /** Among numbers, no mark can be a name, in any letter case. */
    public static boolean amongNumbers(String cell) {
        return cell.length() <= LONGEST && LOWER_CASE.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Tells whether a doubtful mark is written as one of these names is: in capitals, with one capital, or in signs. */
    public static boolean isSpelledLike(String mark, Collection<String> names) {
        return names.stream().anyMatch(name -> !ALL.contains(name) && style(name) == style(mark));
    }

    private static char style(String name) {
        if (!Character.isLetterOrDigit(name.charAt(0))) {
            return '-';
        }
        return !Character.isUpperCase(name.charAt(0)) ? 'a' : name.equals(name.toUpperCase(Locale.ROOT)) ? 'A' : 'N';
    }
}
