package org.gnn4j.matrix;

import java.util.function.IntUnaryOperator;
import org.gnn4j.kernel.Kernels;

/** Matrix products. Each overwrites an output that the caller supplies, which must not share memory with an input. */
public final class Products {
    private Products() {}

    /** {@code out = a·b}. For {@code aᵀ·b}, keep {@link CsrMatrix#transpose()} and multiply by that. */
    public static void multiply(Workers workers, CsrMatrix a, DenseMatrix b, DenseMatrix out) {
        Shapes.requireProduct(a, b, out);
        SparseProduct.multiply(workers, a, b, out);
    }

    /**
     * {@code out = dropout(a)·b}, which skips what is dropped.
     *
     * @param keys well-mixed bits for each entry. With the seed they decide its draw, so a transpose can agree
     */
    public static void multiplyWithDropout(
            Workers workers, long seed, int[] keys, double rate, CsrMatrix a, DenseMatrix b, DenseMatrix out) {
        Shapes.requireProduct(a, b, out);
        new SparseDropout(a, keys, rate, seed)
                .forBlocks(
                        workers,
                        b.rowCost(),
                        (survivors, first, rows) -> Kernels.active()
                                .sparseRows(survivors, 0, rows, b.from(0), b.stride(), out.from(first)));
    }

    /** {@code out = a·b}. */
    public static void multiply(Workers workers, DenseMatrix a, DenseMatrix b, DenseMatrix out) {
        multiply(workers, a, b, out, false);
    }

    /** The same or, if it {@code adds}, {@code out += a·b}. */
    public static void multiply(Workers workers, DenseMatrix a, DenseMatrix b, DenseMatrix out, boolean adds) {
        Shapes.require("the right factor", b, a.columns(), b.columns());
        checkOutput(a, b, out, a.rows(), b.columns());
        new DenseProduct(null, a, Panels.of(workers, b), false, adds).into(workers, out);
    }

    /** {@code out = max(propagation·a·b, 0)}. Each block of rows goes through all three steps while it is in cache. */
    public static void convolve(Workers workers, CsrMatrix propagation, DenseMatrix a, DenseMatrix b, DenseMatrix out) {
        int nodes = propagation.columns(), depth = b.rows();
        Shapes.require("the middle factor", a, nodes, depth);
        checkOutput(a, b, out, propagation.rows(), b.columns());
        new DenseProduct(propagation, a, Panels.of(workers, b), true, false).into(workers, out);
    }

    /**
     * Row {@code i} of {@code out} becomes row {@code rowOf(i)} of {@code S·(a + loop·I)·b}.
     *
     * @param scales the diagonal of {@code S}; null for ones
     */
    public static void multiplyRows(
            Workers workers,
            CsrMatrix a,
            IntUnaryOperator rowOf,
            float[] scales,
            float loop,
            DenseMatrix b,
            DenseMatrix out) {
        Shapes.require("the right factor", b, a.columns(), out.columns());
        Shapes.requireApart(b, out);
        ChosenRowsProduct.multiply(workers, a, rowOf, scales, loop, b, out);
    }

    /** {@code out = a·bᵀ}. */
    public static void multiplyByTransposed(Workers workers, DenseMatrix a, DenseMatrix b, DenseMatrix out) {
        multiplyByTransposed(workers, a, b, out, false);
    }

    /** The same or, if it {@code adds}, {@code out += a·bᵀ}. */
    public static void multiplyByTransposed(
            Workers workers, DenseMatrix a, DenseMatrix b, DenseMatrix out, boolean adds) {
        Shapes.require("the right factor", b, b.rows(), a.columns());
        checkOutput(a, b, out, a.rows(), b.rows());
        new DenseProduct(null, a, Panels.ofTransposed(workers, b), false, adds).into(workers, out);
    }

    /** {@code out = aᵀ·b}. */
    public static void multiplyTransposed(Workers workers, DenseMatrix a, DenseMatrix b, DenseMatrix out) {
        transposed(workers, a, b, out, false);
    }

    /** {@code out = aᵀ·b} in about half the time, where the caller knows that it is symmetric, as {@code aᵀ·a} is. */
    public static void multiplySymmetric(Workers workers, DenseMatrix a, DenseMatrix b, DenseMatrix out) {
        Shapes.requireSame("the right factor", b, a);
        transposed(workers, a, b, out, true);
    }

    private static void transposed(Workers workers, DenseMatrix a, DenseMatrix b, DenseMatrix out, boolean symmetric) {
        Shapes.require("the right factor", b, a.rows(), b.columns());
        checkOutput(a, b, out, a.columns(), b.columns());
        new TransposedProduct(workers, a, b, symmetric).into(out);
    }

    private static void checkOutput(DenseMatrix a, DenseMatrix b, DenseMatrix out, int rows, int columns) {
        Shapes.require("the output", out, rows, columns);
        Shapes.requireApart(a, out);
        Shapes.requireApart(b, out);
    }
}
