package org.gnn4j.graph.propagate;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gnn4j.autodiff.GradientCheck;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;

class NeighbourSamplerTest {
    private static final Graph GRAPH = Communities.of(300, 3000, 1, false);
    private static final int[] TARGETS = {7, 3, 100};

    /** Each target's row of the operator, by the numbers that its nodes have in the graph. */
    private static DenseMatrix rows(Neighbourhood around) {
        CsrMatrix operator = around.normalised(1).matrix(0);
        DenseMatrix rows = DenseMatrix.zeros(TARGETS.length, GRAPH.nodeCount());
        int[] nodes = around.nodes();
        for (int row = 0; row < TARGETS.length; row++) {
            for (int p = operator.rowStart(row); p < operator.rowEnd(row); p++) {
                rows.set(row, nodes[operator.columnAt(p)], operator.valueAt(p));
            }
        }
        return rows;
    }

    @Test
    void aSampleIsBoundedAndRightOnAverage() {
        DenseMatrix mean = DenseMatrix.zeros(TARGETS.length, GRAPH.nodeCount());
        for (int seed = 0; seed < 4000; seed++) {
            Neighbourhood sample = NeighbourSampler.around(GRAPH, TARGETS, new int[] {4, 2}, seed);
            assertTrue(sample.size() <= 3 * (1 + 4 + 8));
            Elementwise.combine(Workers.serial(), 1, mean, 1f / 4000, rows(sample), mean);
        }
        Matrices.assertClose(rows(Neighbourhood.around(GRAPH, TARGETS, 1)), mean, 0.012);
    }

    @Test
    void aSampleOfAllEdgesIsExact() {
        Matrices.assertClose(
                rows(Neighbourhood.around(GRAPH, TARGETS, 1)),
                rows(NeighbourSampler.around(GRAPH, TARGETS, new int[] {99}, 1)),
                1e-6);
    }

    @Test
    void theWayBackUsesTheTranspose() {
        Neighbourhood sample = NeighbourSampler.around(GRAPH, TARGETS, new int[] {2, 2}, 1);
        DenseMatrix x = GradientCheck.random(sample.size(), 2, 1);
        GradientCheck.verify(tape -> tape.variable(x)
                .propagate(sample.thinned(0.3, 0))
                .propagate(sample.normalised(1))
                .firstRows(3));
    }

    @Test
    void aPartKeepsToItselfAndToTheOutsidersThatTheTargetsDependOnMost() {
        int[] part = IntStream.concat(Arrays.stream(TARGETS), IntStream.range(200, 300))
                .toArray();
        IntPredicate isOutside = node -> Arrays.stream(part).noneMatch(member -> member == node);
        IntToDoubleFunction pull = far -> Arrays.stream(TARGETS)
                .mapToDouble(node -> GRAPH.adjacency().get(node, far) / GRAPH.degree(node))
                .sum();
        int[] strongest = Arrays.stream(GRAPH.nodes())
                .filter(isOutside)
                .boxed()
                .sorted(Comparator.comparingDouble(node -> -pull.applyAsDouble(node)))
                .limit(4)
                .mapToInt(node -> node)
                .sorted()
                .toArray();
        assertArrayEquals(
                strongest,
                Arrays.stream(NeighbourSampler.within(GRAPH, TARGETS, part, 4, 9, 1)
                                .nodes())
                        .filter(isOutside)
                        .sorted()
                        .toArray());
    }
}
