package org.gnn4j.graph;

import java.util.Arrays;
import org.gnn4j.graph.encode.RowScatter;
import org.gnn4j.matrix.CsrMatrix;

/**
 * Turns a list of edges into a symmetric CSR matrix in linear time.
 *
 * <p>Each edge is filed under its higher end, where repeats meet and merge. Transposing that triangle sorts it, and
 * transposing it back sorts the other half. Besides the result this needs at most two ints per listed edge, and one float
 * if there are weights.
 */
final class EdgeMerger {
    /** Each edge is stored twice, in one array. */
    static final int MAX_EDGES = (Integer.MAX_VALUE - 8) / 2;

    /** Two directions this close, as a share of the larger, are one weight that was rounded twice. */
    private static final double ROUNDING = 0.05;
    /** A list is mirrored if more than this share of its pairs of nodes have one weight in both directions. */
    private static final double MOSTLY = 0.75;

    private final NodeIds ids;
    private final int nodeCount;
    private final Repeats rule;
    private final int[] starts;

    /** At first lower ends, grouped by higher end. Until merged, an edge listed from high to low is complemented. */
    private int[] otherEnds;
    /** Beside {@code otherEnds}; null if every edge weighs 1. Once merged, negative if listed one way only. */
    private float[] weights;

    private int selfLoops;
    private int zeroWeights;
    private int equalPairs;
    private int closePairs;

    EdgeMerger(NodeIds ids, Repeats rule) {
        this.ids = ids;
        this.nodeCount = ids.count();
        this.rule = rule;
        this.starts = new int[nodeCount + 1];
    }

    /**
     * Merges the list, once. The counts of what was undeclared are passed through to the result.
     *
     * @param continued the edges that the list adds to, which decide whether it is mirrored; or null
     */
    Edges merge(EdgeList list, Edges continued, int undeclaredNodes, int edgesToUndeclared) {
        countByHigherEnd(list);
        fileByHigherEnd(list);
        int listed = starts[nodeCount];
        mergeRepeats();
        double mean = rescaleToMeanOne();
        int pairs = starts[nodeCount];
        boolean weighted = weights != null, adds = weighted && rule != Repeats.MAX && pairs > 0;
        boolean follows = continued != null
                && continued.weighted()
                && continued.adjacency().nonZeros() > 0;
        boolean mirrored = adds && (follows ? continued.mirrored() : closePairs > MOSTLY * pairs);
        boolean exact = adds && equalPairs == pairs;
        MergeCounts merged =
                new MergeCounts(selfLoops, zeroWeights, listed - pairs, undeclaredNodes, edgesToUndeclared);

        CsrMatrix adjacency = mirror();
        float[] once = mirrored && !exact ? weights.clone() : null;
        for (int i = 0; weighted && i < 2 * pairs; i++) {
            weights[i] = Math.abs(weights[i]);
        }
        float[] degrees = Edges.rowSums(adjacency);
        Edges summed = new Edges(adjacency, degrees, weighted, exact ? mean / 2 : mean, rule, merged, exact, null);
        if (once == null) {
            return mirrored == exact ? summed : new Edges(adjacency, degrees, true, mean, rule, merged, false, summed);
        }
        double scale = mean / 2 * addReverses(once);
        CsrMatrix countedOnce = adjacency.withValues(once);
        return new Edges(countedOnce, Edges.rowSums(countedOnce), true, scale, rule, merged, true, summed);
    }

    /** Doubles the weights that lack their reverse. Returns the mean that this gives, and divides all by it. */
    private static double addReverses(float[] signed) {
        double total = 0;
        for (int i = 0; i < signed.length; i++) {
            signed[i] *= signed[i] < 0 ? -2 : 1;
            total += signed[i];
        }
        double mean = total / signed.length;
        for (int i = 0; i < signed.length; i++) {
            signed[i] = (float) (signed[i] / mean);
        }
        return mean;
    }

    private void countByHigherEnd(EdgeList list) {
        for (int edge = 0; edge < list.size(); edge++) {
            int source = list.source(edge);
            int target = list.target(edge);
            float weight = list.weight(edge);
            if (Math.min(source, target) < 0 || Math.max(source, target) >= nodeCount) {
                throw new IllegalArgumentException("edge " + edge + " joins nodes " + source + " and " + target
                        + "; expected nodes from 0 to " + (nodeCount - 1));
            }
            if (!(weight >= 0 && Float.isFinite(weight))) {
                throw new IllegalArgumentException("edge " + edge + ", " + between(source, target) + ", has the weight "
                        + weight + "; weights must be finite and not negative");
            }
            if (source == target) {
                selfLoops++;
            } else if (weight == 0) {
                zeroWeights++;
            } else {
                starts[Math.max(source, target) + 1]++;
            }
        }
        RowScatter.countsToStarts(starts);
    }

    private void fileByHigherEnd(EdgeList list) {
        RowScatter filed = new RowScatter(starts, list.isWeighted() || rule == Repeats.COUNT);
        for (int edge = 0; edge < list.size(); edge++) {
            int source = list.source(edge);
            int target = list.target(edge);
            if (source != target && list.weight(edge) != 0) {
                // No branch on the direction, which could not be predicted.
                int lowerEnd = Math.min(source, target) ^ ((target - source) >> 31);
                filed.add(Math.max(source, target), lowerEnd, rule == Repeats.COUNT ? 1 : list.weight(edge));
            }
        }
        take(filed);
    }

    private void take(RowScatter scatter) {
        scatter.finish();
        otherEnds = scatter.columns;
        weights = scatter.weights;
    }

    /** Compacts each group in place to one entry per neighbour. */
    private void mergeRepeats() {
        int[] lastSeenWith = new int[nodeCount]; // 0 means never: node 0 is nobody's higher end
        double[] upward = new double[weights == null ? 0 : nodeCount];
        double[] downward = new double[upward.length];
        int kept = 0;
        for (int high = 0; high < nodeCount; high++) {
            int from = starts[high];
            starts[high] = kept;
            for (int i = from; i < starts[high + 1]; i++) {
                boolean down = otherEnds[i] < 0;
                int low = otherEnds[i] ^ (otherEnds[i] >> 31);
                if (lastSeenWith[low] != high) {
                    lastSeenWith[low] = high;
                    otherEnds[kept++] = low;
                }
                if (weights != null) {
                    double[] totals = down ? downward : upward;
                    totals[low] = combine(totals[low], weights[i]);
                }
            }
            if (weights != null) {
                storeWeights(high, kept, upward, downward);
            }
        }
        starts[nodeCount] = kept;
    }

    private void storeWeights(int high, int end, double[] upward, double[] downward) {
        for (int i = starts[high]; i < end; i++) {
            int low = otherEnds[i];
            double less = Math.min(upward[low], downward[low]), more = Math.max(upward[low], downward[low]);
            equalPairs += less == more ? 1 : 0;
            closePairs += more - less <= ROUNDING * more ? 1 : 0;
            weights[i] = (float) (less == 0 ? -more : combine(less, more));
            if (Float.isInfinite(weights[i])) {
                throw new IllegalArgumentException(
                        "the weights " + between(low, high) + " add up to more than a float holds; scale them down");
            }
            upward[low] = 0;
            downward[low] = 0;
        }
    }

    private double combine(double a, double b) {
        return rule == Repeats.MAX ? Math.max(a, b) : a + b;
    }

    private double rescaleToMeanOne() {
        int count = starts[nodeCount];
        if (weights == null || count == 0) {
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

    private CsrMatrix mirror() {
        int[] byLowerEnd = new int[nodeCount + 1];
        for (int i = 0; i < starts[nodeCount]; i++) {
            byLowerEnd[otherEnds[i] + 1]++;
        }
        RowScatter.countsToStarts(byLowerEnd);
        int[] rowStarts = new int[nodeCount + 1];
        Arrays.setAll(rowStarts, node -> starts[node] + byLowerEnd[node]);
        transpose(starts, byLowerEnd, false);
        // A row gets its lower neighbours in their turns, and then its higher ones, sorted by now, in its own.
        transpose(byLowerEnd, rowStarts, true);

        return CsrMatrix.wrap(nodeCount, nodeCount, rowStarts, otherEnds, weights);
    }

    /** Files each edge under its other end, and if asked under this one too. */
    private void transpose(int[] from, int[] to, boolean bothWays) {
        RowScatter filed = new RowScatter(to, weights != null);
        for (int node = 0; node < nodeCount; node++) {
            for (int i = from[node]; i < from[node + 1]; i++) {
                float weight = weights == null ? 1 : weights[i];
                filed.add(otherEnds[i], node, weight);
                if (bothWays) {
                    filed.add(node, otherEnds[i], weight);
                }
            }
        }
        take(filed);
    }

    private String between(int source, int target) {
        return "between '" + ids.id(source) + "' and '" + ids.id(target) + "'";
    }
}
