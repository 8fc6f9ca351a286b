package org.gnn4j.matrix;

import java.util.function.IntUnaryOperator;
import org.gnn4j.kernel.Kernels;
import org.gnn4j.kernel.SparseRows;

/**
 * The product of {@link Products#multiplyRows}. Each thread copies a few rows at a time to where the kernels want them,
 * so a matrix of ones needs no values.
 */
final class ChosenRowsProduct {
    private ChosenRowsProduct() {}

    static void multiply(
            Workers workers,
            CsrMatrix a,
            IntUnaryOperator rowOf,
            float[] scales,
            float loop,
            DenseMatrix b,
            DenseMatrix out) {
        long rowCost = 1 + SparseProduct.cost(a, b.rowCost() / 2) / Math.max(1, a.rows());
        int parts = (int) Math.min(out.rows(), 1 + out.rows() * rowCost / Workers.GRAIN);
        workers.run(out.rows() * rowCost, parts, (part, seat) -> {
            int from = Workers.boundary(out.rows(), part, parts), to = Workers.boundary(out.rows(), part + 1, parts);
            Kernels.active()
                    .sparseRows(
                            copy(workers, seat, a.entries, rowOf, from, to),
                            0,
                            to - from,
                            b.from(0),
                            b.stride(),
                            out.from(from));
            for (int i = from; i < to && (scales != null || loop != 0); i++) {
                int row = rowOf.applyAsInt(i), at = out.offset(i);
                float scale = scales == null ? 1 : scales[row];
                boolean hasLoop = loop != 0 && row < b.rows();
                Kernels.active()
                        .combine(
                                scale,
                                out.values(),
                                at,
                                hasLoop ? scale * loop : 0,
                                hasLoop ? b.values() : out.values(),
                                hasLoop ? b.offset(row) : at,
                                out.values(),
                                at,
                                out.stride());
            }
        });
    }

    private static SparseRows copy(
            Workers workers, int seat, SparseRows all, IntUnaryOperator rowOf, int from, int to) {
        int entries = 0;
        for (int i = from; i < to; i++) {
            entries += all.ends()[rowOf.applyAsInt(i)] - all.starts()[rowOf.applyAsInt(i)];
        }
        SparseBlock room = workers.sparseBlock(seat, Math.max(to - from, entries));
        SparseRows block = all.values() == null ? room.pattern : room.rows;
        for (int i = 0, next = 0; i < to - from; i++) {
            int row = rowOf.applyAsInt(from + i), start = all.starts()[row], length = all.ends()[row] - start;
            System.arraycopy(all.columns(), start, block.columns(), next, length);
            if (all.values() != null) {
                System.arraycopy(all.values(), start, block.values(), next, length);
            }
            block.starts()[i] = next;
            next += length;
            block.ends()[i] = next;
        }
        return block;
    }
}
