package org.gnn4j.matrix;

/** The checks that come before an operation touches an array. */
final class Shapes {
    private Shapes() {}

    static void require(String role, Matrix matrix, int rows, int columns) {
        if (matrix.rows() != rows || matrix.columns() != columns) {
            throw new IllegalArgumentException(role + " is " + matrix + "; expected " + rows + " × " + columns);
        }
    }

    static void requireProduct(CsrMatrix a, DenseMatrix b, DenseMatrix out) {
        require("the right factor", b, a.columns(), b.columns());
        require("the output", out, a.rows(), b.columns());
        requireApart(b, out);
    }

    static void requireSame(String role, Matrix matrix, Matrix model) {
        require(role, matrix, model.rows(), model.columns());
    }

    @SuppressWarnings("ReferenceEquality") // The question is whether they are one array.
    static void requireApart(DenseMatrix input, DenseMatrix out) {
        if (input.values() == out.values()
                && input.offset(0) < out.offset(out.rows())
                && out.offset(0) < input.offset(input.rows())) {
            throw new IllegalArgumentException("the output shares memory with an input; give it a matrix of its own");
        }
    }
}
