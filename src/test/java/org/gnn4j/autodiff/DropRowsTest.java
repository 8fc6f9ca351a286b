package org.gnn4j.autodiff;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.sparse;
import static org.gnn4j.testing.Matrices.sum;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;

class DropRowsTest {
    private static final int ROWS = 2000;

    @Test
    void dropsWholeRowsByTheirNodeAndKeepsTheMean() {
        DenseMatrix dropped = dropped(dense(ROWS, 3, (row, column) -> 1), null);
        assertClose((row, column) -> dropped.get(row, 0) == 0 ? 0 : 1 / 0.7, dropped, 1e-6);
        assertEquals(1, sum(ROWS, row -> dropped.get(row, 0)) / ROWS, 0.05);

        int[] reversed = new int[ROWS];
        Arrays.setAll(reversed, row -> ROWS - 1 - row);
        DenseMatrix other = dropped(sparse(ROWS, 3, (row, column) -> 1), reversed);
        assertClose((row, column) -> dropped.get(reversed[row], column), other, 0);
    }

    private static DenseMatrix dropped(Matrix x, int[] nodes) {
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor dropped = tape.constant(x, nodes).dropRows(0.3);
        tape.forward(4, dropped);
        return dropped.value();
    }

    @Test
    void sparseStaysSparseUnderDropoutAndEveryReaderSeesTheSameRows() {
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor x = tape.constant(sparse(40, 9, Matrices.random(0.6, 1)))
                .dropRows(0.5)
                .dropout(0.3);
        assertTrue(x.isSparse());
        Tensor first = x.times(tape.constant(DenseMatrix.identity(9)));
        Tensor second = x.times(tape.variable(DenseMatrix.identity(9)));
        for (long seed = 0; seed < 2; seed++) {
            tape.forward(seed, x, first, second);
            assertClose(x.value(), first.value(), 1e-6);
            assertClose(x.value(), second.value(), 1e-6);
        }
    }

    @Test
    void hasTheRightGradient() {
        GradientCheck.verify(
                tape -> tape.variable(GradientCheck.random(12, 3, 1)).dropRows(0.4));
        GradientCheck.verify(tape -> tape.constant(sparse(12, 6, Matrices.random(0.5, 2)))
                .dropRows(0.4)
                .dropout(0.2)
                .times(tape.variable(GradientCheck.random(6, 3, 1))));
    }

    @Test
    void doesNothingOutsideTraining() {
        Tensor x = Tape.forSensitivity(Workers.serial()).constant(DenseMatrix.identity(3));
        assertSame(x, x.dropRows(0.5));
    }
}
