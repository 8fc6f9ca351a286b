package org.gnn4j.matrix;

import static org.gnn4j.kernel.Kernels.PACKED_STRIDE;
import static org.gnn4j.kernel.Kernels.TILE_DEPTH;
import static org.gnn4j.kernel.Kernels.TILE_ROWS;

import java.util.Arrays;
import org.gnn4j.kernel.Kernels;

/** {@code A·B} by blocks of rows. A block of {@code A} is packed once and meets each panel of {@code B} in cache. */
final class DenseProduct {
    private static final int BLOCK_ROWS = 8 * TILE_ROWS;

    /** A multiply-add in a tile costs about this fraction of a float streamed from the outer caches. */
    private static final int MULTIPLIES_PER_FLOAT = 6;

    private DenseProduct() {}

    static void multiply(Workers workers, DenseMatrix a, Panels b, DenseMatrix out) {
        int blocks = (a.rows() + BLOCK_ROWS - 1) / BLOCK_ROWS;
        long work = (long) a.rows() * (a.columns() + 16) * (out.stride() + 16) / MULTIPLIES_PER_FLOAT;
        int parts = (int) Math.min(blocks, 1 + work / Workers.GRAIN);
        workers.crew.run(parts, (part, seat) -> {
            float[] packed = workers.scratch(seat, BLOCK_ROWS * PACKED_STRIDE);
            int end = Workers.boundary(blocks, part + 1, parts);
            for (int block = Workers.boundary(blocks, part, parts); block < end; block++) {
                int first = block * BLOCK_ROWS;
                multiplyBlock(a, first, Math.min(BLOCK_ROWS, a.rows() - first), packed, b, out);
            }
        });
    }

    private static void multiplyBlock(DenseMatrix a, int first, int rows, float[] packed, Panels b, DenseMatrix out) {
        Kernels kernels = Kernels.active();
        Arrays.fill(out.values(), out.offset(first), out.offset(first + rows), 0);
        for (int k = 0; k < a.columns(); k += TILE_DEPTH) {
            int depth = Math.min(TILE_DEPTH, a.columns() - k);
            kernels.copyRows(
                    a.values(),
                    a.offset(first) + k,
                    a.stride(),
                    packed,
                    0,
                    PACKED_STRIDE,
                    rows,
                    DenseMatrix.padded(depth));
            for (int column = 0; column < out.stride(); column += Panels.WIDTH) {
                int panelAt = b.offset(column / Panels.WIDTH, k);
                int width = Math.min(Panels.WIDTH, out.stride() - column);
                for (int row = 0; row < rows; row += TILE_ROWS) {
                    int outAt = out.offset(first + row) + column, height = Math.min(TILE_ROWS, rows - row);
                    kernels.tile(
                            packed,
                            row * PACKED_STRIDE,
                            b.values(),
                            panelAt,
                            depth,
                            out.values(),
                            outAt,
                            out.stride(),
                            height,
                            width);
                }
            }
        }
    }
}
