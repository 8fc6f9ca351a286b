package org.gnn4j.matrix;

import java.util.Arrays;
import org.gnn4j.kernel.SparseRows;

/** One thread's room for a few sparse rows. */
final class SparseBlock {
    final SparseRows rows;
    /** The same rows with a 1 for each entry. */
    final SparseRows pattern;

    final int[] counts;

    /** For this many rows, and as many entries. */
    SparseBlock(int room) {
        rows = new SparseRows(new int[room], new int[room], new int[room], new float[room]);
        pattern = new SparseRows(rows.starts(), rows.ends(), rows.columns(), new float[room]);
        counts = new int[room + 1];
        Arrays.fill(pattern.values(), 1);
    }
}
