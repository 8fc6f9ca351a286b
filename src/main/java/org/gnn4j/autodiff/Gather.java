package org.gnn4j.autodiff;

import org.gnn4j.matrix.Elementwise;

/** Some rows of a matrix, whose numbers ascend. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Gather(int[] rows) implements Operation {
    @Override
    public void forward(Step step) {
        Elementwise.gather(step.workers(), step.peek(0), rows, step.fresh());
    }

    @Override
    public void backward(Step step) {
        Elementwise.scatter(step.workers(), step.outputGradient(), rows, step.inputGradient(0));
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return outputRows == 0 || rows.length == 0 ? 0 : rows[outputRows - 1] + 1;
    }
}
