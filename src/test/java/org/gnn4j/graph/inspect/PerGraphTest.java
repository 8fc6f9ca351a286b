package org.gnn4j.graph.inspect;

import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import org.gnn4j.graph.Graph;
import org.junit.jupiter.api.Test;

class PerGraphTest {
    @Test
    void computesOnceForEachGraphAndOwner() {
        Graph graph = Graph.builder(2).build();
        PerGraph<Object> values = new PerGraph<>();
        Object first = values.get(graph, Object::new);

        assertSame(first, values.get(graph, Object::new));
        assertNotSame(first, values.get(Graph.builder(2).build(), Object::new));
        assertNotSame(first, new PerGraph<>().get(graph, Object::new));
    }
}
