package org.gnn4j.kernel;

/**
 * The innermost loops, over plain arrays and on one thread.
 *
 * <p>Masked vector operations are slow on JDK 17, AVX2 and NEON, so no kernel has a tail: every {@code length} and
 * {@code width} is a multiple of {@link #lanes()}, and matrices pad their rows to match.
 */
public interface Kernels {
    /** Rows of the block of a dense product that stays in registers. It is two steps of {@link #lanes()} wide. */
    int TILE_ROWS = 6;

    /** The deepest {@link #tile}: its panel of {@code B} then fills half of a first-level cache. */
    int TILE_DEPTH = 256;

    /** Floats between the rows of a packed {@code A}. Not a power of two, so that rows use different cache sets. */
    int PACKED_STRIDE = TILE_DEPTH + 16;

    /** How far {@link #packPanel} may be asked to reach past a matrix. Every array ends with this many spare floats. */
    int SLACK = 32;

    /** The best implementation for this JVM, chosen once. */
    static Kernels active() {
        return KernelChoice.ACTIVE;
    }

    /** For example {@code vector-512} or {@code scalar}. */
    String name();

    /** Floats handled in one step: 4, 8 or 16. */
    int lanes();

    /** Writes {@code width} columns of the rows {@code from} to {@code to} of sparse × dense to the start of out. */
    void sparseRows(SparseRows sparse, int from, int to, Rows dense, int width, Rows out);

    /**
     * {@code C = A·B}, or {@code C += A·B} if it {@code adds}, on one tile, of which only {@code rows} rows and {@code width} columns are stored.
     * {@code A(i, k)} is {@code a[aAt + i * PACKED_STRIDE + k]} and {@code B(k, j)} is
     * {@code b[bAt + k * 2 * lanes() + j]}.
     */
    void tile(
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
            boolean adds);

    /** As {@link #tile}, but {@code A(i, k)} is {@code a[aAt + k * 2 * lanes() + i]}. */
    void tileTransposed(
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
            boolean adds);

    /** Copies the first {@code 2 * lanes()} floats of each row, so that they follow each other without a gap. */
    void packPanel(float[] x, int xAt, int xStride, int rows, float[] out, int outAt);

    /** {@code out = a·x + b·y}. */
    void combine(float a, float[] x, int xAt, float b, float[] y, int yAt, float[] out, int outAt, int length);

    /** {@code out = x ⊙ y}. */
    void multiply(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length);

    /** {@code Σ x·y}, added in an order that depends on the length alone. */
    float dot(float[] x, int xAt, float[] y, int yAt, int length);

    /**
     * For some rows, {@code lanes()} partial sums of {@code d} and then as many of {@code d·e}, side by side in {@code sums}. Where it
     * {@code centres}, both are {@code x} less the row's first entry; else they are {@code x} and {@code y}.
     *
     * @param ones 1 for each column, and 0 in the padding; as long as a row
     */
    void rowSums(Rows x, Rows y, int rows, float[] ones, boolean centres, float[] sums);

    /** For each row {@code i}, {@code out = a·(x - c·ones) + b·y}, where {@code a}, {@code b} and {@code c} start at {@code factors[3 * i]}. */
    void combineRows(Rows x, Rows y, int rows, float[] ones, float[] factors, Rows out);

    /** {@code out = scale·x} where {@code gate > 0}, else 0. With {@code x} as its own gate, a ReLU. */
    void gate(float scale, float[] x, int xAt, float[] gate, int gateAt, float[] out, int outAt, int length);

    /** {@code out[j] = scale·x[j]} where {@code Noise.draw(key, j) >= threshold}, else 0. */
    void dropout(int key, int threshold, float scale, float[] x, int xAt, float[] out, int outAt, int length);

    /** {@link Exponential#ofNonPositive} of each float, in place and to the bit. */
    void exponential(float[] x, int at, int length);

    /** One step of Adam on {@code length} floats. The weights and both moments share one layout. */
    void adam(
            AdamStep step,
            float[] gradient,
            int gradientAt,
            float[] weights,
            float[] mean,
            float[] square,
            int at,
            int length);
}
