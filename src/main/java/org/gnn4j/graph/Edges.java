package org.gnn4j.graph;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.gnn4j.graph.store.Remainder;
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

    /** What stays of a view's edges, which have at most this many ends. The weights get the mean 1 again. */
    static Edges copyOf(GraphView view, Remainder rest, int mostEnds, MergeCounts merged, boolean mirrored) {
        int count = rest.nodes.length;
        int[] starts = new int[count + 1], ends = new int[mostEnds];
        float[] weights = view.isWeighted() ? new float[mostEnds] : null;
        for (int node = 0; node < count; node++) {
            starts[node + 1] = copyRow(
                    view.neighbours(rest.nodes[node]),
                    rest.neighboursOf(rest.nodes[node]),
                    ends,
                    weights,
                    starts[node]);
        }
        int size = starts[count];
        if (size < mostEnds - mostEnds / 8) {
            ends = Arrays.copyOf(ends, size);
            weights = weights == null ? null : Arrays.copyOf(weights, size);
        }
        double scale = weights == null || size == 0 ? 1 : view.weightUnit() * toMeanOne(weights, size);
        CsrMatrix adjacency = CsrMatrix.wrap(count, count, starts, ends, weights);
        float[] degrees = weights == null ? rowCounts(adjacency) : rowSums(adjacency);
        GraphView old = view.asVersion1();
        boolean differs = view instanceof Graph graph ? graph.edges.summed != null : !old.equals(view);
        Edges summed = differs ? copyOf(old, rest, mostEnds, merged, false) : null;
        return new Edges(adjacency, degrees, weights != null, scale, view.base().edges.rule, merged, mirrored, summed);
    }

    private static int copyRow(Neighbours row, IntUnaryOperator numbers, int[] ends, float[] weights, int at) {
        for (int i = 0; i < row.count(); i++) {
            int far = numbers.applyAsInt(row.node(i));
            if (far != Remainder.GONE) {
                if (weights != null) {
                    weights[at] = row.weight(i);
                }
                ends[at++] = far;
            }
        }
        return at;
    }

    /** Divides the leading weights by the mean of their sizes, and returns that. They keep their signs. */
    static double toMeanOne(float[] weights, int count) {
        if (count == 0) {
            return 1;
        }
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += Math.abs(weights[i]);
        }
        double mean = total / count;
        for (int i = 0; i < count; i++) {
            // An edge must not underflow to weight 0: its node's degree may be divided by.
            weights[i] = Math.copySign(Math.max((float) Math.abs(weights[i] / mean), Float.MIN_NORMAL), weights[i]);
        }
        return mean;
    }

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

    static float[] rowCounts(CsrMatrix matrix) {
        float[] counts = new float[matrix.rows()];
        for (int row = 0; row < counts.length; row++) {
            counts[row] = matrix.rowEnd(row) - matrix.rowStart(row);
        }
        return counts;
    }
}
