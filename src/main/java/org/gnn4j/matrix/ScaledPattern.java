package org.gnn4j.matrix;

import org.gnn4j.kernel.Kernels;
import org.gnn4j.kernel.SparseRows;

/** The product of {@link Products#multiplyScaled}. It stores no value for an entry, and costs one more pass over the dense factor. */
final class ScaledPattern {
    private ScaledPattern() {}

    static void multiply(
            Workers workers,
            CsrMatrix pattern,
            float[] scales,
            float loop,
            DenseMatrix b,
            DenseMatrix scratch,
            DenseMatrix out) {
        workers.forRows(b.rows(), b.rowCost() + Elementwise.ROW_COST, (from, to) -> {
            for (int row = from; row < to; row++) {
                combine(scales[row], b, 0, b, scratch, row);
            }
        });
        SparseProduct.forRows(workers, pattern, b.rowCost() / 2, (from, to, seat) -> {
            Kernels.active()
                    .sparseRows(
                            withOnes(workers, seat, pattern.entries, from, to),
                            0,
                            to - from,
                            scratch.from(0),
                            b.stride(),
                            out.from(from));
            for (int row = from; row < to; row++) {
                // The pattern has counted each loop once.
                boolean hasLoop = row < b.rows();
                combine(scales[row], out, hasLoop ? scales[row] * (loop - 1) : 0, hasLoop ? scratch : out, out, row);
            }
        });
    }

    private static void combine(float a, DenseMatrix x, float b, DenseMatrix y, DenseMatrix out, int row) {
        Kernels.active()
                .combine(
                        a,
                        x.values(),
                        x.offset(row),
                        b,
                        y.values(),
                        y.offset(row),
                        out.values(),
                        out.offset(row),
                        out.stride());
    }

    /** These rows with a 1 beside each entry, as the kernels want them. */
    private static SparseRows withOnes(Workers workers, int seat, SparseRows all, int from, int to) {
        int rows = to - from;
        SparseRows block = workers.sparseBlock(seat, Math.max(rows, all.starts()[to] - all.starts()[from])).pattern;
        for (int row = 0, next = 0; row < rows; row++) {
            int start = all.starts()[from + row], length = all.ends()[from + row] - start;
            System.arraycopy(all.columns(), start, block.columns(), next, length);
            block.starts()[row] = next;
            next += length;
            block.ends()[row] = next;
        }
        return block;
    }
}
