package org.gnn4j.matrix;

import static org.gnn4j.matrix.Outputs.input;
import static org.gnn4j.matrix.Outputs.tolerance;
import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.random;
import static org.gnn4j.testing.Matrices.sparse;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;

import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProductsTest {
    @AutoClose
    private static final Outputs OUTPUTS = new Outputs();

    /** Rows, depth and columns. */
    static Stream<Arguments> shapes() {
        int[][] chosen = {
            {0, 0, 0},
            {0, 5, 3},
            {5, 0, 3},
            {5, 3, 0},
            {1, 1, 1},
            {13, 17, 3},
            {97, 31, 7},
            {211, 64, 40},
            {49, 256, 64},
            {7, 257, 33},
            {139, 521, 19},
            {53, 23, 307},
            {281, 11, 277},
            {2003, 16, 7},
            {40, 5003, 7},
            {1, 20_011, 3},
            {1, 3, 20_011}
        };
        SplittableRandom random = new SplittableRandom(1);
        Stream<int[]> drawn = Stream.generate(() -> random.ints(3, 1, 90).toArray());
        return Stream.concat(Stream.of(chosen), drawn.limit(10)).map(s -> Arguments.of(s[0], s[1], s[2]));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void denseInAllOrientations(int rows, int depth, int columns) {
        DenseMatrix a = input(rows, depth, 1), b = input(depth, columns, 2), expected = product(a, b);
        DenseMatrix aT = dense(depth, rows, (k, i) -> a.get(i, k)), bT = dense(columns, depth, (j, k) -> b.get(k, j));
        double tolerance = tolerance(depth);
        OUTPUTS.check(rows, columns, tolerance, expected::get, (w, out) -> Products.multiply(w, a, b, out));
        OUTPUTS.check(rows, columns, tolerance, expected::get, (w, out) -> Products.multiplyTransposed(w, aT, b, out));
        OUTPUTS.check(
                rows, columns, tolerance, expected::get, (w, out) -> Products.multiplyByTransposed(w, a, bT, out));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void convolutionIsItsThreeSteps(int rows, int depth, int columns) {
        CsrMatrix p = sparse(rows, 9, random(0.3, 1));
        DenseMatrix a = input(9, depth, 2), b = input(depth, columns, 3);
        DenseMatrix linear = product(dense(rows, 9, p::get), product(a, b));
        OUTPUTS.check(
                rows,
                columns,
                3 * tolerance(depth),
                (i, j) -> Math.max(0, linear.get(i, j)),
                (w, out) -> Products.convolve(w, p, a, b, out));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void symmetric(int rows, int depth, int columns) {
        int size = Math.min(Math.max(rows, columns), 310);
        DenseMatrix a = input(Math.min(depth, 6000), size, 1);
        OUTPUTS.check(
                size,
                size,
                10 * tolerance(a.rows()), // The terms of the diagonal never cancel, so its sums round more.
                (i, j) -> sum(a.rows(), k -> (double) a.get(k, i) * a.get(k, j)),
                (w, out) -> Products.multiplySymmetric(w, a, a, out));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void sparseWithEmptyRowsAndOneFullRow(int rows, int depth, int columns) {
        Matrices.Entries few = random(0.1, 1), all = random(1, 2);
        CsrMatrix a = sparse(rows, depth, (i, k) -> i == rows / 2 ? all.at(i, k) : i % 5 == 0 ? 0 : few.at(i, k));
        for (CsrMatrix left : new CsrMatrix[] {a, a.transpose(), a.corner(rows * 2 / 3, depth / 2)}) {
            DenseMatrix b = input(left.columns(), columns, 3);
            OUTPUTS.check(
                    left.rows(),
                    columns,
                    tolerance(left.columns()),
                    product(dense(left.rows(), left.columns(), left::get), b)::get,
                    (w, out) -> Products.multiply(w, left, b, out));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 307})
    void aMatrixPlusItsTranspose(int size) {
        DenseMatrix x = input(size, size, 1);
        OUTPUTS.check(size, size, 1e-6, (i, j) -> 0.5 * (x.get(i, j) + x.get(j, i)), (w, out) -> {
            Elementwise.copy(w, x, out);
            Elementwise.addTransposed(w, 0.5f, out);
        });
    }

    @Test
    void wrongShapesAreRefused() {
        Workers w = Workers.serial();
        DenseMatrix a = input(2, 3, 1), b = input(3, 4, 2), out = DenseMatrix.zeros(2, 5);
        CsrMatrix s = sparse(2, 3, a::get);
        assertRefused("the right factor is dense 2 × 3; expected 3 × 3", () -> Products.multiply(w, a, a, out));
        assertRefused("the output is dense 2 × 5; expected 2 × 4", () -> Products.multiply(w, a, b, out));
        assertRefused("the right factor", () -> Products.multiply(w, s, a, out));
        assertRefused("the output", () -> Products.multiply(w, s, b, out));
        assertRefused("the right factor", () -> Products.multiplyTransposed(w, a, b, out));
        assertRefused("the right factor", () -> Products.multiplyByTransposed(w, a, b, out));
        assertRefused("the right factor", () -> Products.multiplySymmetric(w, a, out, out));
    }

    @Test
    void anOutputMayAdjoinAnInputButNotOverlapIt() {
        Workers w = Workers.serial();
        DenseMatrix both = input(6, 3, 1), top = both.rowRange(0, 3), other = input(3, 3, 2);
        assertRefused("shares memory", () -> Products.multiply(w, top, other, top));
        assertRefused("shares memory", () -> Products.multiply(w, other, top, both.rowRange(2, 5)));
        assertRefused("shares memory", () -> Products.multiply(w, sparse(3, 3, other::get), top, top));
        assertRefused("shares memory", () -> Products.multiplyTransposed(w, top, other, top));
        assertRefused("shares memory", () -> Products.multiplyByTransposed(w, other, top, top));
        Products.multiply(w, top, other, both.rowRange(3, 6));
        assertClose(product(top, other), both.rowRange(3, 6), 1e-6);
    }

    private static DenseMatrix product(DenseMatrix a, DenseMatrix b) {
        return dense(a.rows(), b.columns(), (i, j) -> sum(a.columns(), k -> (double) a.get(i, k) * b.get(k, j)));
    }
}
