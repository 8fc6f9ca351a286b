package org.gnn4j.autodiff;

import java.util.Arrays;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Matrix;

/**
 * A matrix that is computed as its rows are read, perhaps under dropout. A product with it runs as {@link SourcedProduct}; this step itself runs,
 * and writes out all rows, only if something else reads it.
 */
record SourcedInput(Matrix source, double dropout) implements Operation {
    /** Fetching a row from far away costs about as much as streaming this many floats. */
    private static final int ROW_COST = 128;

    @Override
    public void forward(Step step) {
        write(step, 0, step.nodes(), step.fresh());
    }

    /** Fills a matrix with the rows from {@code first} on, which are those of these nodes. */
    void write(Step step, int first, int[] nodes, DenseMatrix out) {
        step.workers().forRows(out.rows(), ROW_COST + 2 * out.rowCost(), (from, to) -> {
            for (int row = from; row < to; row++) {
                source.copyRow(first + row, out.values(), out.offset(row));
                Arrays.fill(out.values(), out.offset(row) + out.columns(), out.offset(row + 1), 0);
            }
        });
        if (dropout > 0) {
            Elementwise.dropout(step.workers(), step.seed(), nodes, dropout, out, out);
        }
    }

    @Override
    public void backward(Step step) {
        throw new IllegalStateException("a constant has no gradient");
    }

    @Override
    public boolean isRandom() {
        return dropout > 0;
    }
}
