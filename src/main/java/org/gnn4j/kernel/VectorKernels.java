package org.gnn4j.kernel;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.zero;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.gnn4j.kernel.Lanes.FLOATS;
import static org.gnn4j.kernel.Lanes.INTS;
import static org.gnn4j.kernel.Lanes.LANES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** The kernels on the Vector API. */
final class VectorKernels implements Kernels {
    /** Casting to the exact class lets C2 inline what follows a reinterpretation even without a type profile. */
    private static final Class<? extends FloatVector> EXACT_FLOATS =
            zero(FLOATS).getClass();

    private static final Class<? extends IntVector> EXACT_INTS =
            IntVector.zero(INTS).getClass();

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
            fromArray(FLOATS, x, xAt).intoArray(out, at);
            fromArray(FLOATS, x, xAt + LANES).intoArray(out, at + LANES);
        }
    }

    @Override
    public void combine(float a, float[] x, int xAt, float b, float[] y, int yAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i += LANES) {
            fromArray(FLOATS, x, xAt + i)
                    .fma(broadcast(FLOATS, a), fromArray(FLOATS, y, yAt + i).mul(broadcast(FLOATS, b)))
                    .intoArray(out, outAt + i);
        }
    }

    @Override
    public void multiply(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i += LANES) {
            fromArray(FLOATS, x, xAt + i).mul(fromArray(FLOATS, y, yAt + i)).intoArray(out, outAt + i);
        }
    }

    @Override
    public float dot(float[] x, int xAt, float[] y, int yAt, int length) {
        FloatVector sums = zero(FLOATS);
        for (int i = 0; i < length; i += LANES) {
            sums = sums.add(fromArray(FLOATS, x, xAt + i).mul(fromArray(FLOATS, y, yAt + i)));
        }
        // reduceLanes adds in an unspecified order, which changes when the JIT arrives.
        float sum = 0;
        for (float lane : sums.toArray()) {
            sum += lane;
        }
        return sum;
    }

    @Override
    public void rowSums(Rows x, Rows y, int rows, float[] ones, boolean centres, float[] sums) {
        float[] xs = x.values(), ys = y.values();
        float share = centres ? -1 : 0;
        for (int row = 0, xAt = x.at(), yAt = y.at(); row < rows; row++, xAt += x.stride(), yAt += y.stride()) {
            FloatVector shift = broadcast(FLOATS, share * xs[xAt]), plain = zero(FLOATS), products = plain;
            for (int i = 0; i < ones.length; i += LANES) {
                FloatVector d = fromArray(FLOATS, ones, i).fma(shift, fromArray(FLOATS, xs, xAt + i));
                plain = plain.add(d);
                products = d.fma(fromArray(FLOATS, ys, yAt + i).add(shift), products);
            }
            plain.intoArray(sums, 2 * row * LANES);
            products.intoArray(sums, (2 * row + 1) * LANES);
        }
    }

    @Override
    public void combineRows(Rows x, Rows y, int rows, float[] ones, float[] factors, Rows out) {
        float[] xs = x.values(), ys = y.values(), target = out.values();
        for (int row = 0, xAt = x.at(), yAt = y.at(), at = out.at();
                row < rows;
                row++, xAt += x.stride(), yAt += y.stride(), at += out.stride()) {
            FloatVector a = broadcast(FLOATS, factors[3 * row]),
                    b = broadcast(FLOATS, factors[3 * row + 1]),
                    c = broadcast(FLOATS, -factors[3 * row + 2]);
            for (int i = 0; i < ones.length; i += LANES) {
                fromArray(FLOATS, ones, i)
                        .fma(c, fromArray(FLOATS, xs, xAt + i))
                        .fma(a, fromArray(FLOATS, ys, yAt + i).mul(b))
                        .intoArray(target, at + i);
            }
        }
    }

    @Override
    public void gate(float scale, float[] x, int xAt, float[] gate, int gateAt, float[] out, int outAt, int length) {
        FloatVector zero = zero(FLOATS), factor = broadcast(FLOATS, scale);
        for (int i = 0; i < length; i += LANES) {
            FloatVector scaled = fromArray(FLOATS, x, xAt + i).mul(factor);
            zero.blend(scaled, fromArray(FLOATS, gate, gateAt + i).compare(GT, zero))
                    .intoArray(out, outAt + i);
        }
    }

    @Override
    public void dropout(int key, int threshold, float scale, float[] x, int xAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i += LANES) {
            IntVector bits = IntVector.fromArray(INTS, NOISE_STEPS, 0).add(key + i * Noise.STEP);
            bits = bits.lanewise(XOR, bits.lanewise(LSHR, 16)).mul(Noise.FIRST_MIX);
            bits = bits.lanewise(XOR, bits.lanewise(LSHR, 15)).mul(Noise.SECOND_MIX);
            IntVector draws = bits.lanewise(LSHR, Integer.SIZE - Noise.BITS);
            // JDK 17 cannot turn an int mask into a float mask quickly, so the factor, scale or 0, is made of bits.
            IntVector kept = IntVector.broadcast(INTS, threshold - 1).sub(draws).lanewise(ASHR, 31);
            FloatVector factor =
                    EXACT_FLOATS.cast(kept.and(Float.floatToRawIntBits(scale)).reinterpretAsFloats());
            fromArray(FLOATS, x, xAt + i).mul(factor).intoArray(out, outAt + i);
        }
    }

    @Override
    public void exponential(float[] x, int at, int length) {
        for (int i = at; i < at + length; i += LANES) {
            FloatVector given = fromArray(FLOATS, x, i), lowest = broadcast(FLOATS, Exponential.LOWEST);
            FloatVector clamped = given.blend(lowest, lowest.compare(GT, given));
            FloatVector shifted = clamped.mul(Exponential.LOG2_E).add(Exponential.ROUNDER),
                    twos = shifted.sub(Exponential.ROUNDER);
            FloatVector r = clamped.sub(twos.mul(Exponential.LN2_HIGH)).sub(twos.mul(Exponential.LN2_LOW));
            FloatVector tail =
                    r.mul(1f / 720).add(1f / 120).mul(r).add(1f / 24).mul(r).add(1f / 6);
            IntVector power =
                    EXACT_INTS.cast(shifted.reinterpretAsInts()).add(127).lanewise(LSHL, 23);
            tail.mul(r)
                    .add(1f / 2)
                    .mul(r)
                    .add(1)
                    .mul(r)
                    .add(1)
                    .mul(EXACT_FLOATS.cast(power.reinterpretAsFloats()))
                    .intoArray(x, i);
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
        FloatVector decay = broadcast(FLOATS, step.decay()),
                descent = broadcast(FLOATS, -step.rate()),
                epsilon = broadcast(FLOATS, step.epsilon());
        FloatVector flush = broadcast(FLOATS, AdamStep.FLUSH), floor = broadcast(FLOATS, AdamStep.SQUARE_FLOOR);
        FloatVector meanShare = broadcast(FLOATS, 1 - AdamStep.MEAN_MEMORY),
                squareShare = broadcast(FLOATS, 1 - AdamStep.SQUARE_MEMORY);
        for (int i = 0; i < length; i += LANES) {
            FloatVector w = fromArray(FLOATS, weights, at + i),
                    m = fromArray(FLOATS, mean, at + i),
                    v = fromArray(FLOATS, square, at + i);
            FloatVector g = w.fma(decay, fromArray(FLOATS, gradient, gradientAt + i))
                    .add(flush)
                    .sub(flush);
            m = g.sub(m).fma(meanShare, m).add(flush).sub(flush);
            v = g.fma(g, floor).sub(v).fma(squareShare, v);
            m.intoArray(mean, at + i);
            v.intoArray(square, at + i);
            m.div(v.sqrt().add(epsilon)).fma(descent, w).intoArray(weights, at + i);
        }
    }
}
