package org.gnn4j.autodiff;

import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;

/**
 * A sparse matrix to differentiate by, at its stored entries. A product with it stays sparse both ways; this step itself
 * runs, and writes out the zeros, only if something else reads it.
 *
 * @param entries a variable of one row, with the value of each entry at its position
 */
record SparseVariable(CsrMatrix pattern, Tensor entries) implements Operation {
    static SparseVariable of(Tape tape, CsrMatrix matrix) {
        int span = matrix.rows() == 0 ? 0 : matrix.rowEnd(matrix.rows() - 1);
        DenseMatrix entries = DenseMatrix.zeros(1, Math.max(1, span));
        for (int p = 0; p < span; p++) {
            entries.set(0, p, matrix.valueAt(p));
        }
        return new SparseVariable(matrix, tape.variable(entries));
    }

    Tensor times(Tensor right) {
        return entries.tape().apply(new Times(this), pattern.rows(), right.columns(), entries, right);
    }

    private CsrMatrix top(int rows) {
        return pattern.withValues(entries.value().row(0)).corner(rows, pattern.columns());
    }

    @Override
    public void forward(Step step) {
        top(step.neededRows()).copyTo(step.fresh());
    }

    @Override
    public void backward(Step step) {
        DenseMatrix dX = step.outputGradient(), dEntries = step.inputGradient(0);
        for (int row = 0; row < dX.rows(); row++) {
            for (int p = pattern.rowStart(row), end = pattern.rowEnd(row); p < end; p++) {
                dEntries.add(0, p, dX.get(row, pattern.columnAt(p)));
            }
        }
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return 1;
    }

    /** {@code X·W}, with the entries of {@code X} and then {@code W} as its inputs. */
    private record Times(SparseVariable x) implements Operation {
        @Override
        public void forward(Step step) {
            Products.multiply(step.workers(), x.top(step.neededRows()), step.input(1), step.fresh());
        }

        @Override
        public void backward(Step step) {
            DenseMatrix w = step.input(1), gradient = step.outputGradient(), dEntries = step.inputGradient(0);
            CsrMatrix top = x.top(gradient.rows());
            for (int row = 0; row < top.rows(); row++) {
                for (int p = top.rowStart(row), end = top.rowEnd(row); p < end; p++) {
                    dEntries.add(0, p, dot(gradient, row, w, top.columnAt(p)));
                }
            }
            if (step.needsGradient(1)) {
                DenseMatrix dW = step.scratchFor(1);
                Products.multiply(step.workers(), top.transpose(), gradient, dW);
                step.giveGradient(1, dW);
            }
        }

        private static float dot(DenseMatrix a, int rowOfA, DenseMatrix b, int rowOfB) {
            float[] left = a.values(), right = b.values();
            float sum = 0;
            for (int i = a.offset(rowOfA), j = b.offset(rowOfB), end = i + a.columns(); i < end; i++, j++) {
                sum += left[i] * right[j];
            }
            return sum;
        }

        @Override
        public int rowsNeeded(int input, int outputRows) {
            return input == 0 ? 1 : ALL_ROWS;
        }
    }
}
