package org.gnn4j.graph.encode;

import java.util.List;

/** What an encoding reads of a graph. */
public interface Nodes {
    int count();

    String id(int node);

    /** The node's own id, and then those of its neighbours. */
    List<String> idsAround(int node);

    float degree(int node);

    /** The table that holds a node's cells and features. All have the same names and width as that of node 0. */
    Table tableOf(int node);

    /** The node's row in {@link #tableOf}. */
    int rowOf(int node);

    /** The same refusal, with the node's id if it is about a cell. */
    IllegalArgumentException naming(int node, IllegalArgumentException refusal);
}
