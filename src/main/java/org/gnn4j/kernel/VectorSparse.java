package org.gnn4j.kernel;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.zero;
import static org.gnn4j.kernel.Lanes.FLOATS;
import static org.gnn4j.kernel.Lanes.LANES;

import jdk.incubator.vector.FloatVector;

/**
 * Sparse × dense. A row's sums stay in registers until the row ends, eight, six, four, two or one vectors at a time. Each
 * count is spelled out because C2 keeps vectors in registers only when they are local variables. For
 * seven, five or three, the last vector repeats the one before it, which costs less than another pass over the entries.
 */
final class VectorSparse {
    /** Rows that finish all their columns before the next rows start, while their neighbours are still in cache. */
    private static final int BLOCK_ROWS = 32;

    private VectorSparse() {}

    static void rows(SparseRows sparse, int from, int to, Rows dense, int width, Rows out) {
        for (int first = from; first < to; first += BLOCK_ROWS) {
            int last = Math.min(first + BLOCK_ROWS, to);
            int outAt = out.at() + (first - from) * out.stride();
            for (int column = 0; column < width; ) {
                int vectors = Math.min((width - column) / LANES, 8), end = (vectors - 1) * LANES;
                switch (vectors) {
                    case 7, 8 -> eight(sparse, first, last, dense, column, end, out, outAt);
                    case 5, 6 -> six(sparse, first, last, dense, column, end, out, outAt);
                    case 3, 4 -> four(sparse, first, last, dense, column, end, out, outAt);
                    case 2 -> two(sparse, first, last, dense, column, out, outAt);
                    default -> one(sparse, first, last, dense, column, out, outAt);
                }
                column += vectors * LANES;
            }
        }
    }

    private static void eight(
            SparseRows sparse, int from, int to, Rows dense, int column, int last, Rows out, int outAt) {
        int[] columns = sparse.columns();
        float[] values = sparse.values(), x = dense.values(), y = out.values();
        int xAt = dense.at() + column, stride = dense.stride();
        for (int row = from, yAt = outAt + column; row < to; row++, yAt += out.stride()) {
            FloatVector s0 = zero(FLOATS), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;
            for (int p = sparse.starts()[row], end = sparse.ends()[row]; p < end; p++) {
                FloatVector weight = broadcast(FLOATS, values[p]);
                int at = xAt + columns[p] * stride;
                s0 = weight.fma(fromArray(FLOATS, x, at), s0);
                s1 = weight.fma(fromArray(FLOATS, x, at + LANES), s1);
                s2 = weight.fma(fromArray(FLOATS, x, at + 2 * LANES), s2);
                s3 = weight.fma(fromArray(FLOATS, x, at + 3 * LANES), s3);
                s4 = weight.fma(fromArray(FLOATS, x, at + 4 * LANES), s4);
                s5 = weight.fma(fromArray(FLOATS, x, at + 5 * LANES), s5);
                s6 = weight.fma(fromArray(FLOATS, x, at + 6 * LANES), s6);
                s7 = weight.fma(fromArray(FLOATS, x, at + last), s7);
            }
            s0.intoArray(y, yAt);
            s1.intoArray(y, yAt + LANES);
            s2.intoArray(y, yAt + 2 * LANES);
            s3.intoArray(y, yAt + 3 * LANES);
            s4.intoArray(y, yAt + 4 * LANES);
            s5.intoArray(y, yAt + 5 * LANES);
            s6.intoArray(y, yAt + 6 * LANES);
            s7.intoArray(y, yAt + last);
        }
    }

    private static void six(
            SparseRows sparse, int from, int to, Rows dense, int column, int last, Rows out, int outAt) {
        int[] columns = sparse.columns();
        float[] values = sparse.values(), x = dense.values(), y = out.values();
        int xAt = dense.at() + column, stride = dense.stride();
        for (int row = from, yAt = outAt + column; row < to; row++, yAt += out.stride()) {
            FloatVector s0 = zero(FLOATS), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0;
            for (int p = sparse.starts()[row], end = sparse.ends()[row]; p < end; p++) {
                FloatVector weight = broadcast(FLOATS, values[p]);
                int at = xAt + columns[p] * stride;
                s0 = weight.fma(fromArray(FLOATS, x, at), s0);
                s1 = weight.fma(fromArray(FLOATS, x, at + LANES), s1);
                s2 = weight.fma(fromArray(FLOATS, x, at + 2 * LANES), s2);
                s3 = weight.fma(fromArray(FLOATS, x, at + 3 * LANES), s3);
                s4 = weight.fma(fromArray(FLOATS, x, at + 4 * LANES), s4);
                s5 = weight.fma(fromArray(FLOATS, x, at + last), s5);
            }
            s0.intoArray(y, yAt);
            s1.intoArray(y, yAt + LANES);
            s2.intoArray(y, yAt + 2 * LANES);
            s3.intoArray(y, yAt + 3 * LANES);
            s4.intoArray(y, yAt + 4 * LANES);
            s5.intoArray(y, yAt + last);
        }
    }

    private static void four(
            SparseRows sparse, int from, int to, Rows dense, int column, int last, Rows out, int outAt) {
        int[] columns = sparse.columns();
        float[] values = sparse.values(), x = dense.values(), y = out.values();
        int xAt = dense.at() + column, stride = dense.stride();
        for (int row = from, yAt = outAt + column; row < to; row++, yAt += out.stride()) {
            FloatVector s0 = zero(FLOATS), s1 = s0, s2 = s0, s3 = s0;
            for (int p = sparse.starts()[row], end = sparse.ends()[row]; p < end; p++) {
                FloatVector weight = broadcast(FLOATS, values[p]);
                int at = xAt + columns[p] * stride;
                s0 = weight.fma(fromArray(FLOATS, x, at), s0);
                s1 = weight.fma(fromArray(FLOATS, x, at + LANES), s1);
                s2 = weight.fma(fromArray(FLOATS, x, at + 2 * LANES), s2);
                s3 = weight.fma(fromArray(FLOATS, x, at + last), s3);
            }
            s0.intoArray(y, yAt);
            s1.intoArray(y, yAt + LANES);
            s2.intoArray(y, yAt + 2 * LANES);
            s3.intoArray(y, yAt + last);
        }
    }

    private static void two(SparseRows sparse, int from, int to, Rows dense, int column, Rows out, int outAt) {
        int[] columns = sparse.columns();
        float[] values = sparse.values(), x = dense.values(), y = out.values();
        int xAt = dense.at() + column, stride = dense.stride();
        for (int row = from, yAt = outAt + column; row < to; row++, yAt += out.stride()) {
            FloatVector s0 = zero(FLOATS), s1 = s0;
            for (int p = sparse.starts()[row], end = sparse.ends()[row]; p < end; p++) {
                FloatVector weight = broadcast(FLOATS, values[p]);
                int at = xAt + columns[p] * stride;
                s0 = weight.fma(fromArray(FLOATS, x, at), s0);
                s1 = weight.fma(fromArray(FLOATS, x, at + LANES), s1);
            }
            s0.intoArray(y, yAt);
            s1.intoArray(y, yAt + LANES);
        }
    }

    private static void one(SparseRows sparse, int from, int to, Rows dense, int column, Rows out, int outAt) {
        int[] columns = sparse.columns();
        float[] values = sparse.values(), x = dense.values(), y = out.values();
        int xAt = dense.at() + column, stride = dense.stride();
        for (int row = from, yAt = outAt + column; row < to; row++, yAt += out.stride()) {
            FloatVector s0 = zero(FLOATS);
            for (int p = sparse.starts()[row], end = sparse.ends()[row]; p < end; p++) {
                FloatVector weight = broadcast(FLOATS, values[p]);
                int at = xAt + columns[p] * stride;
                s0 = weight.fma(fromArray(FLOATS, x, at), s0);
            }
            s0.intoArray(y, yAt);
        }
    }
}
