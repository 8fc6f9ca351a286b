package org.gnn4j.matrix;

import static org.gnn4j.testing.Matrices.assertClose;
import static org.gnn4j.testing.Matrices.assertSameBits;
import static org.gnn4j.testing.Matrices.garbage;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.BiConsumer;
import org.gnn4j.testing.Matrices;

/** Runs an operation on 1, 2 and 8 threads. The workers last, so their scratch space is dirty, as it is in use. */
final class Outputs implements AutoCloseable {
    final List<Workers> workers = List.of(Workers.serial(), Workers.of(2), Workers.of(8));

    /** The operation must overwrite all of its output, touch nothing around it, and always give the same bits. */
    void check(
            int rows, int columns, double tolerance, Matrices.Entries expected, BiConsumer<Workers, DenseMatrix> run) {
        DenseMatrix first = null;
        for (Workers each : workers) {
            DenseMatrix frame = garbage(rows + 2, columns), out = frame.rowRange(1, rows + 1);
            run.accept(each, out);
            for (int i = 0; i < frame.stride(); i++) {
                assertEquals(Float.NaN, frame.values()[frame.offset(0) + i], "the row before");
                assertEquals(Float.NaN, frame.values()[frame.offset(rows + 1) + i], "the row after");
            }
            if (first == null) {
                assertClose(expected, out, tolerance);
                first = out;
            }
            assertSameBits(first, out);
        }
    }

    /** A random input, with NaN before and after it: an operation may read past it, but must not use what it finds. */
    static DenseMatrix input(int rows, int columns, long seed) {
        DenseMatrix view = garbage(rows + 1, columns).rowRange(1, rows + 1);
        Elementwise.copy(Workers.serial(), Matrices.dense(rows, columns, Matrices.random(1, seed)), view);
        return view;
    }

    /** Rounding in a sum of this many terms of size up to 1. */
    static double tolerance(int terms) {
        return 1e-6 + 2e-7 * terms;
    }

    @Override
    public void close() {
        workers.forEach(Workers::close);
    }
}
