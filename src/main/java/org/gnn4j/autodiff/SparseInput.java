package org.gnn4j.autodiff;

import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.SparseDropout;

/**
 * A sparse constant, perhaps under dropout. A product with it runs as {@link SparseInputProduct}; this step itself runs,
 * and writes out the zeros, only if something else reads it.
 */
record SparseInput(CsrMatrix matrix, double dropout, int stream) implements Operation {
    @Override
    public void forward(Step step) {
        new Draws(step, false).next().copyTo(step.fresh());
    }

    @Override
    public void backward(Step step) {
        throw new IllegalStateException("a constant has no gradient");
    }

    @Override
    public boolean isRandom() {
        return dropout > 0;
    }

    /** The rows that a step needs, or their transpose, as each pass sees them. */
    final class Draws {
        final int rows;
        private final Tape tape;
        private final CsrMatrix whole;
        private final SparseDropout survivors;

        Draws(Step step, boolean transposed) {
            int[] nodes = step.nodes();
            this.rows = step.neededRows();
            this.tape = step.tape;
            CsrMatrix top = matrix.corner(rows, matrix.columns());
            this.whole = transposed ? top.transpose() : top;
            this.survivors = dropout == 0
                    ? null
                    : new SparseDropout(whole, (row, column) ->
                            (int) (transposed ? Noise.key(0, nodes[column], row) : Noise.key(0, nodes[row], column)));
        }

        CsrMatrix next() {
            return survivors == null ? whole : survivors.draw(tape.workers, tape.seed(stream), dropout);
        }
    }
}
