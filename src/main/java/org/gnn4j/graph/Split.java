package org.gnn4j.graph;

import java.util.Arrays;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.kernel.Noise;

/**
 * Disjoint sets of labelled nodes to train on, to choose the best epoch with, and to score. Immutable.
 *
 * <p>There is always a training node; the other two sets may be empty. The factories refuse what they cannot split
 * with an {@link IllegalArgumentException}.
 */
public final class Split {
    static final byte UNUSED = 0;
    static final byte TRAIN = 1;
    static final byte VALIDATION = 2;
    static final byte TEST = 3;
    private static final String[] ROLE_NAMES = {"unused", "training", "validation", "test"};

    private final byte[] roles;

    private Split(byte[] roles) {
        this.roles = roles;
    }

    /** Makes a split from node numbers, in any order. Unlabelled nodes are left out: nothing can be scored on them. */
    public static Split of(Graph graph, int[] train, int[] validation, int[] test) {
        byte[] roles = new byte[graph.nodeCount()];
        assign(graph, roles, train, TRAIN);
        assign(graph, roles, validation, VALIDATION);
        assign(graph, roles, test, TEST);
        return fromRoles(graph, roles);
    }

    /** Draws these shares of each class for training and validation, and tests on the rest. */
    public static Split stratified(Graph graph, double trainShare, double validationShare, long seed) {
        return stratified(graph, trainShare, validationShare, Math.max(0, 1 - trainShare - validationShare), seed);
    }

    /**
     * Draws these shares of each class; they may add up to less than 1. Every class gets a training node, and one of
     * three or more members gets a node in each set whose share is not 0.
     */
    public static Split stratified(
            Graph graph, double trainShare, double validationShare, double testShare, long seed) {
        return fromRoles(graph, new SplitSampler(graph, seed).byShares(trainShare, validationShare, testShare));
    }

    /**
     * Draws {@code perClass} training nodes from each class, or half of a class that has no more than that. Of the
     * rest, 500 validate and 1,000 test, as in the literature; if fewer remain, a third validate and the others test.
     */
    public static Split perClass(Graph graph, int perClass, long seed) {
        return fromRoles(graph, new SplitSampler(graph, seed).perClass(perClass));
    }

    /** Keeps the validation and test nodes of the graph's own first split, and trains on every other labelled node. */
    public static Split full(Graph graph) {
        if (graph.splits().isEmpty()) {
            throw new IllegalArgumentException("a full split needs the data's own validation and test nodes, "
                    + "and this graph has none; split it by shares instead");
        }
        byte[] roles = graph.splits().get(0).roles.clone();
        for (int node = 0; node < roles.length; node++) {
            if (roles[node] == UNUSED) {
                roles[node] = TRAIN;
            }
        }
        return fromRoles(graph, roles);
    }

    /** Tells whether {@link #stratified} takes these shares: the first above 0, none below 0, and at most 1 in all. */
    public static boolean areValidShares(double train, double validation, double test) {
        return train > 0 && validation >= 0 && test >= 0 && train + validation + test <= 1 + SplitSampler.TOLERANCE;
    }

    /** Returns this split with each set cut down at random to at most this many nodes. */
    public Split sample(int most, long seed) {
        if (most < 1) {
            throw new IllegalArgumentException("asked for a sample of " + most + " nodes; expected at least 1");
        }
        byte[] kept = new byte[roles.length];
        for (byte role = TRAIN; role <= TEST; role++) {
            int[] nodes = nodesWith(role);
            Numbering.shuffle(nodes, Noise.key(seed, role));
            for (int i = 0; i < Math.min(most, nodes.length); i++) {
                kept[nodes[i]] = role;
            }
        }
        return new Split(kept);
    }

    /** Returns the training nodes in ascending order, in a new array. */
    public int[] train() {
        return nodesWith(TRAIN);
    }

    /** Returns the validation nodes in ascending order, in a new array. */
    public int[] validation() {
        return nodesWith(VALIDATION);
    }

    /** Returns the test nodes in ascending order, in a new array. */
    public int[] test() {
        return nodesWith(TEST);
    }

    /** Returns the number of nodes in the graph that this split was made for. */
    public int nodeCount() {
        return roles.length;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Split split && Arrays.equals(roles, split.roles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(roles);
    }

    @Override
    public String toString() {
        return "Split[" + train().length + " train, " + validation().length + " validation, " + test().length
                + " test]";
    }

    /** The split of a graph whose nodes had these numbers here. Those that are too high are new, and unused. */
    Split over(int[] oldNodes) {
        byte[] moved = new byte[oldNodes.length];
        for (int node = 0; node < moved.length; node++) {
            moved[node] = oldNodes[node] < roles.length ? roles[oldNodes[node]] : UNUSED;
        }
        return new Split(moved);
    }

    Split labelledIn(Graph graph) {
        requireFits(graph);
        byte[] labelled = new byte[roles.length];
        for (int node = 0; node < roles.length; node++) {
            labelled[node] = graph.label(node) == Graph.UNLABELLED ? UNUSED : roles[node];
        }
        return new Split(labelled);
    }

    /** Throws an {@link IllegalArgumentException} unless the split is for as many nodes as this graph has. */
    public void requireFits(Graph graph) {
        if (roles.length != graph.nodeCount()) {
            throw new IllegalArgumentException(
                    "the split is for a graph of " + roles.length + " nodes, but this one has " + graph.nodeCount());
        }
    }

    private static Split fromRoles(Graph graph, byte[] roles) {
        Split split = new Split(roles).labelledIn(graph);
        if (split.train().length == 0) {
            throw new IllegalArgumentException("the split has no labelled training node (the graph has "
                    + graph.labelledCount() + " labelled nodes); training needs at least one");
        }
        return split;
    }

    private static void assign(Graph graph, byte[] roles, int[] nodes, byte role) {
        for (int node : nodes) {
            if (node < 0 || node >= roles.length) {
                throw new IllegalArgumentException("the " + ROLE_NAMES[role] + " set has node " + node
                        + "; expected nodes from 0 to " + (roles.length - 1));
            }
            if (roles[node] != UNUSED && roles[node] != role) {
                throw new IllegalArgumentException("node '" + graph.id(node) + "' is in both the "
                        + ROLE_NAMES[roles[node]] + " and the " + ROLE_NAMES[role] + " set; they must not overlap");
            }
            roles[node] = role;
        }
    }

    private int[] nodesWith(byte role) {
        int[] nodes = new int[roles.length];
        int count = 0;
        for (int node = 0; node < roles.length; node++) {
            if (roles[node] == role) {
                nodes[count++] = node;
            }
        }
        return Arrays.copyOf(nodes, count);
    }
}
