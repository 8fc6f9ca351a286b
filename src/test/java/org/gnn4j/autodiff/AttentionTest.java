package org.gnn4j.autodiff;

import static org.gnn4j.autodiff.GradientCheck.random;
import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.assertSameBits;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Communities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttentionTest {
    private static final Graph SMALL = Communities.of(15, 20, 1, false), LARGE = Communities.of(3000, 9000, 12, false);

    @ParameterizedTest
    @CsvSource({"1, 5, 0", "3, 2, 0", "3, 2, 0.4", "2, 9, 0.4"})
    void passesTheGradientCheck(int heads, int width, double dropout) {
        Neighbourhood around = Neighbourhood.around(SMALL, new int[] {9, 2, 4, 11}, 1);
        GradientCheck.verify(tape -> tape.variable(random(around.nodes().length, heads * width, 1))
                .attend(around.normalised(1), tape.variable(random(heads, 2 * width, 2)), 0.2, dropout)
                .elu()
                .firstRows(4));
    }

    @Test
    void largeScoresDoNotOverflow() {
        Tape tape = Tape.forInference(Workers.serial());
        DenseMatrix z = dense(15, 1, (i, j) -> i);
        Tensor y =
                tape.constant(z).attend(whole(SMALL), tape.constant(DenseMatrix.of(new float[] {0, 1e4f})), 0.2, 0.5);
        tape.forward(0, y);
        assertClose((i, j) -> Math.max(i, lastNeighbour(i)), y.value(), 1e-5);
    }

    @Test
    void dropoutKeepsTheMeanAndDiffersByHead() {
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor y = tape.constant(dense(3000, 2, (i, j) -> 1))
                .attend(whole(LARGE), tape.constant(DenseMatrix.zeros(2, 2)), 0.2, 0.3);
        tape.forward(0, y);
        double first = sum(3000, i -> y.value().get(i, 0)),
                second = sum(3000, i -> y.value().get(i, 1));
        assertEquals(1, first / 3000, 0.02);
        assertEquals(1, second / 3000, 0.02);
        assertNotEquals(first, second);
    }

    @Test
    void aNodeDrawsTheSameInAnyNeighbourhood() {
        int[] targets = {2000, 17, 512};
        DenseMatrix all = pass(Workers.serial(), range(0, 3000)).get(0);
        assertClose(
                (i, j) -> all.get(targets[i], j),
                pass(Workers.serial(), targets).get(0),
                1e-5);
    }

    @Test
    void anyThreadCountGivesTheSameBits() {
        List<DenseMatrix> serial = pass(Workers.serial(), range(0, 2000));
        try (Workers workers = Workers.of(4)) {
            List<DenseMatrix> shared = pass(workers, range(0, 2000));
            for (int i = 0; i < serial.size(); i++) {
                assertSameBits(serial.get(i), shared.get(i));
            }
        }
    }

    @Test
    void refusesWhatDoesNotFit() {
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor z = tape.variable(random(15, 6, 1));
        assertRefused("cannot attend", () -> z.attend(whole(SMALL), tape.variable(random(2, 4, 1)), 0.2, 0));
        SparseOperator thinned = Neighbourhood.whole(SMALL, new int[0]).thinned(0.5, 0);
        assertRefused("the same edges", () -> z.attend(thinned, tape.variable(random(2, 6, 1)), 0.2, 0));
    }

    /** The output for the targets under dropout, and two gradients. */
    private static List<DenseMatrix> pass(Workers workers, int[] targets) {
        Neighbourhood around = Neighbourhood.around(LARGE, targets, 1);
        int[] nodes = around.nodes();
        Tape tape = Tape.forTraining(workers);
        Tensor x =
                tape.constant(dense(nodes.length, 12, (i, j) -> LARGE.features().get(nodes[i], j)), nodes);
        Tensor w = tape.variable(random(12, 12, 1)), a = tape.variable(random(3, 8, 2));
        Tensor y = x.times(w).attend(around.normalised(1), a, 0.2, 0.5).firstRows(targets.length);
        tape.forward(5, y);
        DenseMatrix output = y.value().copy();
        tape.backward(y, random(targets.length, 12, 3));
        return List.of(output, w.gradient(), a.gradient());
    }

    private static SparseOperator whole(Graph graph) {
        return Neighbourhood.whole(graph, range(0, graph.nodeCount())).normalised(1);
    }

    private static int lastNeighbour(int node) {
        int end = SMALL.adjacency().rowEnd(node);
        return end > SMALL.adjacency().rowStart(node) ? SMALL.adjacency().columnAt(end - 1) : node;
    }
}
