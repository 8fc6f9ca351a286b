package org.gnn4j.autodiff;

import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Products;

/** {@link Propagate} for all of a {@link SparseOperator.Scaled} but its right factor. */
final class PropagateScaled implements Banded {
    private final SparseOperator operator;
    private final SparseOperator.Scaled scaled;
    private final Corner forward = new Corner();
    private final Corner backward = new Corner();

    PropagateScaled(SparseOperator operator, SparseOperator.Scaled scaled) {
        this.operator = operator;
        this.scaled = scaled;
    }

    @Override
    public void forward(Step step) {
        DenseMatrix x = step.peek(0), y = step.fresh();
        CsrMatrix pattern = forward.of(scaled.pattern(), step.plannedRows(), x.rows());
        int first = step.firstRow;
        Products.multiplyRows(step.workers(), pattern, row -> first + row, scaled.left(), scaled.loop(), x, y);
    }

    @Override
    public void backward(Step step) {
        DenseMatrix dY = step.outputGradient(), dX = step.scratchFor(0);
        Elementwise.scaleRows(step.workers(), scaled.left(), 0, dY, dY);
        Products.multiplyRows(
                step.workers(),
                backward.of(scaled.pattern(), dX.rows(), dY.rows()),
                row -> row,
                null,
                scaled.loop(),
                dY,
                dX);
        step.giveGradient(0, dX);
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return operator.reach(outputRows);
    }

    @Override
    public boolean readsOwnRows(int input) {
        return false;
    }
}
