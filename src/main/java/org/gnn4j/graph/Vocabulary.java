package org.gnn4j.graph;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The categories or tags that have a feature of their own, sorted. */
record Vocabulary(List<String> values) {
    private static final int MOST_VALUES = 4096;

    /** Among more values than this, one that a single node has would only let the model memorise that node. */
    private static final int FEW_VALUES = 32;

    static Vocabulary of(Map<String, Integer> counts) {
        int fewest = counts.size() > FEW_VALUES ? 2 : 1;
        Comparator<String> commonFirst = Comparator.comparing(counts::get, Comparator.reverseOrder());
        return new Vocabulary(counts.keySet().stream()
                .filter(value -> counts.get(value) >= fewest)
                .sorted(commonFirst.thenComparing(Comparator.naturalOrder()))
                .limit(MOST_VALUES)
                .sorted()
                .toList());
    }

    int size() {
        return values.size();
    }

    /** A value's position; negative if it is rare or new. */
    int find(String value) {
        return Collections.binarySearch(values, value);
    }
}
