package org.gnn4j.io.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The nodes or the edges of an export that has a row for each of either. Only the rows tell which of them a property belongs
 * to, since the columns may stand in any order.
 *
 * @param columns its columns in the whole table
 * @param key the one of those that each of its rows fills, and no other row
 * @param sample its first rows, whole
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record TableHalf(int[] columns, int key, List<List<String>> sample) {
    private static final Set<String> OF_EDGES = Set.of(":START_ID", ":END_ID", ":TYPE");

    /** Reads the whole table to its end. A column that no row fills counts as one of the nodes, unless another has its name. */
    static TableHalf of(TableReader whole, boolean edges) throws FileException {
        List<String> header = whole.header();
        int id = header.indexOf(":ID"), key = edges ? header.indexOf(":START_ID") : id;
        BitSet inEdges = new BitSet(), inNodes = new BitSet();
        List<List<String>> sample = new ArrayList<>();
        while (whole.next()) {
            BitSet filled = whole.isEmpty(id) ? inEdges : inNodes;
            for (int column = 0; column < header.size(); column++) {
                filled.set(column, filled.get(column) || !whole.isEmpty(column));
            }
            if (!whole.isEmpty(key) && sample.size() < TableLayout.SAMPLE_ROWS) {
                sample.add(
                        IntStream.range(0, header.size()).mapToObj(whole::cell).toList());
            }
        }
        IntPredicate ofEdges = column -> OF_EDGES.contains(header.get(column)) || inEdges.get(column);
        IntPredicate ofNodes = column -> !OF_EDGES.contains(header.get(column))
                && (inNodes.get(column)
                        || (!inEdges.get(column) && Collections.frequency(header, header.get(column)) == 1));
        return new TableHalf(
                IntStream.range(0, header.size())
                        .filter(edges ? ofEdges : ofNodes)
                        .toArray(),
                key,
                sample);
    }
}
