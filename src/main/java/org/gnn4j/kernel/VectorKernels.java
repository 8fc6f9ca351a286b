package org.gnn4j.kernel;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.gnn4j.kernel.Lanes.INTS;
import static org.gnn4j.kernel.Lanes.LANES;
import static org.gnn4j.kernel.Lanes.all;
import static org.gnn4j.kernel.Lanes.load;
import static org.gnn4j.kernel.Lanes.loadBits;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** The kernels on the Vector API. Selections are done on the floats' bits, since masks are slow on JDK 17. */
final class VectorKernels implements Kernels {
    private static final int[] NOISE_STEPS = new int[LANES];

    static {
        for (int lane = 0; lane < LANES; lane++) {
            NOISE_STEPS[lane] = lane * Noise.STEP;
        }
    }

    @Override
    public String name() {
        return "vector-" + LANES * Float.SIZE;
    }

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public void sparseRows(SparseRows sparse, int from, int to, Rows dense, int width, Rows out) {
        VectorSparse.rows(sparse, from, to, dense, width, out);
    }

    @Override
    public void tile(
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
        VectorTiles.plain(a, aAt, b, bAt, depth, c, cAt, cStride, rows, width, adds);
    }

    @Override
    public void tileTransposed(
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
        VectorTiles.transposed(a, aAt, b, bAt, depth, c, cAt, cStride, rows, width, adds);
    }

    @Override
    public void packPanel(float[] x, int xAt, int xStride, int rows, float[] out, int outAt) {
        for (int at = outAt, end = outAt + rows * 2 * LANES; at < end; at += 2 * LANES, xAt += xStride) {
            load(x, xAt).intoArray(out, at);
            load(x, xAt + LANES).intoArray(out, at + LANES);
        }
    }

    @Override
    public void combine(float a, float[] x, int xAt, float b, float[] y, int yAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i += LANES) {
            load(x, xAt + i).fma(all(a), load(y, yAt + i).mul(all(b))).intoArray(out, outAt + i);
        }
    }

    @Override
    public void multiply(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i += LANES) {
            load(x, xAt + i).mul(load(y, yAt + i)).intoArray(out, outAt + i);
        }
    }

    @Override
    public float dot(float[] x, int xAt, float[] y, int yAt, int length) {
        FloatVector sums = all(0);
        for (int i = 0; i < length; i += LANES) {
            sums = sums.add(load(x, xAt + i).mul(load(y, yAt + i)));
        }
        // reduceLanes adds in an unspecified order, which changes when the JIT arrives.
        float sum = 0;
        for (float lane : sums.toArray()) {
            sum += lane;
        }
        return sum;
    }

    @Override
    public void relu(float[] x, int xAt, float[] out, int outAt, int length) {
        // A negative float is a negative int, and the integer maximum is one instruction where the float one is six.
        for (int i = 0; i < length; i += LANES) {
            loadBits(x, xAt + i).max(IntVector.zero(INTS)).reinterpretAsFloats().intoArray(out, outAt + i);
        }
    }

    @Override
    public void gate(float scale, float[] x, int xAt, float[] gate, int gateAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i += LANES) {
            IntVector open =
                    IntVector.zero(INTS).sub(loadBits(gate, gateAt + i)).lanewise(ASHR, 31);
            IntVector scaled = load(x, xAt + i).mul(all(scale)).reinterpretAsInts();
            scaled.and(open).reinterpretAsFloats().intoArray(out, outAt + i);
        }
    }

    @Override
    public void dropout(int key, int threshold, float scale, float[] x, int xAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i += LANES) {
            IntVector bits = IntVector.fromArray(INTS, NOISE_STEPS, 0).add(key + i * Noise.STEP);
            bits = bits.lanewise(XOR, bits.lanewise(LSHR, 16)).mul(Noise.FIRST_MIX);
            bits = bits.lanewise(XOR, bits.lanewise(LSHR, 15)).mul(Noise.SECOND_MIX);
            IntVector draws = bits.lanewise(LSHR, Integer.SIZE - Noise.BITS);
            IntVector kept = IntVector.broadcast(INTS, threshold - 1).sub(draws).lanewise(ASHR, 31);
            IntVector scaled = load(x, xAt + i).mul(all(scale)).reinterpretAsInts();
            scaled.and(kept).reinterpretAsFloats().intoArray(out, outAt + i);
        }
    }

    @Override
    public void adam(
            AdamStep step,
            float[] gradient,
            int gradientAt,
            float[] weights,
            float[] mean,
            float[] square,
            int at,
            int length) {
        FloatVector decay = all(step.decay()), descent = all(-step.rate()), epsilon = all(step.epsilon());
        FloatVector flush = all(AdamStep.FLUSH), floor = all(AdamStep.SQUARE_FLOOR);
        FloatVector meanShare = all(1 - AdamStep.MEAN_MEMORY), squareShare = all(1 - AdamStep.SQUARE_MEMORY);
        for (int i = 0; i < length; i += LANES) {
            FloatVector w = load(weights, at + i), m = load(mean, at + i), v = load(square, at + i);
            FloatVector g =
                    w.fma(decay, load(gradient, gradientAt + i)).add(flush).sub(flush);
            m = g.sub(m).fma(meanShare, m).add(flush).sub(flush);
            v = g.fma(g, floor).sub(v).fma(squareShare, v);
            m.intoArray(mean, at + i);
            v.intoArray(square, at + i);
            m.div(v.sqrt().add(epsilon)).fma(descent, w).intoArray(weights, at + i);
        }
    }
}
