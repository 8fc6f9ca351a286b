package org.gnn4j.autodiff;

import java.util.Arrays;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;

/** {@code X} with the rows of {@code Y} added to some of its own, whose numbers ascend. In place, it costs only those. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record AddAt(int[] rows) implements Operation {
    @Override
    public void forward(Step step) {
        Elementwise.scatter(step.workers(), step.peek(1), rows, step.fromFirstInput());
    }

    @Override
    public void backward(Step step) {
        DenseMatrix gradient = step.outputGradient();
        if (step.needsGradient(1)) {
            DenseMatrix dY = step.scratchFor(1);
            Elementwise.gather(step.workers(), gradient, rows, dY);
            step.giveGradient(1, dY);
        }
        step.giveGradient(0, gradient);
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        int place = Arrays.binarySearch(rows, outputRows);
        return input == 0 ? outputRows : place < 0 ? ~place : place;
    }
}
