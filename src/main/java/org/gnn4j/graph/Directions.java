package org.gnn4j.graph;

import java.util.ArrayList;
import java.util.List;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.graph.store.EdgeList;

/** Turns the direction of edges, which the graph forgets, into columns. */
final class Directions {

    private Directions() {}

    static List<Column> count(EdgeList edges, int nodeCount) {
        double[][] totals = new double[edges.isWeighted() ? 4 : 2][nodeCount];
        for (int edge = 0; edge < edges.size(); edge++) {
            totals[0][edges.target(edge)]++;
            totals[1][edges.source(edge)]++;
            if (edges.isWeighted()) {
                totals[2][edges.target(edge)] += edges.weight(edge);
                totals[3][edges.source(edge)] += edges.weight(edge);
            }
        }
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < totals.length; i++) {
            Column.Builder column = Column.builder(NodeData.DIRECTIONS.get(i)).declare(Column.Kind.NUMBER);
            for (int node = 0; node < nodeCount; node++) {
                column.value(node, totals[i][node]);
            }
            columns.add(column.build(nodeCount));
        }
        return columns;
    }
}
