package org.gnn4j.graph;

/** What the edges add to the nodes' features. A graph with no features at all always gets {@link #NEIGHBOURS}. */
public enum Structure {
    /** {@link #NEIGHBOURS} for the node types that have few features or none. */
    AUTO,
    NONE,
    /** The logarithm of the degree. */
    DEGREE,
    /** That, and the hashed ids of a node and of its neighbours. */
    NEIGHBOURS
}
