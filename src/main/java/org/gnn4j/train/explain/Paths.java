package org.gnn4j.train.explain;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.gnn4j.matrix.CsrMatrix;

/** Shortest paths from the rows of a neighbourhood to its first, by way of heavy nodes. */
public final class Paths {
    /** For each row, its distance from the first; -1 if there is no path. */
    public final int[] hops;
    /** For each row, the heaviest of its neighbours that are one hop nearer; -1 if there is none. */
    public final int[] via;

    private final double[] weights;

    public Paths(CsrMatrix edges, double[] weights) {
        this.weights = weights;
        this.hops = new int[weights.length];
        this.via = new int[weights.length];
        Arrays.fill(hops, -1);
        Arrays.fill(via, -1);
        hops[0] = 0;
        int[] queue = new int[weights.length];
        for (int head = 0, tail = 1; head < tail; head++) {
            int near = queue[head];
            for (int p = edges.rowStart(near), end = edges.rowEnd(near); p < end; p++) {
                int far = edges.columnAt(p);
                if (hops[far] == -1) {
                    hops[far] = hops[near] + 1;
                    via[far] = near;
                    queue[tail++] = far;
                } else if (hops[far] > hops[near] && Math.abs(weights[near]) > Math.abs(weights[via[far]])) {
                    via[far] = near;
                }
            }
        }
    }

    /** The first row, this many of the heaviest and those that connect them, heaviest first. */
    public int[] heaviestRows(int most) {
        int[] ranked = heaviestFirst(weights);
        BitSet listed = new BitSet();
        listed.set(0);
        for (int i = 0; i < Math.min(most, ranked.length); i++) {
            for (int row = ranked[i]; row >= 0 && !listed.get(row); row = via[row]) {
                listed.set(row);
            }
        }
        return Arrays.stream(ranked).filter(listed::get).toArray();
    }

    /** The positions of the weights, by falling size. */
    public static int[] heaviestFirst(double[] weights) {
        return IntStream.range(0, weights.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -Math.abs(weights[i])))
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
