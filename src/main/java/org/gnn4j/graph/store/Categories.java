package org.gnn4j.graph.store;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * One of a few names for each node, or for each edge as listed.
 *
 * @param positions in {@code names}; null if all have the first. Negative for none, whose name is empty
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Categories(int[] positions, List<String> names) {
    public static final Categories NONE = new Categories(null, List.of(""));

    /** Checks a caller's. */
    public static Categories checked(int[] positions, List<String> names, String what) {
        if (Set.copyOf(names).size() < names.size()
                || (positions == null
                        ? names.isEmpty()
                        : Arrays.stream(positions).anyMatch(position -> position >= names.size()))) {
            throw new IllegalArgumentException("the " + what + " do not fit their " + names.size()
                    + " names; expected positions in a list of different names");
        }
        return new Categories(positions, List.copyOf(names));
    }

    public static Categories of(int count, IntFunction<String> nameOf) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        int[] positions = new int[count];
        for (int i = 0; i < count; i++) {
            String name = nameOf.apply(i);
            positions[i] =
                    name == null || name.isEmpty() ? -1 : numbers.computeIfAbsent(name, absent -> numbers.size());
        }
        return numbers.isEmpty() ? NONE : new Categories(positions, List.copyOf(numbers.keySet()));
    }

    public int position(int index) {
        return positions == null ? 0 : Math.max(-1, positions[index]);
    }

    public String name(int index) {
        return position(index) < 0 ? "" : names.get(position(index));
    }

    /** Whether not all are the same. */
    public boolean vary() {
        return positions != null
                && IntStream.range(0, positions.length).anyMatch(index -> position(index) != position(0));
    }

    public void requireCount(int count, String what) {
        if (positions != null && positions.length != count) {
            throw new IllegalArgumentException("found " + positions.length + " " + what + "; expected " + count);
        }
    }
}
