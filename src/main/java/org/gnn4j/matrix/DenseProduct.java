package org.gnn4j.matrix;

import static org.gnn4j.kernel.Kernels.PACKED_STRIDE;
import static org.gnn4j.kernel.Kernels.TILE_DEPTH;
import static org.gnn4j.kernel.Kernels.TILE_ROWS;

import org.gnn4j.kernel.Kernels;
import org.gnn4j.kernel.Rows;
import org.gnn4j.kernel.SparseRows;

/**
 * {@code A·B} by blocks of rows. A block of {@code A} is packed once and meets each panel of {@code B} in cache.
 *
 * @param propagation if not null, the left factor is {@code propagation·a}, computed straight into the packed block
 * @param relu whether each finished block goes through a ReLU
 * @param adds whether the product is added to the output
 */
record DenseProduct(CsrMatrix propagation, DenseMatrix a, Panels b, boolean relu, boolean adds) {
    private static final int BLOCK_ROWS = 8 * TILE_ROWS;

    /** A multiply-add in a tile costs about this fraction of a float streamed from the outer caches. */
    private static final int MULTIPLIES_PER_FLOAT = 6;

    /** The work of a product with these three dimensions, in floats streamed. */
    static long cost(int rows, int depth, int width) {
        return (long) rows * (depth + 16) * (width + 16) / MULTIPLIES_PER_FLOAT;
    }

    void into(Workers workers, DenseMatrix out) {
        if (a.columns() == 0 && !adds) {
            out.clear();
            return;
        }
        int blocks = (out.rows() + BLOCK_ROWS - 1) / BLOCK_ROWS;
        long work = cost(out.rows(), a.columns(), out.rowCost());
        int parts = (int) Math.min(blocks, 1 + work / Workers.GRAIN);
        Rows source = a.from(0);
        long gathering = propagation == null ? 0 : SparseProduct.cost(propagation, a.rowCost() / 2);
        workers.run(work + gathering, parts, (part, seat) -> {
            Rows packed = workers.scratch(seat, BLOCK_ROWS * PACKED_STRIDE);
            int end = Workers.boundary(blocks, part + 1, parts);
            for (int block = Workers.boundary(blocks, part, parts); block < end; block++) {
                int first = block * BLOCK_ROWS;
                multiplyBlock(first, Math.min(BLOCK_ROWS, out.rows() - first), source, packed, out);
            }
        });
    }

    private void multiplyBlock(int first, int rows, Rows source, Rows packed, DenseMatrix out) {
        Kernels kernels = Kernels.active();
        float[] c = out.values();
        for (int k = 0; k < a.columns(); k += TILE_DEPTH) {
            int depth = Math.min(TILE_DEPTH, a.columns() - k);
            pack(
                    first,
                    rows,
                    k == 0 ? source : new Rows(source.values(), source.at() + k, source.stride()),
                    depth,
                    packed);
            for (int column = 0; column < out.stride(); column += Panels.WIDTH) {
                int panelAt = b.offset(column / Panels.WIDTH, k);
                int width = Math.min(Panels.WIDTH, out.stride() - column);
                for (int row = 0; row < rows; row += TILE_ROWS) {
                    int cAt = out.offset(first + row) + column, height = Math.min(TILE_ROWS, rows - row);
                    kernels.tile(
                            packed.values(),
                            row * PACKED_STRIDE,
                            b.values(),
                            panelAt,
                            depth,
                            c,
                            cAt,
                            out.stride(),
                            height,
                            width,
                            adds || k > 0);
                }
            }
        }
        if (relu) {
            int at = out.offset(first);
            kernels.gate(1, c, at, c, at, c, at, rows * out.stride());
        }
    }

    private void pack(int first, int rows, Rows columns, int depth, Rows packed) {
        if (propagation != null) {
            SparseRows entries = propagation.withEveryValue();
            Kernels.active().sparseRows(entries, first, first + rows, columns, DenseMatrix.padded(depth), packed);
            return;
        }
        for (int row = 0; row < rows; row++) {
            System.arraycopy(
                    columns.values(),
                    columns.at() + (first + row) * columns.stride(),
                    packed.values(),
                    row * PACKED_STRIDE,
                    depth);
        }
    }
}
