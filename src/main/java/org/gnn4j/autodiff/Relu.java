package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;

/** {@code dropout(max(X, 0))}. The output is positive exactly where the gradient passes, so it is all that is kept. */
record Relu(double dropout) implements RowWise {
    @Override
    public void forward(Step step) {
        DenseMatrix x = step.peek(0), y = step.overFirstInput();
        if (dropout > 0) {
            Elementwise.reluDropout(step.workers(), step.seed(), step.nodes(), dropout, x, y);
        } else {
            Elementwise.relu(step.workers(), x, y);
        }
        step.keepOutput();
    }

    @Override
    public void backward(Step step) {
        DenseMatrix gradient = step.outputGradient();
        Elementwise.gate(step.workers(), (float) (1 / (1 - dropout)), gradient, step.output(), gradient);
        step.giveGradient(0, gradient);
    }

    @Override
    public boolean isRandom() {
        return dropout > 0;
    }
}
