package org.gnn4j.matrix;

import java.util.List;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.kernel.Rows;
import org.gnn4j.kernel.SparseRows;

/**
 * Sparse × dense where the sparse factor is crowded, as words often are. It goes by strips of its columns, so that the rows of
 * the dense factor that a strip reads stay in the first cache.
 */
final class StripedProduct {
    private static final int STRIP_FLOATS = 8192;
    private static final int BLOCK_ROWS = 64;

    /** With fewer entries of a row in each strip, starting it again costs more than the cache saves. */
    private static final int LEAST_ENTRIES = 16;

    private StripedProduct() {}

    private static int stripWidth(DenseMatrix b) {
        return Math.max(1, STRIP_FLOATS / Math.max(1, b.rowCost()));
    }

    static boolean pays(CsrMatrix a, DenseMatrix b) {
        long strips = (a.columns() + stripWidth(b) - 1L) / stripWidth(b);
        return strips > 2 && a.rows() >= 2 * BLOCK_ROWS && a.nonZeros() >= LEAST_ENTRIES * strips * a.rows();
    }

    static void multiply(Workers workers, CsrMatrix a, DenseMatrix b, DenseMatrix out) {
        Kernels kernels = Kernels.active();
        List<SparseRows> strips = a.strips(stripWidth(b));
        workers.run(SparseProduct.cost(a, b.rowCost() / 2), (a.rows() + BLOCK_ROWS - 1) / BLOCK_ROWS, (block, seat) -> {
            int from = block * BLOCK_ROWS,
                    to = Math.min(a.rows(), from + BLOCK_ROWS),
                    length = (to - from) * out.stride();
            Rows part = new Rows(workers.scratch(seat, length).values(), 0, out.stride());
            part.values()[0] = touch(strips.get(0), a.rowStart(from), a.rowEnd(to - 1));
            kernels.sparseRows(strips.get(0), from, to, b.from(0), b.stride(), out.from(from));
            for (SparseRows strip : strips.subList(1, strips.size())) {
                kernels.sparseRows(strip, from, to, b.from(0), b.stride(), part);
                kernels.combine(
                        1, out.values(), out.offset(from), 1, part.values(), 0, out.values(), out.offset(from), length);
            }
        });
    }

    /** Reads these entries' cache lines in order, which the hardware foresees; it cannot follow the strips. Keep the result. */
    private static float touch(SparseRows entries, int from, int to) {
        int sum = 0;
        for (int p = from; p < to; p += 16) {
            sum += entries.columns()[p] + Float.floatToRawIntBits(entries.values()[p]);
        }
        return sum;
    }
}
