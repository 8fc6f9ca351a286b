package org.gnn4j.autodiff;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.junit.jupiter.api.Test;

class OwnRandomTest {
    private record Draws() implements Operation {
        @Override
        public void forward(Step step) {
            DenseMatrix out = step.output();
            for (int row = 0; row < out.rows(); row++) {
                for (int column = 0; column < out.columns(); column++) {
                    out.set(row, column, step.random(row, column));
                }
            }
        }

        @Override
        public void backward(Step step) {}

        @Override
        public boolean isRandom() {
            return true;
        }
    }

    private static DenseMatrix draws(long seed, int... nodes) {
        Tape tape = Tape.forTraining(Workers.serial());
        Tensor draws = tape.constant(DenseMatrix.zeros(nodes.length, 2), nodes).apply(new Draws());
        tape.forward(seed, draws);
        return draws.value();
    }

    @Test
    void aDrawFollowsTheNodeTheColumnAndThePass() {
        DenseMatrix three = draws(1, 4, 9, 2);
        assertArrayEquals(three.row(1), draws(1, 9).row(0));
        assertNotEquals(three.get(0, 0), three.get(1, 0));
        assertNotEquals(three.get(0, 0), three.get(0, 1));
        assertNotEquals(three.get(0, 0), draws(2, 4).get(0, 0));
    }
}
