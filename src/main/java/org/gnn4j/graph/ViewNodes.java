package org.gnn4j.graph;

import java.util.Arrays;
import java.util.List;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.graph.encode.Nodes;

/** Shows a view to the encoders. */
record ViewNodes(GraphView view) implements Nodes {

    @Override
    public String id(int node) {
        return view.id(node);
    }

    @Override
    public List<String> idsAround(int node) {
        Neighbours edges = view.neighbours(node);
        String[] ids = new String[1 + edges.count()];
        Arrays.setAll(ids, i -> view.id(i == 0 ? node : edges.node(i - 1)));
        return Arrays.asList(ids);
    }

    @Override
    public float degree(int node) {
        return view.degree(node);
    }

    @Override
    public String type(int node) {
        return view.nodeType(node);
    }

    @Override
    public NodeData dataOf(int node) {
        return view.holderOf(node).data;
    }

    @Override
    public int rowOf(int node) {
        return view.rowOf(node);
    }

    @Override
    public IllegalArgumentException naming(int node, IllegalArgumentException refusal) {
        return refusal instanceof Column.CellException cell ? cell.naming(id(node)) : refusal;
    }
}
