package org.gnn4j.graph.cell;

import java.util.function.BiFunction;

/**
 * The text of a column's cells, packed into one string so that a cell costs no object.
 *
 * @param refusals makes the exception for a node's cell from the problem with it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Cells(
        String name,
        String characters,
        int[] starts,
        int[] ends,
        BiFunction<Integer, String, IllegalArgumentException> refusals) {
    private static final int LONGEST_QUOTE = 40;

    public int count() {
        return starts.length;
    }

    public long bytes() {
        return characters.length() + 2L * Integer.BYTES * count();
    }

    /** Other cells of this name, which take the arrays over. Their text is packed again once half of it is unused. */
    Cells with(String text, int[] from, int[] to) {
        long used = 0;
        for (int node = 0; node < from.length; node++) {
            used += to[node] - from[node];
        }
        if (2 * used >= text.length()) {
            return new Cells(name, text, from, to, refusals);
        }
        StringBuilder packed = new StringBuilder((int) used);
        for (int node = 0; node < from.length; node++) {
            int start = packed.length();
            to[node] = packed.append(text, from[node], to[node]).length();
            from[node] = start;
        }
        return new Cells(name, packed.toString(), from, to, refusals);
    }

    String get(int node) {
        return characters.substring(starts[node], ends[node]);
    }

    public boolean isEmpty(int node) {
        return starts[node] == ends[node];
    }

    String quote(int node) {
        String cell = get(node);
        return "'" + (cell.length() > LONGEST_QUOTE ? cell.substring(0, LONGEST_QUOTE) + "..." : cell) + "'";
    }

    public IllegalArgumentException refusal(int node, String problem) {
        return refusals.apply(node, "has " + quote(node) + ", " + problem);
    }
}
