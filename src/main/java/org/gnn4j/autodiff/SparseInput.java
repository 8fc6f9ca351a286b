package org.gnn4j.autodiff;

import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Elementwise;
import org.gnn4j.matrix.Products;

/**
 * A sparse constant, perhaps under dropout. A product with it runs as {@link SparseInputProduct}; this step itself runs,
 * and writes out the zeros, only if something else reads it or the zeros are few.
 *
 * @param dropRows null, or what drops whole rows as well; a product applies it to its own, narrower rows
 */
record SparseInput(CsrMatrix matrix, double dropout, int stream, DropRows dropRows) implements Operation {
    /** Past this width the rows that a sparse product gathers no longer fit the inner caches. */
    private static final int WIDEST_CACHED = 128;

    /** From here on, such gathering costs more than multiplying the zeros too. */
    private static final double CROWDED = 0.2;

    /** Whether a product with a matrix this wide is faster without the zeros. */
    boolean beatsDense(int width) {
        return width <= WIDEST_CACHED || matrix.nonZeros() * (1 - dropout) < CROWDED * matrix.rows() * matrix.columns();
    }

    @Override
    public void forward(Step step) {
        DenseMatrix out = step.fresh();
        new Draws(step, false).copyTo(out);
        if (dropRows != null) {
            dropRows.drop(step, out, out);
        }
    }

    @Override
    public void backward(Step step) {
        throw new IllegalStateException("a constant has no gradient");
    }

    @Override
    public boolean isRandom() {
        return dropout > 0 || dropRows != null;
    }

    /** The rows that a step needs, or their transpose, as each pass sees them. */
    final class Draws {
        final int rows;
        private final Tape tape;
        private final CsrMatrix whole;
        /** Null without dropout. */
        private final int[] keys;

        Draws(Step step, boolean transposed) {
            this.rows = step.neededRows();
            this.tape = step.tape;
            CsrMatrix top = matrix.corner(rows, matrix.columns());
            this.whole = transposed ? top.transpose(tape.workers) : top;
            this.keys = dropout == 0 ? null : keysFor(step.nodes(), transposed);
        }

        /** An entry's key is the same in the transpose. */
        private int[] keysFor(int[] nodes, boolean transposed) {
            int[] nodeKeys = new int[rows], featureKeys = new int[matrix.columns()];
            for (int row = 0; row < rows; row++) {
                nodeKeys[row] = (int) Noise.key(0, nodes[row]);
            }
            for (int column = 0; column < featureKeys.length; column++) {
                featureKeys[column] = (int) Noise.key(0, -2L - column);
            }
            int[] rowKeys = transposed ? featureKeys : nodeKeys, columnKeys = transposed ? nodeKeys : featureKeys;
            int[] byEntry = new int[whole.rows() == 0 ? 0 : whole.rowEnd(whole.rows() - 1)];
            for (int row = 0; row < whole.rows(); row++) {
                for (int p = whole.rowStart(row), end = whole.rowEnd(row); p < end; p++) {
                    byEntry[p] = rowKeys[row] ^ columnKeys[whole.columnAt(p)];
                }
            }
            return byEntry;
        }

        void multiply(DenseMatrix b, DenseMatrix out) {
            if (keys == null) {
                Products.multiply(tape.workers, whole, b, out);
            } else {
                Products.multiplyWithDropout(tape.workers, tape.seed(stream), keys, dropout, whole, b, out);
            }
        }

        void copyTo(DenseMatrix out) {
            if (keys == null) {
                whole.copyTo(out);
            } else {
                Elementwise.dropout(tape.workers, tape.seed(stream), keys, dropout, whole, out);
            }
        }
    }
}
