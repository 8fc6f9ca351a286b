package org.gnn4j.graph;

import java.util.Arrays;
import org.gnn4j.matrix.CsrMatrix;

/**
 * Turns a list of edges into a symmetric CSR matrix in linear time.
 *
 * <p>Each edge is filed under its higher end, where repeats meet and merge. Transposing that triangle sorts it, and
 * transposing it back sorts the other half. Besides the result this needs one int per listed edge, and one float if
 * there are weights.
 */
final class EdgeMerger {
    /** Each edge is stored twice, in one array. */
    static final int MAX_EDGES = (Integer.MAX_VALUE - 8) / 2;

    private final NodeIds ids;
    private final int nodeCount;
    private final Repeats rule;
    private final int[] starts;

    /** Lower ends, grouped by higher end. Until merged, an edge listed from high to low is stored complemented. */
    private int[] lowerEnds;
    /** Beside {@code lowerEnds}; null if every edge weighs 1. */
    private float[] weights;

    private int selfLoops;
    private int zeroWeights;
    private boolean listedBothWays = true;

    EdgeMerger(NodeIds ids, Repeats rule) {
        this.ids = ids;
        this.nodeCount = ids.count();
        this.rule = rule;
        this.starts = new int[nodeCount + 1];
    }

    /** Merges the list, once. The counts of what was undeclared are passed through to the result. */
    Edges merge(EdgeList list, int undeclaredNodes, int edgesToUndeclared) {
        countByHigherEnd(list);
        fileByHigherEnd(list);
        int listed = starts[nodeCount];
        mergeRepeats();
        double mean = rescaleToMeanOne();
        double scale = weights != null && listedBothWays && rule != Repeats.MAX && listed > 0 ? mean / 2 : mean;
        int repeats = listed - starts[nodeCount];
        MergeCounts merged = new MergeCounts(selfLoops, zeroWeights, repeats, undeclaredNodes, edgesToUndeclared);
        return new Edges(mirror(), weights != null, scale, rule, merged);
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
        accumulate(starts);
    }

    private void fileByHigherEnd(EdgeList list) {
        lowerEnds = new int[starts[nodeCount]];
        weights = list.isWeighted() || rule == Repeats.COUNT ? new float[lowerEnds.length] : null;
        int[] next = starts.clone();
        for (int edge = 0; edge < list.size(); edge++) {
            int source = list.source(edge);
            int target = list.target(edge);
            if (source != target && list.weight(edge) != 0) {
                int slot = next[Math.max(source, target)]++;
                lowerEnds[slot] = source < target ? source : ~target;
                if (weights != null) {
                    weights[slot] = rule == Repeats.COUNT ? 1 : list.weight(edge);
                }
            }
        }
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
                boolean down = lowerEnds[i] < 0;
                int low = down ? ~lowerEnds[i] : lowerEnds[i];
                if (lastSeenWith[low] != high) {
                    lastSeenWith[low] = high;
                    lowerEnds[kept++] = low;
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
            int low = lowerEnds[i];
            listedBothWays &= upward[low] == downward[low];
            weights[i] = (float) combine(upward[low], downward[low]);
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
            total += weights[i];
        }
        double mean = total / count;
        for (int i = 0; i < count; i++) {
            // An edge must not underflow to weight 0: its node's degree may be divided by.
            weights[i] = Math.max((float) (weights[i] / mean), Float.MIN_NORMAL);
        }
        return mean;
    }

    private CsrMatrix mirror() {
        int count = starts[nodeCount];
        int[] rowStarts = new int[nodeCount + 1];
        for (int i = 0; i < count; i++) {
            rowStarts[lowerEnds[i] + 1]++;
        }
        for (int node = 0; node < nodeCount; node++) {
            rowStarts[node + 1] += starts[node + 1] - starts[node];
        }
        accumulate(rowStarts);
        int[] columns = new int[2 * count];
        float[] values = new float[2 * count];
        if (weights == null) {
            Arrays.fill(values, 1); // In order, which spares the loops below half of their cache misses.
        }

        // Above the diagonal: each row fills from its end, with the highest neighbour first.
        int[] diagonal = Arrays.copyOfRange(rowStarts, 1, nodeCount + 1);
        for (int high = nodeCount - 1; high > 0; high--) {
            for (int i = starts[high]; i < starts[high + 1]; i++) {
                int slot = --diagonal[lowerEnds[i]];
                columns[slot] = high;
                if (weights != null) {
                    values[slot] = weights[i];
                }
            }
        }
        // Below it: each row fills from its start, with the lowest neighbour first.
        int[] next = rowStarts.clone();
        for (int low = 0; low < nodeCount; low++) {
            for (int i = diagonal[low]; i < rowStarts[low + 1]; i++) {
                int slot = next[columns[i]]++;
                columns[slot] = low;
                if (weights != null) {
                    values[slot] = values[i];
                }
            }
        }
        return CsrMatrix.wrap(nodeCount, nodeCount, rowStarts, columns, values);
    }

    private String between(int source, int target) {
        return "between '" + ids.id(source) + "' and '" + ids.id(target) + "'";
    }

    private static void accumulate(int[] counts) {
        for (int i = 1; i < counts.length; i++) {
            counts[i] += counts[i - 1];
        }
    }
}
