package org.gnn4j.graph;

/**
 * How the weight of an edge that is listed several times is found. A list that gives over three quarters of its edges
 * in both directions, with weights within 5% of each other, counts each once: at the mean of the directions it has.
 */
public enum Repeats {
    /** Weights add up. Without weights, every edge weighs 1 however often it is listed. This is the default. */
    SUM,
    /** The largest weight is kept. */
    MAX,
    /** The weight is the number of times the edge is listed. */
    COUNT
}
