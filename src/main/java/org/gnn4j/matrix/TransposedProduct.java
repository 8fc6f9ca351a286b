package org.gnn4j.matrix;

import static org.gnn4j.kernel.Kernels.TILE_DEPTH;
import static org.gnn4j.kernel.Kernels.TILE_ROWS;

import org.gnn4j.kernel.Kernels;

/**
 * {@code Aᵀ·B}, the gradient of a weight: a small result, summed over many nodes. The nodes are cut into slices whose
 * partial results are added in order. The slices depend on the shapes alone, so the bits do too.
 */
final class TransposedProduct {
    /** {@code A} is packed in panels as {@code B} is, each holding as many whole tiles as fit. */
    private static final int PANEL_ROWS = Panels.WIDTH - Panels.WIDTH % TILE_ROWS;

    private static final int PANEL_LENGTH = TILE_DEPTH * Panels.WIDTH;
    private static final int BAND_PANELS = 132 / PANEL_ROWS;
    private static final int BAND_ROWS = BAND_PANELS * PANEL_ROWS;
    private static final int B_AT = BAND_PANELS * PANEL_LENGTH;
    private static final int MIN_SLICE_ROWS = 128;
    private static final int MAX_SLICES = 64;

    private final Workers workers;
    private final DenseMatrix a;
    private final DenseMatrix b;
    private final boolean symmetric;

    TransposedProduct(Workers workers, DenseMatrix a, DenseMatrix b, boolean symmetric) {
        this.workers = workers;
        this.a = a;
        this.b = b;
        this.symmetric = symmetric;
    }

    void into(DenseMatrix out) {
        int height = out.rows(), bands = (height + BAND_ROWS - 1) / BAND_ROWS;
        int slices = slices();
        DenseMatrix partials = slices == 1 ? out : workers.shared(slices * height, out.columns());
        long cost = DenseProduct.cost(a.rows(), a.columns(), b.rowCost()) / (symmetric ? 2 : 1);
        workers.run(cost, slices * bands, (part, seat) -> {
            int slice = part / bands, top = part % bands * BAND_ROWS;
            DenseMatrix band =
                    partials.rowRange(slice * height + top, slice * height + Math.min(top + BAND_ROWS, height));
            float[] packed = workers.scratch(seat, B_AT + PANEL_LENGTH).values();
            int from = Workers.boundary(a.rows(), slice, slices), to = Workers.boundary(a.rows(), slice + 1, slices);
            band.clear();
            for (int k = from; k < to; k += TILE_DEPTH) {
                accumulate(k, Math.min(TILE_DEPTH, to - k), top, packed, band);
            }
        });
        if (slices > 1) {
            Reductions.sumStacked(workers, partials, out);
        }
        if (symmetric) {
            workers.forRows(height, 4 * height, (from, to) -> mirror(out, from, to));
        }
    }

    /** A power of two, which shares out evenly, and few enough that adding the partial results is cheap. */
    private int slices() {
        long work = (long) a.rows() * a.stride() * (b.stride() + 16);
        long most = Math.min(a.rows() / Math.max(MIN_SLICE_ROWS, 2L * a.columns()), work / (8L * Workers.GRAIN));
        return Integer.highestOneBit((int) Math.max(1, Math.min(most, MAX_SLICES)));
    }

    /** Adds the share of {@code depth} nodes from node {@code k} to the band of the result that starts at {@code top}. */
    private void accumulate(int k, int depth, int top, float[] packed, DenseMatrix band) {
        Kernels kernels = Kernels.active();
        for (int row = 0; row < band.rows(); row += PANEL_ROWS) {
            kernels.packPanel(
                    a.values(), a.offset(k) + top + row, a.stride(), depth, packed, row / PANEL_ROWS * PANEL_LENGTH);
        }
        int left = symmetric ? top - top % Panels.WIDTH : 0;
        for (int column = left; column < band.stride(); column += Panels.WIDTH) {
            int width = Math.min(Panels.WIDTH, band.stride() - column);
            int rows = symmetric ? Math.min(band.rows(), column + width - top) : band.rows();
            kernels.packPanel(b.values(), b.offset(k) + column, b.stride(), depth, packed, B_AT);
            for (int row = 0; row < rows; row += TILE_ROWS) {
                int aAt = row / PANEL_ROWS * PANEL_LENGTH + row % PANEL_ROWS, height = Math.min(TILE_ROWS, rows - row);
                kernels.tileTransposed(
                        packed,
                        aAt,
                        packed,
                        B_AT,
                        depth,
                        band.values(),
                        band.offset(row) + column,
                        band.stride(),
                        height,
                        width,
                        true);
            }
        }
    }

    /** Fills these rows of the lower triangle from the upper one. */
    private static void mirror(DenseMatrix out, int from, int to) {
        float[] values = out.values();
        for (int column = 0; column < to; column++) {
            for (int row = Math.max(from, column + 1); row < to; row++) {
                values[out.offset(row) + column] = values[out.offset(column) + row];
            }
        }
    }
}
