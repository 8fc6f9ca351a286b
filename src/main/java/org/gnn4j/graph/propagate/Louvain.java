package org.gnn4j.graph.propagate;

import java.util.Arrays;
import org.gnn4j.graph.Graph;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.support.Ranges;

/**
 * Groups nodes so that most edges stay inside a group and no group passes a size. It is Louvain's method: nodes, and then
 * whole groups, move to the neighbouring group that raises modularity most. Each judges by a bounded sample of its edges,
 * and no coarser graph is ever built, so it needs a few numbers for each node and none for an edge.
 */
final class Louvain {
    private static final int MOST_LEVELS = 8;
    private static final int MOST_SWEEPS = 3;

    /** Sweeps end when fewer than one in this many nodes move. */
    private static final int SETTLED = 20;

    /** A sweep has this many rounds. Within one, all choose side by side from the same state, and then move in turn. */
    private static final int ROUNDS = 64;

    /** A run looks at this many edges for each of its nodes, up to the second number. */
    private static final int EDGES_PER_NODE = 24, MOST_EDGES = 256;

    /** What looking at an edge costs, in floats streamed. */
    private static final int EDGE_COST = 50;

    private final Graph graph;
    private final Workers workers;
    private final int mostNodes;
    private final double totalDegree;

    // By node. A group bears the number of the node that it started from.
    private final int[] groupOf;
    private final int[] runOf;

    // By group: its nodes, and the sum of their degrees.
    private final int[] sizes;
    private final double[] volumes;

    /** All nodes, with each group in one run, and within it each group that it was merged from. */
    private int[] order;

    Louvain(Graph graph, int mostNodes, Workers workers) {
        this.graph = graph;
        this.workers = workers;
        this.mostNodes = mostNodes;
        this.groupOf = graph.nodes();
        this.order = graph.nodes();
        this.runOf = new int[order.length];
        this.sizes = new int[order.length];
        this.volumes = new double[order.length];
        Arrays.fill(sizes, 1);
        Arrays.setAll(volumes, graph::degree);
        this.totalDegree = Arrays.stream(volumes).sum();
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
        int count = runs.length - 1;
        workers.tell("partitioning", Double.NaN);
        for (int run = 0; run < count; run++) {
            for (int i = runs[run]; i < runs[run + 1]; i++) {
                runOf[order[i]] = run;
            }
        }
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            long moved = 0;
            for (int round = 0; round < ROUNDS; round++) {
                moved += moveAll(
                        runs, (int) ((long) count * round / ROUNDS), (int) (count * (round + 1L) / ROUNDS), sweep);
            }
            if (moved * SETTLED < order.length) {
                return sweep > 0;
            }
        }
        return true;
    }

    private int moveAll(int[] runs, int first, int last, int sweep) {
        int[] choices = new int[last - first];
        workers.forRows(choices.length, EDGES_PER_NODE * EDGE_COST, (from, to) -> {
            Pulls pulls = new Pulls();
            for (int i = from; i < to; i++) {
                choices[i] = choose(runs[first + i], runs[first + i + 1], sweep, pulls);
            }
        });
        int moved = 0;
        for (int i = 0; i < choices.length; i++) {
            moved += move(runs[first + i], runs[first + i + 1], choices[i]);
        }
        return moved;
    }

    /** Returns how many nodes moved: none if the group has filled up or emptied since it was chosen. */
    private int move(int from, int to, int group) {
        int home = groupOf[order[from]], size = to - from;
        if (group == home || sizes[group] == 0 || sizes[group] + size > mostNodes) {
            return 0;
        }
        for (int i = from; i < to; i++) {
            groupOf[order[i]] = group;
            volumes[home] -= graph.degree(order[i]);
            volumes[group] += graph.degree(order[i]);
        }
        sizes[home] -= size;
        sizes[group] += size;
        return size;
    }

    /** The group with room whose pull is furthest above what chance would give. Both are shares of the run's edges. */
    private int choose(int from, int to, int sweep, Pulls pulls) {
        int home = groupOf[order[from]], best = home;
        double volume = 0;
        for (int i = from; i < to; i++) {
            volume += graph.degree(order[i]);
        }
        float seen = tally(from, to, sweep, pulls);
        double bestGain = pulls.of(home) / seen - (volumes[home] - volume) / totalDegree;
        for (int i = 0; i < pulls.count; i++) {
            int group = pulls.group(i);
            double pull = pulls.of(group) / seen;
            if (pull > bestGain
                    && group != home
                    && pull - volumes[group] / totalDegree > bestGain
                    && sizes[group] + to - from <= mostNodes) {
                best = group;
                bestGain = pull - volumes[group] / totalDegree;
            }
        }
        pulls.clear();
        return best;
    }

    /** Adds up evenly spaced edges of a run by the group that they lead to, and returns the weight of all that it saw. */
    private float tally(int from, int to, int sweep, Pulls pulls) {
        CsrMatrix edges = graph.adjacency();
        long all = 0;
        for (int i = from; i < to; i++) {
            all += edges.rowEnd(order[i]) - edges.rowStart(order[i]);
        }
        long gap = 1 + (all - 1) / Math.min(MOST_EDGES, (long) EDGES_PER_NODE * (to - from)),
                next = gap < 2 ? 0 : Math.floorMod(Noise.key(sweep, from), gap);
        int count = 0;
        for (int i = from; i < to; i++) {
            int start = edges.rowStart(order[i]), length = edges.rowEnd(order[i]) - start;
            // In a loop of their own, these scattered reads wait for memory side by side.
            for (; next < length; next += gap) {
                pulls.entries[count] = start + (int) next;
                pulls.farGroups[count++] = groupOf[edges.columnAt(start + (int) next)];
            }
            next -= length;
        }
        float seen = 0;
        for (int i = 0, home = groupOf[order[from]]; i < count; i++) {
            float weight = edges.valueAt(pulls.entries[i]);
            seen += weight;
            // The run's own edges pull it nowhere.
            if (pulls.farGroups[i] != home
                    || to - from == 1
                    || runOf[edges.columnAt(pulls.entries[i])] != runOf[order[from]]) {
                pulls.add(pulls.farGroups[i], weight);
            }
        }
        return seen;
    }

    /** A weight for each of a few groups, in a table that fits the first cache. */
    private static final class Pulls {
        private static final int SLOTS = 2 * MOST_EDGES;

        final int[] entries = new int[MOST_EDGES], farGroups = new int[MOST_EDGES];
        private final int[] groups = new int[SLOTS], used = new int[MOST_EDGES];
        private final float[] weights = new float[SLOTS];
        int count;

        void add(int group, float weight) {
            int slot = slotOf(group);
            if (weights[slot] == 0) {
                used[count++] = slot;
                groups[slot] = group;
            }
            weights[slot] += weight;
        }

        float of(int group) {
            return weights[slotOf(group)];
        }

        int group(int index) {
            return groups[used[index]];
        }

        void clear() {
            while (count > 0) {
                weights[used[--count]] = 0;
            }
        }

        private int slotOf(int group) {
            int slot = (group * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(SLOTS - 1);
            while (weights[slot] != 0 && groups[slot] != group) {
                slot = (slot + 1) % SLOTS;
            }
            return slot;
        }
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
