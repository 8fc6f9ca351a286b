package org.gnn4j.graph.propagate;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.gnn4j.autodiff.GradientCheck;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Propagation;
import org.gnn4j.graph.encode.Numbering;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Communities;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NeighbourhoodTest {
    private static final int SIZE = 150;

    private final Graph graph = Communities.of(SIZE, 400, 4, false);
    private final Neighbourhood whole = Neighbourhood.around(graph, range(0, SIZE), 1);

    @Test
    void numbersTheTargetsFirstAndThenByDistance() {
        Graph path = Graph.builder(9).edges(range(0, 7), range(1, 8)).build();
        assertArrayEquals(
                new int[] {8, 4},
                Neighbourhood.around(path, new int[] {8, 4}, 0).nodes());
        assertArrayEquals(
                new int[] {8, 4, 3, 5, 2, 6},
                Neighbourhood.around(path, new int[] {8, 4}, 2).nodes());
        assertEquals(
                8, Neighbourhood.around(path, new int[] {0}, Integer.MAX_VALUE).nodes().length);
        assertRefused("node 4 is a target twice", () -> Neighbourhood.around(path, new int[] {4, 4}, 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 64, 256, 257, 1025, 1_000_000})
    void numberingKeepsItsNumbersAsItGrows(int nodeCount) {
        Numbering numbering = new Numbering(nodeCount);
        Set<Integer> expected = new LinkedHashSet<>();
        new SplittableRandom(1).ints(9000, 0, nodeCount).forEach(n -> assertEquals(expected.add(n), numbering.add(n)));
        assertArrayEquals(expected.stream().mapToInt(node -> node).toArray(), numbering.nodes());
        assertArrayEquals(
                range(0, expected.size()),
                expected.stream().mapToInt(numbering::numberOf).toArray());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 3})
    void normalisesByTheFormula(double loop) {
        assertNormalised(
                (i, j) -> i == j ? loop : graph.adjacency().get(i, j),
                whole.normalised(loop).matrix(0));
    }

    @Test
    void dropEdgeDropsBothWaysAtTheRateAndCountsDegreesAgain() {
        SparseOperator thinned = whole.thinned(0.3, 0);
        double kept = 0, keptByBoth = 0;
        for (int seed = 0; seed < 20; seed++) {
            CsrMatrix drawn = thinned.matrix(seed),
                    other = whole.thinned(0.3, 1).matrix(seed);
            assertNormalised(
                    (i, j) -> i == j
                            ? 1
                            : drawn.get(j, i) == 0 ? 0 : graph.adjacency().get(i, j),
                    drawn);
            kept += drawn.nonZeros() - SIZE;
            keptByBoth += sum(SIZE, i -> sum(SIZE, j -> i != j && drawn.get(i, j) * other.get(i, j) > 0 ? 1 : 0));
        }
        assertEquals(0.7, kept / 20 / graph.adjacency().nonZeros(), 0.02);
        assertEquals(0.49, keptByBoth / 20 / graph.adjacency().nonZeros(), 0.02);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void givesTheWholeGraphsValuesAndGradientsUnderDropoutAndDropEdge(boolean sparse) {
        Graph large = Communities.of(1500, 2200, 12, sparse);
        int[] targets = {1499, 3, 700, 41};
        Neighbourhood near = Neighbourhood.around(large, targets, 3);
        assertTrue(near.nodes().length < 500);
        DenseMatrix[] expected = pass(large, Neighbourhood.around(large, range(0, 1500), 3), targets);
        DenseMatrix[] found = pass(large, near, targets);
        assertClose((i, j) -> expected[0].get(targets[i], j), found[0], 1e-5);
        assertClose(expected[1], found[1], 1e-5);
    }

    @Test
    void propagatingFurtherThanDeclaredIsRefused() {
        Neighbourhood tooNear = Neighbourhood.around(graph, new int[] {1, 2}, 2);
        assertRefused(IllegalStateException.class, "hops()", () -> pass(graph, tooNear, new int[] {1, 2}));
    }

    /** Three hops, with every kind of randomness. Returns the output, and a gradient that only the targets cause. */
    private static DenseMatrix[] pass(Graph graph, Neighbourhood around, int[] targets) {
        int[] nodes = around.nodes();
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor x = tape.constant(FeatureEncoding.fit(graph, FeatureScaling.NONE).encode(graph, nodes), nodes);
        Tensor w = tape.variable(GradientCheck.random(x.columns(), 16, 1));
        Propagation q = Propagation.of(around.thinned(0.3, tape.newStream()));
        Tensor h = q.times(Propagation.of(around.normalised(2)))
                .times(x.dropout(0.3), w)
                .reluDropout(0.3);
        Tensor output = q.times(h).dropout(0.3).firstRows(nodes[0] == targets[0] ? targets.length : nodes.length);
        tape.forward(7, output);
        DenseMatrix value = output.value().copy();
        tape.backward(
                output,
                Matrices.dense(
                        output.rows(), 16, (i, j) -> Arrays.stream(targets).anyMatch(t -> t == nodes[i]) ? 1 : 0));
        return new DenseMatrix[] {value, w.gradient()};
    }

    private static void assertNormalised(Matrices.Entries m, Matrix actual) {
        double[] sums = new double[SIZE];
        Arrays.setAll(sums, i -> sum(SIZE, j -> m.at(i, j)));
        assertClose((i, j) -> m.at(i, j) == 0 ? 0 : m.at(i, j) / Math.sqrt(sums[i] * sums[j]), actual, 1e-6);
    }
}
