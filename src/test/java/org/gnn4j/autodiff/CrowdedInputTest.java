package org.gnn4j.autodiff;

import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Test;

/** A sparse input with few zeros is multiplied densely by a wide matrix, which must change nothing but rounding. */
class CrowdedInputTest {
    @Test
    void aWideProductAgreesWithItsNarrowPart() {
        CsrMatrix x = Matrices.sparse(9, 6, Matrices.random(0.8, 1));
        DenseMatrix wide = GradientCheck.random(6, 200, 2), narrow = Matrices.dense(6, 5, wide::get);
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor dropped = tape.constant(x).dropout(0.2);
        Tensor viaDense = dropped.times(tape.variable(wide)), viaSparse = dropped.times(tape.variable(narrow));
        tape.forward(3, viaDense, viaSparse);
        Matrices.assertClose(viaDense.value()::get, viaSparse.value(), 1e-5);
    }
}
