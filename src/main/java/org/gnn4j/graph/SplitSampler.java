package org.gnn4j.graph;

import java.util.SplittableRandom;

/** Draws random splits: the labelled nodes are shuffled once, and then dealt out until each quota is met. */
final class SplitSampler {
    private static final int USUAL_VALIDATION_NODES = 500;
    private static final int USUAL_TEST_NODES = 1000;
    /** Shares such as 0.7 + 0.2 + 0.1 miss 1 by a rounding error. */
    static final double TOLERANCE = 1e-6;

    private final Graph graph;
    private final int[] shuffled;
    private final int[] classSizes;
    private final byte[] roles;

    SplitSampler(Graph graph, long seed) {
        this.graph = graph;
        this.shuffled = new int[graph.labelledCount()];
        this.classSizes = new int[graph.classNames().size()];
        this.roles = new byte[graph.nodeCount()];
        SplittableRandom random = new SplittableRandom(seed);
        for (int node = 0, count = 0; node < roles.length; node++) {
            if (graph.label(node) != Graph.UNLABELLED) {
                classSizes[graph.label(node)]++;
                int slot = random.nextInt(count + 1);
                shuffled[count++] = shuffled[slot];
                shuffled[slot] = node;
            }
        }
    }

    byte[] byShares(double train, double validation, double test) {
        double total = train + validation + test;
        if (!Split.areValidShares(train, validation, test)) {
            throw new IllegalArgumentException("the shares are " + train + "/" + validation + "/" + test
                    + "; expected a training share above 0, none below 0, and at most 1 in all, as in 0.6/0.2/0.2");
        }
        int[] trainQuotas = new int[classSizes.length];
        int[] validationQuotas = new int[classSizes.length];
        int[] testQuotas = new int[classSizes.length];
        for (int label = 0; label < classSizes.length; label++) {
            int size = classSizes[label];
            int leastValidation = validation > TOLERANCE && size >= 3 ? 1 : 0;
            int leastTest = test > TOLERANCE && size >= 3 ? 1 : 0;
            trainQuotas[label] = rounded(train * size, 1, size - leastValidation - leastTest);
            int rest = size - trainQuotas[label];
            double validationCount = test > TOLERANCE || total < 1 - TOLERANCE ? validation * size : rest;
            validationQuotas[label] = rounded(validationCount, leastValidation, rest - leastTest);
            testQuotas[label] = total < 1 - TOLERANCE ? rounded(test * size, leastTest, size) : size;
        }
        dealByClass(trainQuotas, Split.TRAIN);
        dealByClass(validationQuotas, Split.VALIDATION);
        dealByClass(testQuotas, Split.TEST);
        return roles;
    }

    byte[] perClass(int perClass) {
        if (perClass < 1) {
            throw new IllegalArgumentException("asked for " + perClass + " nodes per class; expected at least 1");
        }
        int[] quotas = new int[classSizes.length];
        int rest = shuffled.length;
        for (int label = 0; label < quotas.length; label++) {
            quotas[label] = classSizes[label] > perClass ? perClass : (classSizes[label] + 1) / 2;
            rest -= quotas[label];
        }
        dealByClass(quotas, Split.TRAIN);
        // Training took its nodes from the head of the order, unevenly by class, so deal from the tail.
        dealFromTail(Math.min(USUAL_VALIDATION_NODES, rest / 3), Split.VALIDATION);
        dealFromTail(USUAL_TEST_NODES, Split.TEST);
        return roles;
    }

    private void dealByClass(int[] quotas, byte role) {
        for (int node : shuffled) {
            if (roles[node] == Split.UNUSED && quotas[graph.label(node)]-- > 0) {
                roles[node] = role;
            }
        }
    }

    private void dealFromTail(int quota, byte role) {
        for (int i = shuffled.length - 1, dealt = 0; i >= 0 && dealt < quota; i--) {
            if (roles[shuffled[i]] == Split.UNUSED) {
                roles[shuffled[i]] = role;
                dealt++;
            }
        }
    }

    private static int rounded(double count, int least, int most) {
        return Math.min(most, Math.max(least, (int) Math.round(count)));
    }
}
