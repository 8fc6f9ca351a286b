package org.gnn4j.autodiff;

import org.gnn4j.matrix.Buffers.Growth;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Reductions;

/** The sum of all rows. */
record ColumnSums() implements Operation {
    /** The sums of a matrix in a step's scratch space: the gradient of a row that was repeated. */
    static DenseMatrix of(Step step, DenseMatrix x) {
        DenseMatrix sums = step.scratch(1, x.columns(), Growth.NONE);
        Reductions.columnSums(step.workers(), x, sums);
        return sums;
    }

    @Override
    public void forward(Step step) {
        Reductions.columnSums(step.workers(), step.peek(0), step.fresh());
    }

    @Override
    public void backward(Step step) {
        DenseMatrix dX = step.inputGradient(0);
        Elementwise.combine(step.workers(), 1, dX, 1, step.outputGradient(), dX);
    }
}
