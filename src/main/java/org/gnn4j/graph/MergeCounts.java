package org.gnn4j.graph;

/**
 * What it took to turn the edges as listed into a simple undirected graph.
 *
 * @param selfLoops edges from a node to itself, which were dropped
 * @param zeroWeights edges of weight 0, which were dropped
 * @param repeats edges between two nodes that were already joined, in either direction
 * @param undeclaredNodes nodes that only edges mention, which were added without features or label
 * @param edgesToUndeclared listed edges that touch such a node
 */
public record MergeCounts(int selfLoops, int zeroWeights, int repeats, int undeclaredNodes, int edgesToUndeclared) {}
