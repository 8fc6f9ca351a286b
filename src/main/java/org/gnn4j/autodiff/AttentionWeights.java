package org.gnn4j.autodiff;

import org.gnn4j.kernel.Exponential;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;

/**
 * What {@link Attention} does edge by edge, for one head at a time. Every loop writes only to its own row, so the bits
 * do not depend on the threads.
 */
final class AttentionWeights {
    /** An entry's share of a softmax costs about as much as streaming this many floats. */
    private static final int ENTRY_COST = 32;

    private final CsrMatrix pattern;
    private final float slope;
    private final double dropout;

    /** For each kept head and each entry: α. */
    private final float[][] shares;

    /** α after dropout. */
    private final float[][] weights;

    private Transposed transposed;

    /** Without a backward pass, one kept head serves for all. */
    AttentionWeights(CsrMatrix pattern, int keptHeads, float slope, double dropout) {
        this.pattern = pattern;
        this.slope = slope;
        this.dropout = dropout;
        this.shares = new float[keptHeads][pattern.nonZeros()];
        this.weights = dropout > 0 ? new float[keptHeads][pattern.nonZeros()] : shares;
    }

    int rows() {
        return pattern.rows();
    }

    /** One head's α after dropout. */
    CsrMatrix forward(Step step, int head, DenseMatrix terms) {
        float[] alpha = shares[head % shares.length], kept = weights[head % shares.length];
        int[] nodes = step.nodes();
        step.workers().forRows(rows(), rowCost(pattern, ENTRY_COST), (from, to) -> {
            softmax(from, to, terms, 2 * head, alpha);
            if (dropout > 0) {
                drop(from, to, Noise.key(step.seed(), head), nodes, alpha, kept);
            }
        });
        return pattern.withValues(kept);
    }

    private void softmax(int from, int to, DenseMatrix terms, int column, float[] alpha) {
        for (int row = from; row < to; row++) {
            int start = pattern.rowStart(row), end = pattern.rowEnd(row);
            float largest = Float.NEGATIVE_INFINITY, sum = 0;
            for (int p = start; p < end; p++) {
                float score = score(terms, column, row, p);
                alpha[p] = score + (slope - 1) * Elu.negativePart(score);
                largest = Math.max(largest, alpha[p]);
            }
            for (int p = start; p < end; p++) {
                alpha[p] = Exponential.ofNonPositive(alpha[p] - largest);
                sum += alpha[p];
            }
            float scale = 1 / sum;
            for (int p = start; p < end; p++) {
                alpha[p] *= scale;
            }
        }
    }

    /** An entry's score before the leaky ReLU. */
    private float score(DenseMatrix terms, int column, int row, int entry) {
        float[] values = terms.values();
        return values[terms.offset(row) + column] + values[terms.offset(pattern.columnAt(entry)) + column + 1];
    }

    /** A draw is keyed by both ends' numbers in the whole graph. */
    private void drop(int from, int to, long seed, int[] nodes, float[] alpha, float[] kept) {
        int threshold = Noise.threshold(dropout);
        float[] factors = {(float) (1 / (1 - dropout)), 0};
        for (int row = from; row < to; row++) {
            int key = (int) Noise.key(seed, nodes[row]);
            for (int p = pattern.rowStart(row), end = pattern.rowEnd(row); p < end; p++) {
                kept[p] = alpha[p] * factors[(Noise.draw(key, nodes[pattern.columnAt(p)]) - threshold) >>> 31];
            }
        }
    }

    /** Writes one head's two columns of {@code dTerms}, and returns the transpose of what {@link #forward} did. */
    CsrMatrix backward(Step step, int head, DenseMatrix terms, DenseMatrix z, DenseMatrix dY, DenseMatrix dTerms) {
        if (transposed == null) {
            transposed = new Transposed(pattern);
        }
        float[] alpha = shares[head], kept = weights[head], dScores = transposed.dScores, slopes = {1, slope};
        step.workers().forRows(rows(), rowCost(pattern, ENTRY_COST + 2 * z.columns()), (from, to) -> {
            for (int row = from; row < to; row++) {
                int start = pattern.rowStart(row), end = pattern.rowEnd(row);
                float expected = 0, sum = 0;
                for (int p = start; p < end; p++) {
                    dScores[p] = kept[p] * dot(dY, row, z, pattern.columnAt(p));
                    expected += dScores[p];
                }
                for (int p = start; p < end; p++) {
                    int sign = Float.floatToRawIntBits(score(terms, 2 * head, row, p)) >>> 31;
                    dScores[p] = (dScores[p] - alpha[p] * expected) * slopes[sign];
                    sum += dScores[p];
                }
                dTerms.set(row, 2 * head, sum);
            }
        });
        return transposed.gather(step, kept, dTerms, 2 * head + 1);
    }

    private static float dot(DenseMatrix a, int aRow, DenseMatrix b, int bRow) {
        float[] x = a.values(), y = b.values();
        float sum = 0;
        for (int i = a.offset(aRow), j = b.offset(bRow), end = i + a.columns(); i < end; i++, j++) {
            sum += x[i] * y[j];
        }
        return sum;
    }

    private static int rowCost(CsrMatrix matrix, int entryCost) {
        return entryCost * (1 + matrix.nonZeros() / Math.max(1, matrix.rows()));
    }

    /** The pattern by columns, so that a node gathers what those who attend to it send back. */
    private static final class Transposed {
        /** In the order of the pattern's entries. */
        final float[] dScores;

        private final CsrMatrix matrix;
        private final float[] values;

        /** For each entry, its position in the pattern. */
        private final int[] origins;

        Transposed(CsrMatrix pattern) {
            this.dScores = new float[pattern.nonZeros()];
            this.values = new float[dScores.length];
            this.origins = new int[dScores.length];
            this.matrix = pattern.transpose().withValues(values);
            int[] filled = new int[matrix.rows()];
            for (int p = 0; p < origins.length; p++) {
                int column = pattern.columnAt(p);
                origins[matrix.rowStart(column) + filled[column]++] = p;
            }
        }

        CsrMatrix gather(Step step, float[] weights, DenseMatrix dTerms, int column) {
            step.workers().forRows(matrix.rows(), rowCost(matrix, ENTRY_COST / 4), (from, to) -> {
                for (int row = from; row < to; row++) {
                    float sum = 0;
                    for (int p = matrix.rowStart(row), end = matrix.rowEnd(row); p < end; p++) {
                        values[p] = weights[origins[p]];
                        sum += dScores[origins[p]];
                    }
                    dTerms.set(row, column, sum);
                }
            });
            return matrix;
        }
    }
}
