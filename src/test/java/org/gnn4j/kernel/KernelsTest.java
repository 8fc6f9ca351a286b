package org.gnn4j.kernel;

import static org.gnn4j.kernel.Kernels.PACKED_STRIDE;
import static org.gnn4j.kernel.Kernels.TILE_DEPTH;
import static org.gnn4j.kernel.Kernels.TILE_ROWS;
import static org.gnn4j.testing.Matrices.sum;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.gnn4j.testing.Matrices;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kernel against its formula in double precision, at offsets that are not aligned. */
class KernelsTest {
    private static final int X_AT = 3, Y_AT = 5, OUT_AT = 7;

    private final SplittableRandom random = new SplittableRandom(1);

    static Stream<Named<Kernels>> implementations() {
        Kernels active = Kernels.active();
        List<Kernels> all = active instanceof ScalarKernels ? List.of(active) : List.of(new ScalarKernels(), active);
        return all.stream().map(kernels -> Named.of(kernels.name(), kernels));
    }

    @Test
    void theKernelsInUseAreTheExpectedOnes() {
        String name = Kernels.active().name(), expected = System.getProperty("gnn4j.expectKernels", name);
        assertTrue(name.matches("scalar|vector-(128|256|512)"), name);
        assertEquals(expected, expected.equals("vector") ? name.replaceFirst("-.*", "") : name);
        assertEquals(Integer.getInteger("gnn4j.scalarLanes", 4), new ScalarKernels().lanes());
    }

    @ParameterizedTest
    @MethodSource("implementations")
    void elementwise(Kernels kernels) {
        for (int steps : new int[] {0, 1, 2, 7, 67}) {
            int n = steps * kernels.lanes(), threshold = Noise.threshold(0.3);
            float[] x = floats(X_AT + n), y = floats(Y_AT + n), gate = new float[y.length];
            for (int i = 0; i < y.length; i++) {
                gate[i] = Math.max(y[i], 0);
            }
            assertRun(
                    n,
                    i -> 2.0 * x[X_AT + i] - 3.0 * y[Y_AT + i],
                    out -> kernels.combine(2, x, X_AT, -3, y, Y_AT, out, OUT_AT, n));
            assertRun(n, i -> x[X_AT + i] * y[Y_AT + i], out -> kernels.multiply(x, X_AT, y, Y_AT, out, OUT_AT, n));
            assertRun(n, i -> Math.max(x[X_AT + i], 0), out -> kernels.gate(1, x, X_AT, x, X_AT, out, OUT_AT, n));
            assertRun(
                    n,
                    i -> gate[Y_AT + i] > 0 ? 2 * x[X_AT + i] : 0,
                    out -> kernels.gate(2, x, X_AT, gate, Y_AT, out, OUT_AT, n));
            assertRun(
                    n,
                    i -> Noise.draw(99, i) >= threshold ? 2 * x[X_AT + i] : 0,
                    out -> kernels.dropout(99, threshold, 2, x, X_AT, out, OUT_AT, n));
            assertEquals(sum(n, i -> (double) x[X_AT + i] * y[Y_AT + i]), kernels.dot(x, X_AT, y, Y_AT, n), 1e-4);
        }
    }

    @ParameterizedTest
    @MethodSource("implementations")
    void sparseRows(Kernels kernels) {
        int rows = 71, depth = 13, from = 2;
        int[] starts = new int[rows], ends = new int[rows];
        Arrays.setAll(starts, row -> 8 * row);
        Arrays.setAll(ends, row -> 8 * row + row % 7);
        int[] columns = random.ints(8L * rows, 0, depth).toArray();
        float[] values = floats(columns.length);
        SparseRows sparse = new SparseRows(starts, ends, columns, values);
        for (int steps : new int[] {0, 1, 2, 3, 4, 8, 15, 19}) {
            int width = steps * kernels.lanes(), stride = width + 1;
            float[] x = floats(X_AT + depth * stride);
            Matrices.Entries product = (i, j) -> sum(ends[from + i] - starts[from + i], k -> {
                int p = starts[from + i] + k;
                return (double) values[p] * x[X_AT + columns[p] * stride + j];
            });
            assertBlock(
                    rows - from,
                    width,
                    (i, j, before) -> product.at(i, j),
                    out -> kernels.sparseRows(
                            sparse, from, rows, new Rows(x, X_AT, stride), width, new Rows(out, OUT_AT, stride)));
        }
    }

    @ParameterizedTest
    @MethodSource("implementations")
    void tiles(Kernels kernels) {
        for (int depth : new int[] {0, 1, 13, TILE_DEPTH}) {
            for (int rows = 1; rows <= TILE_ROWS; rows++) {
                for (boolean adds : new boolean[] {false, true}) {
                    assertTiles(kernels, rows, kernels.lanes(), depth, adds);
                    assertTiles(kernels, rows, 2 * kernels.lanes(), depth, adds);
                }
            }
        }
    }

    private void assertTiles(Kernels kernels, int rows, int width, int depth, boolean adds) {
        int panel = 2 * kernels.lanes();
        float[] a = floats(X_AT + PACKED_STRIDE * panel), b = floats(Y_AT + depth * panel);
        assertBlock(
                rows,
                width,
                (i, j, c) -> (adds ? c : 0)
                        + sum(depth, k -> (double) a[X_AT + i * PACKED_STRIDE + k] * b[Y_AT + k * panel + j]),
                c -> kernels.tile(a, X_AT, b, Y_AT, depth, c, OUT_AT, width + 1, rows, width, adds));
        assertBlock(
                rows,
                width,
                (i, j, c) ->
                        (adds ? c : 0) + sum(depth, k -> (double) a[X_AT + k * panel + i] * b[Y_AT + k * panel + j]),
                c -> kernels.tileTransposed(a, X_AT, b, Y_AT, depth, c, OUT_AT, width + 1, rows, width, adds));
    }

    @ParameterizedTest
    @MethodSource("implementations")
    void packPanel(Kernels kernels) {
        int width = 2 * kernels.lanes(), stride = width + 9;
        float[] x = floats(X_AT + 5 * stride);
        assertBlock(
                1,
                5 * width,
                (i, j, before) -> x[X_AT + j / width * stride + j % width],
                out -> kernels.packPanel(x, X_AT, stride, 5, out, OUT_AT));
    }

    @ParameterizedTest
    @MethodSource("implementations")
    void adamFollowsTheTextbook(Kernels kernels) {
        int n = 2 * kernels.lanes();
        float[] weights = floats(OUT_AT + n), mean = new float[OUT_AT + n], square = new float[OUT_AT + n];
        double[] w = new double[n], m = new double[n], v = new double[n];
        Arrays.setAll(w, i -> weights[OUT_AT + i]);
        for (int t = 1; t <= 50; t++) {
            float[] gradient = floats(X_AT + n);
            kernels.adam(AdamStep.numbered(t).with(0.01, 0.1), gradient, X_AT, weights, mean, square, OUT_AT, n);
            for (int i = 0; i < n; i++) {
                double g = gradient[X_AT + i] + 0.1 * w[i];
                m[i] = 0.9 * m[i] + 0.1 * g;
                v[i] = 0.999 * v[i] + 0.001 * g * g;
                w[i] -= 0.01 * m[i] / (1 - Math.pow(0.9, t)) / (Math.sqrt(v[i] / (1 - Math.pow(0.999, t))) + 1e-8);
                assertEquals(w[i], weights[OUT_AT + i], 2e-6);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("implementations")
    void anUnusedWeightNeverBecomesDenormal(Kernels kernels) {
        int n = kernels.lanes();
        float[] weights = floats(n), mean = new float[n], square = new float[n], gradient = new float[n];
        for (int t = 1; t <= 2000; t++) {
            kernels.adam(AdamStep.numbered(t).with(0.01, 5e-4), gradient, 0, weights, mean, square, 0, n);
            for (float[] values : List.of(weights, mean, square)) {
                for (float value : values) {
                    assertFalse(value != 0 && Math.abs(value) < Float.MIN_NORMAL);
                }
            }
        }
    }

    private interface Block {
        double at(int row, int column, double before);
    }

    private void assertRun(int length, IntToDoubleFunction expected, Consumer<float[]> kernel) {
        assertBlock(1, length, (row, column, before) -> expected.applyAsDouble(column), kernel);
    }

    /** The kernel must write a block whose rows are one float apart, and nothing around it. */
    private void assertBlock(int rows, int width, Block expected, Consumer<float[]> kernel) {
        float[] before = floats(OUT_AT + (rows + TILE_ROWS) * (width + 1)), out = before.clone();
        kernel.accept(out);
        for (int i = 0; i < out.length; i++) {
            int row = (i - OUT_AT) / (width + 1), column = (i - OUT_AT) % (width + 1);
            boolean inside = i >= OUT_AT && row < rows && column < width;
            assertEquals(inside ? expected.at(row, column, before[i]) : before[i], out[i], inside ? 3e-5 : 0);
        }
    }

    private float[] floats(int length) {
        float[] values = new float[length];
        for (int i = 0; i < length; i++) {
            values[i] = (float) random.nextDouble(-1, 1);
        }
        return values;
    }

    @ParameterizedTest
    @MethodSource("implementations")
    void theExponentialIsTheScalarOneToTheBit(Kernels kernels) {
        float[] x = new float[X_AT + 64 * kernels.lanes()];
        for (int i = X_AT + 1; i < x.length; i++) {
            x[i] = (float) random.nextDouble(-50, 0);
        }
        float[] y = x.clone();
        kernels.exponential(y, X_AT, x.length - X_AT);
        for (int i = X_AT; i < x.length; i++) {
            assertEquals(Exponential.ofNonPositive(x[i]), y[i]);
        }
    }
}
