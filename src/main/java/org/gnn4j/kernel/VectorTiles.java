package org.gnn4j.kernel;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.gnn4j.kernel.Lanes.FLOATS;
import static org.gnn4j.kernel.Lanes.LANES;

import jdk.incubator.vector.FloatVector;

/**
 * The register tile of the dense products: six rows by two vectors. Twelve sums, two vectors of {@code B} and two of
 * {@code A} are exactly the sixteen registers of AVX2.
 *
 * <p>There are two tiles because the steps through {@code A} must be constants: with variable steps the address
 * arithmetic and bounds checks cost a third of the speed.
 *
 * <p>A tile at the matrix's edge has no branch of its own. Its surplus rows and columns point at the last real ones,
 * and are stored first, so that the real sums overwrite them.
 */
final class VectorTiles {
    private static final int WIDTH = 2 * LANES;
    private static final int STRIDE = Kernels.PACKED_STRIDE;

    /** Where sums start when they replace {@code C}. Not reading {@code C} lets its cache misses overlap the work. */
    private static final float[] ZEROS = new float[LANES];

    private VectorTiles() {}

    static void plain(
            float[] a,
            int aAt,
            float[] b,
            int bAt,
            int depth,
            float[] c,
            int cAt,
            int cStride,
            int rows,
            int width,
            boolean adds) {
        float[] start = adds ? c : ZEROS;
        int mask = adds ? -1 : 0;
        int last = cAt + (rows - 1) * cStride, right = width - LANES;
        int c1 = Math.min(cAt + cStride, last), c2 = Math.min(c1 + cStride, last);
        int c3 = Math.min(c2 + cStride, last), c4 = Math.min(c3 + cStride, last);
        FloatVector l0 = fromArray(FLOATS, start, cAt & mask), r0 = fromArray(FLOATS, start, (cAt + right) & mask);
        FloatVector l1 = fromArray(FLOATS, start, c1 & mask), r1 = fromArray(FLOATS, start, (c1 + right) & mask);
        FloatVector l2 = fromArray(FLOATS, start, c2 & mask), r2 = fromArray(FLOATS, start, (c2 + right) & mask);
        FloatVector l3 = fromArray(FLOATS, start, c3 & mask), r3 = fromArray(FLOATS, start, (c3 + right) & mask);
        FloatVector l4 = fromArray(FLOATS, start, c4 & mask), r4 = fromArray(FLOATS, start, (c4 + right) & mask);
        FloatVector l5 = fromArray(FLOATS, start, last & mask), r5 = fromArray(FLOATS, start, (last + right) & mask);
        for (int k = 0; k < depth; k++) {
            FloatVector left = fromArray(FLOATS, b, bAt + k * WIDTH),
                    rest = fromArray(FLOATS, b, bAt + LANES + k * WIDTH);
            FloatVector a0 = broadcast(FLOATS, a[aAt + k]);
            l0 = a0.fma(left, l0);
            r0 = a0.fma(rest, r0);
            FloatVector a1 = broadcast(FLOATS, a[aAt + k + STRIDE]);
            l1 = a1.fma(left, l1);
            r1 = a1.fma(rest, r1);
            if (k == fence(aAt)) break;
            FloatVector a2 = broadcast(FLOATS, a[aAt + k + 2 * STRIDE]);
            l2 = a2.fma(left, l2);
            r2 = a2.fma(rest, r2);
            FloatVector a3 = broadcast(FLOATS, a[aAt + k + 3 * STRIDE]);
            l3 = a3.fma(left, l3);
            r3 = a3.fma(rest, r3);
            if (k == fence(bAt)) break;
            FloatVector a4 = broadcast(FLOATS, a[aAt + k + 4 * STRIDE]);
            l4 = a4.fma(left, l4);
            r4 = a4.fma(rest, r4);
            FloatVector a5 = broadcast(FLOATS, a[aAt + k + 5 * STRIDE]);
            l5 = a5.fma(left, l5);
            r5 = a5.fma(rest, r5);
        }
        r5.intoArray(c, last + right);
        l5.intoArray(c, last);
        r4.intoArray(c, c4 + right);
        l4.intoArray(c, c4);
        r3.intoArray(c, c3 + right);
        l3.intoArray(c, c3);
        r2.intoArray(c, c2 + right);
        l2.intoArray(c, c2);
        r1.intoArray(c, c1 + right);
        l1.intoArray(c, c1);
        r0.intoArray(c, cAt + right);
        l0.intoArray(c, cAt);
    }

    static void transposed(
            float[] a,
            int aAt,
            float[] b,
            int bAt,
            int depth,
            float[] c,
            int cAt,
            int cStride,
            int rows,
            int width,
            boolean adds) {
        float[] start = adds ? c : ZEROS;
        int mask = adds ? -1 : 0;
        int last = cAt + (rows - 1) * cStride, right = width - LANES;
        int c1 = Math.min(cAt + cStride, last), c2 = Math.min(c1 + cStride, last);
        int c3 = Math.min(c2 + cStride, last), c4 = Math.min(c3 + cStride, last);
        FloatVector l0 = fromArray(FLOATS, start, cAt & mask), r0 = fromArray(FLOATS, start, (cAt + right) & mask);
        FloatVector l1 = fromArray(FLOATS, start, c1 & mask), r1 = fromArray(FLOATS, start, (c1 + right) & mask);
        FloatVector l2 = fromArray(FLOATS, start, c2 & mask), r2 = fromArray(FLOATS, start, (c2 + right) & mask);
        FloatVector l3 = fromArray(FLOATS, start, c3 & mask), r3 = fromArray(FLOATS, start, (c3 + right) & mask);
        FloatVector l4 = fromArray(FLOATS, start, c4 & mask), r4 = fromArray(FLOATS, start, (c4 + right) & mask);
        FloatVector l5 = fromArray(FLOATS, start, last & mask), r5 = fromArray(FLOATS, start, (last + right) & mask);
        for (int k = 0; k < depth; k++) {
            FloatVector left = fromArray(FLOATS, b, bAt + k * WIDTH),
                    rest = fromArray(FLOATS, b, bAt + LANES + k * WIDTH);
            FloatVector a0 = broadcast(FLOATS, a[aAt + k * WIDTH]);
            l0 = a0.fma(left, l0);
            r0 = a0.fma(rest, r0);
            FloatVector a1 = broadcast(FLOATS, a[aAt + k * WIDTH + 1]);
            l1 = a1.fma(left, l1);
            r1 = a1.fma(rest, r1);
            if (k == fence(aAt)) break;
            FloatVector a2 = broadcast(FLOATS, a[aAt + k * WIDTH + 2]);
            l2 = a2.fma(left, l2);
            r2 = a2.fma(rest, r2);
            FloatVector a3 = broadcast(FLOATS, a[aAt + k * WIDTH + 3]);
            l3 = a3.fma(left, l3);
            r3 = a3.fma(rest, r3);
            if (k == fence(bAt)) break;
            FloatVector a4 = broadcast(FLOATS, a[aAt + k * WIDTH + 4]);
            l4 = a4.fma(left, l4);
            r4 = a4.fma(rest, r4);
            FloatVector a5 = broadcast(FLOATS, a[aAt + k * WIDTH + 5]);
            l5 = a5.fma(left, l5);
            r5 = a5.fma(rest, r5);
        }
        r5.intoArray(c, last + right);
        l5.intoArray(c, last);
        r4.intoArray(c, c4 + right);
        l4.intoArray(c, c4);
        r3.intoArray(c, c3 + right);
        l3.intoArray(c, c3);
        r2.intoArray(c, c2 + right);
        l2.intoArray(c, c2);
        r1.intoArray(c, c1 + right);
        l1.intoArray(c, c1);
        r0.intoArray(c, cAt + right);
        l0.intoArray(c, cAt);
    }

    /**
     * A negative number, which no loop counter equals, though C2 cannot tell. Without these exits it loads all six
     * values of {@code A} first and spills sums to the stack, which halves the speed on AVX2.
     */
    private static int fence(int unknown) {
        return unknown | Integer.MIN_VALUE;
    }
}
