package org.gnn4j.matrix;

import org.gnn4j.kernel.Kernels;

/**
 * The right factor of a dense product, cut into panels as wide as a tile, each in one run of memory. It lives in the
 * workers' shared space until their next operation.
 */
final class Panels {
    static final int WIDTH = 2 * Kernels.active().lanes();

    private final DenseMatrix storage;
    private final int depth;

    private Panels(Workers workers, int depth, int columns) {
        this.depth = depth;
        this.storage = workers.shared(count(columns), Math.multiplyExact(depth, WIDTH));
    }

    static int count(int columns) {
        return (columns + WIDTH - 1) / WIDTH;
    }

    /** The floats that are packed, in panels of two vectors of 8 lanes, whatever this CPU has. */
    private static long cost(int depth, int columns) {
        return (long) depth * ((columns + 15) & -16);
    }

    static Panels of(Workers workers, DenseMatrix b) {
        Panels panels = new Panels(workers, b.rows(), b.columns());
        workers.count(cost(b.rows(), b.columns()));
        workers.shareRows(count(b.columns()), b.rows() * WIDTH, (from, to) -> {
            for (int panel = from; panel < to; panel++) {
                Kernels.active()
                        .packPanel(
                                b.values(),
                                b.offset(0) + panel * WIDTH,
                                b.stride(),
                                b.rows(),
                                panels.values(),
                                panels.offset(panel, 0));
            }
        });
        return panels;
    }

    static Panels ofTransposed(Workers workers, DenseMatrix b) {
        Panels panels = new Panels(workers, b.columns(), b.rows());
        workers.count(4 * cost(b.columns(), b.rows()));
        workers.shareRows(count(b.rows()), 4 * b.columns() * WIDTH, (from, to) -> {
            for (int row = from * WIDTH; row < to * WIDTH; row++) {
                panels.setColumn(row, b);
            }
        });
        return panels;
    }

    /** Copies a row of {@code b} into the column of that number. Columns past its end become the product's padding. */
    private void setColumn(int column, DenseMatrix b) {
        float[] source = b.values(), target = values();
        int at = offset(column / WIDTH, 0) + column % WIDTH;
        boolean isPadding = column >= b.rows();
        for (int k = 0, sourceAt = b.offset(column); k < depth; k++) {
            target[at + k * WIDTH] = isPadding ? 0 : source[sourceAt + k];
        }
    }

    float[] values() {
        return storage.values();
    }

    int offset(int panel, int k) {
        return storage.offset(panel) + k * WIDTH;
    }
}
