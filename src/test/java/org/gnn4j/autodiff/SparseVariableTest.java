package org.gnn4j.autodiff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.matrix.pool.MatrixPool;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;

class SparseVariableTest {
    @Test
    void aSparseInputHasTheRightGradientInAProductAndWrittenOut() {
        CsrMatrix matrix = Matrices.sparse(7, 5, Matrices.random(0.5, 3));
        GradientCheck.verify(tape -> {
            Tensor x = tape.variable(matrix, null);
            return x.times(tape.variable(GradientCheck.random(5, 5, 1)))
                    .plus(x.square())
                    .firstRows(4);
        });
    }

    @Test
    void aProductNeverWritesOutTheZeros() {
        int size = 20_000;
        float[] values = new float[size];
        Arrays.fill(values, 3);
        CsrMatrix diagonal = CsrMatrix.wrap(size, size, Matrices.range(0, size + 1), Matrices.range(0, size), values);
        MatrixPool pool = new MatrixPool();
        Tape tape = Tape.forTraining(Workers.serial(), pool);
        Tensor x = tape.variable(diagonal, null);
        Tensor sum = x.times(tape.variable(Matrices.dense(size, 1, (row, column) -> row)))
                .sum();
        tape.forward(0, sum);
        tape.backward(sum);
        assertEquals(777, x.gradient().get(0, 777));
        assertTrue(pool.bytes() < 10 << 20, pool.bytes() + " bytes");
    }
}
