package org.gnn4j.graph.encode;

import java.util.List;

/** What an encoding reads of a graph. */
public interface Nodes {

    String id(int node);

    /** The node's own id, and then those of its neighbours. */
    List<String> idsAround(int node);

    float degree(int node);

    String type(int node);

    /** What holds a node's cells and features. Each has the column names and matrix width of that of node 0. */
    NodeData dataOf(int node);

    /** The node's row in {@link #dataOf}. */
    int rowOf(int node);

    /** The same refusal, with the node's id if it is about a cell. */
    IllegalArgumentException naming(int node, IllegalArgumentException refusal);
}
