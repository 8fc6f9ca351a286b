package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;

/** {@code X·W} for a {@link SparseInput} {@code X}. The only input on the tape is {@code W}. */
final class SparseInputProduct implements Operation {
    private final SparseInput x;
    private SparseInput.Draws byRow;
    private SparseInput.Draws byColumn;

    SparseInputProduct(SparseInput x) {
        this.x = x;
    }

    @Override
    public void forward(Step step) {
        byRow = current(byRow, step, false);
        byRow.multiply(step.peek(0), step.fresh());
    }

    @Override
    public void backward(Step step) {
        byColumn = current(byColumn, step, true);
        DenseMatrix dW = step.scratchFor(0);
        byColumn.multiply(step.outputGradient(), dW);
        step.giveGradient(0, dW);
    }

    private SparseInput.Draws current(SparseInput.Draws draws, Step step, boolean transposed) {
        return draws != null && draws.rows == step.neededRows() ? draws : x.new Draws(step, transposed);
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        // All of W, but not ALL_ROWS, which would make this step compute all of its own rows.
        return x.matrix().columns();
    }

    @Override
    public boolean isRandom() {
        return x.dropout() > 0;
    }
}
