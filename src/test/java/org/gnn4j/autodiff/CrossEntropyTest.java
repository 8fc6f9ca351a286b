package org.gnn4j.autodiff;

import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.junit.jupiter.api.Test;

class CrossEntropyTest {
    private static final int[] LABELS = {0, 1, 0};
    private static final float[] WEIGHTS = {1, 3};

    private final DenseMatrix logits = GradientCheck.random(3, 2, 1);
    private final Tape tape = Tape.forInference(Workers.serial());

    @Test
    void aWeightOfThreeIsThreeCopiesOfTheRow() {
        Tensor weighted = tape.constant(logits).crossEntropy(LABELS, WEIGHTS);
        Tensor copies = tape.constant(dense(5, 2, (i, j) -> logits.get(i < 3 ? i : 1, j)))
                .crossEntropy(new int[] {0, 1, 0, 1, 1});
        tape.forward(0, weighted, copies);
        assertEquals(copies.value().get(0, 0), weighted.value().get(0, 0), 1e-6);
    }

    @Test
    void theWeightedLossPassesTheGradientCheck() {
        GradientCheck.verify(training -> training.variable(logits).crossEntropy(LABELS, WEIGHTS));
    }

    @Test
    void eachClassNeedsAWeight() {
        assertRefused("and 2 weights", () -> tape.constant(logits).crossEntropy(LABELS, new float[3]));
    }
}
