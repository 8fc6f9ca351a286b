package org.gnn4j.autodiff;

import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;

/** An input of a computation, and how the result answers to each of its entries. A sparse input stays sparse. */
public final class Sensitivity {
    private final Tensor input;

    /** Receives an entry times the gradient there: the derivative by a factor on that entry. */
    public interface Visitor {
        void accept(int row, int column, double gradientTimesInput);
    }

    /**
     * Puts a matrix on a tape that has gradients, such as {@link Tape#forSensitivity}.
     *
     * @param nodes as for {@link Tape#constant(Matrix, int[])}
     */
    public Sensitivity(Tape tape, Matrix value, int[] nodes) {
        if (value instanceof CsrMatrix matrix) {
            SparseVariable sparse = SparseVariable.of(tape, matrix);
            input = tape.apply(sparse, value.rows(), value.columns(), sparse.entries());
        } else {
            input = tape.variable(value instanceof DenseMatrix dense ? dense : DenseMatrix.copyOf(value));
        }
        input.step.nodes = nodes;
    }

    /** The matrix, to compute with. */
    public Tensor input() {
        return input;
    }

    /** After a backward pass, visits each entry that is stored, row by row. */
    public void forEach(Visitor visitor) {
        if (input.step.operation instanceof SparseVariable sparse) {
            CsrMatrix x = sparse.pattern();
            DenseMatrix gradient = sparse.entries().gradient();
            for (int row = 0; row < x.rows(); row++) {
                for (int p = x.rowStart(row), end = x.rowEnd(row); p < end; p++) {
                    visitor.accept(row, x.columnAt(p), (double) gradient.get(0, p) * x.valueAt(p));
                }
            }
        } else {
            DenseMatrix x = input.value(), gradient = input.gradient();
            for (int row = 0; row < x.rows(); row++) {
                for (int column = 0; column < x.columns(); column++) {
                    visitor.accept(row, column, (double) gradient.get(row, column) * x.get(row, column));
                }
            }
        }
    }
}
