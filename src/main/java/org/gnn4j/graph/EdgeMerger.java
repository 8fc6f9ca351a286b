package org.gnn4j.graph;

import java.util.Arrays;
import org.gnn4j.graph.encode.RowScatter;
import org.gnn4j.graph.store.EdgeList;
import org.gnn4j.graph.store.EdgeSorter;
import org.gnn4j.graph.store.NodeIds;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Workers;

/**
 * Turns a list of edges into a graph's structure. The {@link EdgeSorter} does that alone unless there are weights. Then
 * each edge is first filed under its higher end, where repeats meet and their weights merge in the order of the list.
 */
final class EdgeMerger {

    /** Two directions this close, as a share of the larger, are one weight that was rounded twice. */
    private static final double ROUNDING = 0.05;
    /** A list is mirrored if more than this share of its pairs of nodes have one weight in both directions. */
    private static final double MOSTLY = 0.75;

    private final NodeIds ids;
    private final int nodeCount;
    private final Repeats rule;

    private int[] starts;

    /** At first lower ends, grouped by higher end. Until merged, an edge listed from high to low is complemented. */
    private int[] otherEnds;
    /** Beside {@code otherEnds}. Once merged, negative if listed one way only. */
    private float[] weights;

    private int selfLoops;
    private int zeroWeights;
    private int equalPairs;
    private int closePairs;

    EdgeMerger(NodeIds ids, Repeats rule) {
        this.ids = ids;
        this.nodeCount = ids.count();
        this.rule = rule;
    }

    /**
     * Merges the list, once. The counts of what was undeclared are passed through to the result.
     *
     * @param continued the edges that the list adds to, which decide whether it is mirrored; or null
     */
    Edges merge(EdgeList list, Edges continued, int undeclaredNodes, int edgesToUndeclared, Workers workers) {
        if (!list.isWeighted() && rule != Repeats.COUNT) {
            EdgeSorter sorter = new EdgeSorter(list, nodeCount);
            CsrMatrix adjacency = sorter.sort(workers);
            int repeats = list.size() - sorter.loops - adjacency.nonZeros() / 2;
            float[] degrees = Edges.rowCounts(adjacency);
            MergeCounts merged = new MergeCounts(sorter.loops, 0, repeats, undeclaredNodes, edgesToUndeclared);
            return new Edges(adjacency, degrees, false, 1, rule, merged, false, null);
        }
        countByHigherEnd(list);
        fileByHigherEnd(list);
        int listed = starts[nodeCount];
        mergeRepeats();
        double mean = Edges.toMeanOne(weights, starts[nodeCount]);
        int pairs = starts[nodeCount];
        boolean adds = rule != Repeats.MAX && pairs > 0;
        boolean follows = continued != null
                && continued.weighted()
                && continued.adjacency().nonZeros() > 0;
        boolean mirrored = adds && (follows ? continued.mirrored() : closePairs > MOSTLY * pairs);
        boolean exact = adds && equalPairs == pairs;
        MergeCounts merged =
                new MergeCounts(selfLoops, zeroWeights, listed - pairs, undeclaredNodes, edgesToUndeclared);

        CsrMatrix adjacency = mirror(workers);
        float[] once = mirrored && !exact ? weights.clone() : null;
        for (int i = 0; i < 2 * pairs; i++) {
            weights[i] = Math.abs(weights[i]);
        }
        float[] degrees = Edges.rowSums(adjacency);
        Edges summed = new Edges(adjacency, degrees, true, exact ? mean / 2 : mean, rule, merged, exact, null);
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
        starts = new int[nodeCount + 1];
        for (int edge = 0; edge < list.size(); edge++) {
            int source = list.source(edge);
            int target = list.target(edge);
            float weight = list.weight(edge);
            if (!list.joinsNodes(edge, nodeCount)) {
                throw list.firstStray(nodeCount);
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
        RowScatter filed = new RowScatter(starts, true);
        for (int edge = 0; edge < list.size(); edge++) {
            int source = list.source(edge);
            int target = list.target(edge);
            if (source != target && list.weight(edge) != 0) {
                // No branch on the direction, which could not be predicted.
                int lowerEnd = Math.min(source, target) ^ ((target - source) >> 31);
                filed.add(Math.max(source, target), lowerEnd, rule == Repeats.COUNT ? 1 : list.weight(edge));
            }
        }
        filed.finish();
        otherEnds = filed.columns;
        weights = filed.weights;
    }

    /** Compacts each group in place to one entry per neighbour. */
    private void mergeRepeats() {
        int[] lastSeenWith = new int[nodeCount]; // 0 means never: node 0 is nobody's higher end
        double[] upward = new double[nodeCount];
        double[] downward = new double[nodeCount];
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
                double[] totals = down ? downward : upward;
                totals[low] = combine(totals[low], weights[i]);
            }
            storeWeights(high, kept, upward, downward);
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

    /** Returns the matrix of the merged pairs, whose values become the {@code weights}. */
    private CsrMatrix mirror(Workers workers) {
        int[] higherEnds = new int[starts[nodeCount]];
        for (int high = 0; high < nodeCount; high++) {
            Arrays.fill(higherEnds, starts[high], starts[high + 1], high);
        }
        EdgeSorter sorter = new EdgeSorter(new EdgeList(higherEnds, otherEnds, weights, higherEnds.length), nodeCount);
        CsrMatrix adjacency = sorter.sort(workers);
        weights = sorter.weights;
        return adjacency;
    }

    private String between(int source, int target) {
        return "between '" + ids.id(source) + "' and '" + ids.id(target) + "'";
    }
}
