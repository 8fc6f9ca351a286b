package org.gnn4j.graph.encode;

import java.text.Normalizer;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.gnn4j.graph.cell.TypedColumn;

/** The categories or tags that have a feature of their own, sorted. Thread-safe. */
public final class Vocabulary {
    private static final int MOST_VALUES = 4096;
    /** Among more values than this, one that a single node has would only let the model memorise that node. */
    private static final int FEW_VALUES = 32;

    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern WHOLE = Pattern.compile("^(-?\\d+)\\.0+$");

    private final List<String> values;
    /** For version 1, whether each column that was asked about gives this very vocabulary. Else null. */
    private final Map<TypedColumn, Boolean> fittedTo;
    /** Positions by {@link #form}, and then by that in one letter case; -1 where two values share one. */
    private volatile List<Map<String, Integer>> spellings;

    Vocabulary(List<String> values, boolean version1) {
        this.values = values;
        this.fittedTo = version1 ? Collections.synchronizedMap(new WeakHashMap<>()) : null;
    }

    /** The values of a column that deserve a feature. */
    static List<String> valuesOf(TypedColumn column, Function<String, Set<String>> valuesOfCell) {
        Map<String, Integer> counts = new HashMap<>();
        for (int node = 0; node < column.cells.count(); node++) {
            for (String value : valuesOfCell.apply(column.cell(node))) {
                counts.merge(value, 1, Integer::sum);
            }
        }
        counts.remove("");
        int fewest = counts.size() > FEW_VALUES ? 2 : 1;
        Comparator<String> commonFirst = Comparator.comparing(counts::get, Comparator.reverseOrder());
        return counts.keySet().stream()
                .filter(value -> counts.get(value) >= fewest)
                .sorted(commonFirst.thenComparing(Comparator.naturalOrder()))
                .limit(MOST_VALUES)
                .sorted()
                .toList();
    }

    public List<String> values() {
        return values;
    }

    /** Whether values that several nodes had may have found no room. */
    public boolean isFull() {
        return values.size() == MOST_VALUES;
    }

    /** A value's position; negative if it is rare or new. */
    int find(String value) {
        return Collections.binarySearch(values, value);
    }

    /** As {@link #find}, or else the position of the only value that differs just in Unicode form or letter case. */
    public int match(String value) {
        int exact = find(value);
        if (exact >= 0 || value.isEmpty()) {
            return exact;
        }
        List<Map<String, Integer>> known = spellings;
        if (known == null) {
            known = List.of(index(Vocabulary::form), index(other -> oneCase(form(other))));
            spellings = known;
        }
        String form = form(value);
        return known.get(0).getOrDefault(form, known.get(1).getOrDefault(oneCase(form), -1));
    }

    /** Whether a model of version 1 is reading its own training column, where a rare spelling had no feature. */
    boolean needsExactValues(TypedColumn column, Function<String, Set<String>> valuesOfCell) {
        return fittedTo != null && fittedTo.computeIfAbsent(column, key -> values.equals(valuesOf(key, valuesOfCell)));
    }

    private Map<String, Integer> index(UnaryOperator<String> spelling) {
        Map<String, Integer> positions = new HashMap<>();
        for (int position = 0; position < values.size(); position++) {
            positions.merge(spelling.apply(values.get(position)), position, (one, other) -> -1);
        }
        return positions;
    }

    /** A column of floats writes the code 7 as 7.0. */
    private static String form(String value) {
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(value, Normalizer.Form.NFKC))
                .replaceAll("");
        return WHOLE.matcher(visible.strip()).replaceFirst("$1");
    }

    /** Through upper case, so that a sharp s meets SS. */
    private static String oneCase(String value) {
        return value.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
