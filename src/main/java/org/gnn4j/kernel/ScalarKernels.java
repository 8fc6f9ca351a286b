package org.gnn4j.kernel;

import java.util.Arrays;

/** The kernels in plain Java. They avoid {@link Math#fma}, which is emulated where the hardware lacks it. */
final class ScalarKernels implements Kernels {
    /** Four independent sums hide the latency of an addition. */
    private static final int SUMS = 4;

    /** Tests set 8 or 16, to meet the padding of a CPU that is not at hand. */
    private static final int LANES = Integer.getInteger("gnn4j.scalarLanes", SUMS);

    @Override
    public String name() {
        return "scalar";
    }

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public void sparseRows(SparseRows sparse, int from, int to, Rows dense, int width, Rows out) {
        for (int row = from; row < to; row++) {
            int outAt = out.at() + (row - from) * out.stride();
            for (int column = 0; column < width; column += SUMS) {
                sparseColumns(sparse, row, dense, column, out.values(), outAt + column);
            }
        }
    }

    private static void sparseColumns(SparseRows sparse, int row, Rows dense, int column, float[] out, int outAt) {
        int[] columns = sparse.columns();
        float[] values = sparse.values(), x = dense.values();
        int xAt = dense.at() + column, stride = dense.stride();
        float s0 = 0, s1 = 0, s2 = 0, s3 = 0;
        for (int p = sparse.starts()[row], end = sparse.ends()[row]; p < end; p++) {
            float weight = values[p];
            int at = xAt + columns[p] * stride;
            s0 += weight * x[at];
            s1 += weight * x[at + 1];
            s2 += weight * x[at + 2];
            s3 += weight * x[at + 3];
        }
        out[outAt] = s0;
        out[outAt + 1] = s1;
        out[outAt + 2] = s2;
        out[outAt + 3] = s3;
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
        for (int i = 0; i < rows; i++) {
            tileRow(a, aAt + i * PACKED_STRIDE, 1, b, bAt, depth, c, cAt + i * cStride, width, adds);
        }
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
        for (int i = 0; i < rows; i++) {
            tileRow(a, aAt + i, 2 * LANES, b, bAt, depth, c, cAt + i * cStride, width, adds);
        }
    }

    private static void tileRow(
            float[] a, int aAt, int aStep, float[] b, int bAt, int depth, float[] c, int cAt, int width, boolean adds) {
        for (int j = 0; j < width; j += SUMS) {
            float s0 = 0, s1 = 0, s2 = 0, s3 = 0;
            for (int k = 0; k < depth; k++) {
                float factor = a[aAt + k * aStep];
                int at = bAt + j + k * (2 * LANES);
                s0 += factor * b[at];
                s1 += factor * b[at + 1];
                s2 += factor * b[at + 2];
                s3 += factor * b[at + 3];
            }
            c[cAt + j] = adds ? c[cAt + j] + s0 : s0;
            c[cAt + j + 1] = adds ? c[cAt + j + 1] + s1 : s1;
            c[cAt + j + 2] = adds ? c[cAt + j + 2] + s2 : s2;
            c[cAt + j + 3] = adds ? c[cAt + j + 3] + s3 : s3;
        }
    }

    @Override
    public void packPanel(float[] x, int xAt, int xStride, int rows, float[] out, int outAt) {
        for (int row = 0; row < rows; row++) {
            System.arraycopy(x, xAt + row * xStride, out, outAt + row * 2 * LANES, 2 * LANES);
        }
    }

    @Override
    public void combine(float a, float[] x, int xAt, float b, float[] y, int yAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i++) {
            out[outAt + i] = a * x[xAt + i] + b * y[yAt + i];
        }
    }

    @Override
    public void multiply(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i++) {
            out[outAt + i] = x[xAt + i] * y[yAt + i];
        }
    }

    @Override
    public float dot(float[] x, int xAt, float[] y, int yAt, int length) {
        double sum = 0;
        for (int i = 0; i < length; i++) {
            sum += x[xAt + i] * y[yAt + i];
        }
        return (float) sum;
    }

    @Override
    public void gate(float scale, float[] x, int xAt, float[] gate, int gateAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i++) {
            int bits = Float.floatToRawIntBits(gate[gateAt + i]);
            out[outAt + i] = keepIf(-bits & ~bits, scale * x[xAt + i]);
        }
    }

    @Override
    public void dropout(int key, int threshold, float scale, float[] x, int xAt, float[] out, int outAt, int length) {
        for (int i = 0; i < length; i++) {
            out[outAt + i] = keepIf(threshold - 1 - Noise.draw(key, i), scale * x[xAt + i]);
        }
    }

    /** The value if the test is negative, else 0. A branch would be mispredicted half of the time. */
    private static float keepIf(int test, float value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(value) & (test >> 31));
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
        for (int i = at; i < at + length; i++) {
            float g = flushed(gradient[gradientAt + i - at] + step.decay() * weights[i]);
            mean[i] = flushed(mean[i] + (1 - AdamStep.MEAN_MEMORY) * (g - mean[i]));
            square[i] += (1 - AdamStep.SQUARE_MEMORY) * (g * g + AdamStep.SQUARE_FLOOR - square[i]);
            weights[i] -= step.rate() * mean[i] / ((float) Math.sqrt(square[i]) + step.epsilon());
        }
    }

    private static float flushed(float value) {
        return value + AdamStep.FLUSH - AdamStep.FLUSH;
    }

    @Override
    public void exponential(float[] x, int at, int length) {
        for (int i = at; i < at + length; i++) {
            x[i] = Exponential.ofNonPositive(x[i]);
        }
    }

    @Override
    public void rowSums(Rows x, Rows y, int rows, float[] ones, boolean centres, float[] sums) {
        Arrays.fill(sums, 0, 2 * rows * lanes(), 0);
        for (int row = 0; row < rows; row++) {
            int xAt = x.at() + row * x.stride(), yAt = y.at() + row * y.stride(), at = 2 * row * lanes();
            float shift = centres ? x.values()[xAt] : 0;
            for (int i = 0; i < ones.length; i++) {
                float d = x.values()[xAt + i] - shift * ones[i];
                sums[at] += d;
                sums[at + lanes()] += d * (y.values()[yAt + i] - shift);
            }
        }
    }

    @Override
    public void combineRows(Rows x, Rows y, int rows, float[] ones, float[] factors, Rows out) {
        for (int row = 0; row < rows; row++) {
            int xAt = x.at() + row * x.stride(), yAt = y.at() + row * y.stride(), at = out.at() + row * out.stride();
            float a = factors[3 * row], b = factors[3 * row + 1], c = factors[3 * row + 2];
            for (int i = 0; i < ones.length; i++) {
                out.values()[at + i] = a * (x.values()[xAt + i] - c * ones[i]) + b * y.values()[yAt + i];
            }
        }
    }
}
