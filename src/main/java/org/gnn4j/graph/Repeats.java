package org.gnn4j.graph;

/**
 * How the weight of an edge that is listed several times is found. A list that gives every edge in both directions,
 * with equal weight, counts each once.
 */
public enum Repeats {
    /** Weights add up. Without weights, every edge weighs 1 however often it is listed. This is the default. */
    SUM,
    /** The largest weight is kept. */
    MAX,
    /** The weight is the number of times the edge is listed. */
    COUNT
}
