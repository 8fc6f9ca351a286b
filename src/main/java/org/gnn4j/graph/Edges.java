package org.gnn4j.graph;

import java.util.Arrays;
import org.gnn4j.matrix.CsrMatrix;

/**
 * A graph's structure, and how it came from the edges as listed.
 *
 * @param weightScale the mean weight as given
 * @param mirrored whether the list gave its edges both ways, so that each counts once
 * @param summed the edges as version 1 merged them, which asked for exact mirror images; null if they are these
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Edges(
        CsrMatrix adjacency,
        float[] degrees,
        boolean weighted,
        double weightScale,
        Repeats rule,
        MergeCounts merged,
        boolean mirrored,
        Edges summed) {
    /** A weight over this many times the upper quartile is not typical. */
    private static final int FAR_OUT = 20;

    private static final int MOST_SORTED = 1 << 16;
    /** Weights in a smaller share of their mean could overflow a float. */
    private static final double LEAST_SHARE = 1e-25;

    /** The mean of the weights that are not far out. */
    double typicalWeight() {
        int count = adjacency.nonZeros();
        if (!weighted || count == 0) {
            return weightScale;
        }
        float[] sample = new float[Math.min(count, MOST_SORTED)];
        for (int i = 0; i < sample.length; i++) {
            sample[i] = adjacency.valueAt((int) ((long) i * count / sample.length));
        }
        Arrays.sort(sample);
        // Each edge is stored twice, so the heaviest has the last two places.
        double fence = (double) FAR_OUT * sample[3 * (sample.length - 2) / 4], total = 0;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (adjacency.valueAt(i) <= fence) {
                total += adjacency.valueAt(i);
                kept++;
            }
        }
        return kept == count ? weightScale : weightScale * Math.max(total / kept, LEAST_SHARE);
    }

    static float[] rowSums(CsrMatrix matrix) {
        float[] sums = new float[matrix.rows()];
        for (int row = 0; row < sums.length; row++) {
            sums[row] = Neighbours.of(matrix, row, 1).totalWeight();
        }
        return sums;
    }
}
