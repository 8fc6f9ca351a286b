package org.gnn4j.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.CsrMatrix;

/** Compares graphs by their ids and names, whatever the order of their nodes and classes. */
final class SameGraph {
    private SameGraph() {}

    static void assertSameById(Graph expected, Graph actual) {
        assertEquals(expected.nodeCount(), actual.nodeCount());
        assertEquals(expected.edgeCount(), actual.edgeCount());
        assertEquals(expected.features().columns(), actual.features().columns());
        assertEquals(expected.columns().toString(), actual.columns().toString());
        CsrMatrix edges = expected.adjacency();
        for (int node = 0; node < expected.nodeCount(); node++) {
            int twin = actual.indexOf(expected.id(node));
            assertEquals(className(expected, node), className(actual, twin));
            for (int feature = 0; feature < expected.features().columns(); feature++) {
                assertEquals(
                        expected.features().get(node, feature),
                        actual.features().get(twin, feature));
            }
            for (int column = 0; column < expected.columns().size(); column++) {
                assertEquals(
                        expected.columns().get(column).cell(node),
                        actual.columns().get(column).cell(twin));
            }
            for (int i = edges.rowStart(node); i < edges.rowEnd(node); i++) {
                double weight = expected.weightScale() * edges.valueAt(i);
                int neighbour = actual.indexOf(expected.id(edges.columnAt(i)));
                assertEquals(weight, actual.weightScale() * actual.adjacency().get(twin, neighbour), 1e-6 * weight);
            }
        }
    }

    private static String className(Graph graph, int node) {
        return graph.label(node) == Graph.UNLABELLED ? "" : graph.classNames().get(graph.label(node));
    }
}
