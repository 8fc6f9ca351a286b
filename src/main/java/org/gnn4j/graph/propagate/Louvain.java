package org.gnn4j.graph.propagate;

import java.util.Arrays;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.support.Ranges;

/**
 * Groups nodes so that most edges stay inside a group and no group passes a size. It is Louvain's method: nodes, and then
 * whole groups, move to the neighbouring group that raises modularity most. No coarser graph is ever built, so it needs
 * a few numbers for each node and none for an edge.
 */
final class Louvain {
    private static final int MOST_LEVELS = 8;
    private static final int MOST_SWEEPS = 3;

    /** Sweeps end when fewer than one in this many nodes move. */
    private static final int SETTLED = 20;

    /** The cost of a run, as told to the workers. It sets only how often they look for an interruption. */
    private static final int RUN_COST = 64;

    private final Graph graph;
    private final CsrMatrix edges;
    private final int mostNodes;
    private final double totalDegree;

    /** By node. A group bears the number of the node that it started from. */
    private final int[] groupOf;

    // By group: its nodes, the sum of their degrees, and the weight of its edges to the nodes that are moving.
    private final int[] sizes;
    private final double[] volumes;
    private final float[] pulls;

    /** The groups that the moving nodes have edges to. */
    private final int[] near;

    /** The group at the far end of each of one node's edges. */
    private final int[] farGroups;

    /** All nodes, with each group in one run, and within it each group that it was merged from. */
    private int[] order;

    Louvain(Graph graph, int mostNodes) {
        int count = graph.nodeCount();
        this.edges = graph.adjacency();
        this.graph = graph;
        this.mostNodes = mostNodes;
        this.groupOf = graph.nodes();
        this.order = graph.nodes();
        this.sizes = new int[count];
        this.volumes = new double[count];
        this.pulls = new float[count];
        this.near = new int[count + 1];
        this.farGroups = new int[count];
        double total = 0;
        for (int node = 0; node < count; node++) {
            sizes[node] = 1;
            volumes[node] = graph.degree(node);
            total += graph.degree(node);
        }
        this.totalDegree = total;
    }

    /** Finds the groups, once. */
    Partition find() {
        int[] singles = Ranges.upTo(order.length + 1), runs = singles;
        for (int level = 0; level < MOST_LEVELS && settle(runs); level++) {
            runs = regroup();
        }
        // Early merges put some nodes in the wrong group, so single nodes move once more.
        settle(singles);
        runs = regroup();
        return new Partition(graph, order, runs);
    }

    /** Moves each run of the order as one, and tells whether many nodes moved. */
    private boolean settle(int[] runs) {
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            // In order and on one thread, since each move depends on those before it.
            double moved = Workers.serial().sumRows(runs.length - 1, RUN_COST, (from, to) -> moveAll(runs, from, to));
            if (moved * SETTLED < order.length) {
                return sweep > 0;
            }
        }
        return true;
    }

    private int moveAll(int[] runs, int first, int last) {
        int moved = 0;
        for (int run = first; run < last; run++) {
            moved += move(runs[run], runs[run + 1]) ? runs[run + 1] - runs[run] : 0;
        }
        return moved;
    }

    private boolean move(int from, int to) {
        int home = groupOf[order[from]], size = to - from;
        double volume = 0;
        for (int i = from; i < to; i++) {
            volume += graph.degree(order[i]);
            // Out of all groups for now, so that the run's own edges pull it nowhere.
            groupOf[order[i]] = -1;
        }
        sizes[home] -= size;
        volumes[home] -= volume;
        int best = choose(tally(from, to), home, size, volume / totalDegree);
        sizes[best] += size;
        volumes[best] += volume;
        for (int i = from; i < to; i++) {
            groupOf[order[i]] = best;
        }
        return best != home;
    }

    /** Adds up the weight of a run's edges to each group, and returns how many groups are {@link #near}. */
    private int tally(int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            int start = edges.rowStart(order[i]), length = edges.rowEnd(order[i]) - start;
            // In a loop of their own, these scattered reads wait for memory side by side.
            for (int edge = 0; edge < length; edge++) {
                farGroups[edge] = groupOf[edges.columnAt(start + edge)];
            }
            for (int edge = 0; edge < length; edge++) {
                int group = farGroups[edge];
                if (group >= 0) {
                    near[count] = group;
                    // Adds 1 if the pull was 0, without a branch that could not be predicted.
                    count += (Float.floatToRawIntBits(pulls[group]) - 1) >>> 31;
                    pulls[group] += edges.valueAt(start + edge);
                }
            }
        }
        return count;
    }

    /** The group with room whose pull is furthest above what chance would give. Clears the pulls. */
    private int choose(int nearCount, int home, int size, double shareOfEdges) {
        int best = home;
        double bestGain = pulls[home] - shareOfEdges * volumes[home];
        for (int i = 0; i < nearCount; i++) {
            int group = near[i];
            if (pulls[group] > bestGain) {
                double gain = pulls[group] - shareOfEdges * volumes[group];
                if (gain > bestGain && sizes[group] + size <= mostNodes) {
                    best = group;
                    bestGain = gain;
                }
            }
            pulls[group] = 0;
        }
        return best;
    }

    /** Sorts the order by group, stably, and returns where each group starts and the last one ends. */
    private int[] regroup() {
        int[] next = new int[order.length], starts = new int[order.length + 1], sorted = new int[order.length];
        int groups = 0;
        for (int group = 0; group < sizes.length; group++) {
            if (sizes[group] > 0) {
                next[group] = starts[groups];
                starts[++groups] = next[group] + sizes[group];
            }
        }
        for (int node : order) {
            sorted[next[groupOf[node]]++] = node;
        }
        order = sorted;
        return Arrays.copyOf(starts, groups + 1);
    }
}
