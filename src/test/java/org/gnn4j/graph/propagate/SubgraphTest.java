package org.gnn4j.graph.propagate;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.Neighbours;
import org.junit.jupiter.api.Test;

class SubgraphTest {
    private final Graph path = Graph.builder()
            .edge("a", "b", 2)
            .edge("b", "c", 4)
            .edge("c", "d", 6)
            .build();

    @Test
    void listsTheWholeGraphInAnyOrderAndUnit() {
        GraphView whole = Subgraph.inOrder(path, new int[] {2, 1, 3, 0}).inWeightUnit(2);
        assertArrayEquals(new int[] {2, 1, 3, 0}, whole.nodes());
        assertEquals(2, whole.neighbours(1).weight(1));
        assertEquals(3, whole.degree(1));
        assertSame(path, whole.base());
    }

    @Test
    void aMiniatureJoinsEachNodeToAllOthers() {
        GraphView miniature = Subgraph.miniature(path, new int[] {3, 0, 2});
        Neighbours edges = miniature.neighbours(3);

        assertArrayEquals(new int[] {0, 2, 3}, miniature.nodes());
        assertArrayEquals(
                new int[] {0, 2},
                IntStream.range(0, edges.count()).map(edges::node).toArray());
        assertEquals(2, miniature.degree(3));
    }
}
