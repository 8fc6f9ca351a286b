package org.gnn4j.matrix;

import java.util.Arrays;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.kernel.SparseRows;

/**
 * Products with {@code S·(A + loop·I)·S}, for a diagonal {@code S} and an {@code A} of ones and zeros, that store no value
 * for an entry. Each costs one more pass over the dense factor. Not thread-safe.
 */
public final class ScaledPattern {
    private final float[] scales;
    private final float loop;

    /** For each thread: the rows that it is at, with a 1 beside each entry, as the kernels want them. */
    private SparseRows[] blocks = {};

    /** Takes the diagonal of {@code S} over. */
    public ScaledPattern(float[] scales, float loop) {
        this.scales = scales;
        this.loop = loop;
    }

    /**
     * {@code out = S·(A + loop·I)·S·b}.
     *
     * @param pattern a top left corner of {@code A + I}
     * @param scratch in the shape of {@code b}; it may be {@code b}
     */
    public void multiply(Workers workers, CsrMatrix pattern, DenseMatrix b, DenseMatrix scratch, DenseMatrix out) {
        Shapes.requireProduct(pattern, scratch, out);
        Shapes.requireSame("the scratch space", scratch, b);
        workers.forRows(b.rows(), b.rowCost() + Elementwise.ROW_COST, (from, to) -> {
            for (int row = from; row < to; row++) {
                combine(scales[row], b, 0, b, scratch, row);
            }
        });
        blocks = Arrays.copyOf(blocks, Math.max(blocks.length, workers.threads()));
        SparseProduct.forRows(workers, pattern, b.rowCost() / 2, (from, to, seat) -> {
            Kernels.active()
                    .sparseRows(
                            block(seat, pattern.entries, from, to),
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

    private SparseRows block(int seat, SparseRows all, int from, int to) {
        int rows = to - from, entries = all.starts()[to] - all.starts()[from];
        SparseRows block = blocks[seat];
        if (block == null || block.starts().length < rows || block.columns().length < entries) {
            int room = Math.max(rows, entries) * 2;
            block = new SparseRows(new int[room], new int[room], new int[room], new float[room]);
            Arrays.fill(block.values(), 1);
            blocks[seat] = block;
        }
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
