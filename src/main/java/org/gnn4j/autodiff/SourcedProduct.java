package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Products;

/** {@code X·W} for a {@link SourcedInput} {@code X}, of which only a band of rows exists at a time. The input is {@code W}. */
final class SourcedProduct implements Banded {
    /** A band of this many floats stays in cache from its writing to its product. */
    private static final int BAND_FLOATS = 1 << 19;

    private static final int LEAST_BAND_ROWS = 256;

    private final SourcedInput x;
    private final Step place;
    private final DenseMatrix band;
    private final int[] bandNodes;

    SourcedProduct(SourcedInput x, Step place) {
        this.x = x;
        this.place = place;
        this.bandNodes = new int[Math.min(place.rows, Math.max(LEAST_BAND_ROWS, BAND_FLOATS / place.columns))];
        this.band = DenseMatrix.zeros(bandNodes.length, place.columns);
    }

    @Override
    public void forward(Step step) {
        DenseMatrix w = step.peek(0), out = step.fresh();
        for (int from = 0; from < out.rows(); from += band.rows()) {
            int to = Math.min(from + band.rows(), out.rows());
            Products.multiply(
                    step.workers(), rows(step.firstRow + from, step.firstRow + to), w, out.rowRange(from, to));
        }
    }

    @Override
    public void backward(Step step) {
        DenseMatrix gradient = step.outputGradient(), dW = step.scratchFor(0);
        for (int from = 0; from < gradient.rows(); from += band.rows()) {
            int to = Math.min(from + band.rows(), gradient.rows());
            Products.multiplyTransposed(step.workers(), rows(from, to), gradient.rowRange(from, to), dW);
            step.addGradient(0, 1, dW);
        }
    }

    private DenseMatrix rows(int from, int to) {
        DenseMatrix rows = band.rowRange(0, to - from);
        System.arraycopy(place.nodes(), from, bandNodes, 0, to - from);
        x.write(place, from, bandNodes, rows);
        return rows;
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        // All of W, but not ALL_ROWS, which would make this step compute all of its own rows.
        return place.columns;
    }

    @Override
    public boolean readsOwnRows(int input) {
        return false;
    }
}
