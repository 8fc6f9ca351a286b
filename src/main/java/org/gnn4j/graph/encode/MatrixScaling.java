package org.gnn4j.graph.encode;

import java.util.stream.IntStream;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;

/**
 * A rule of scaling, fitted to a matrix.
 *
 * @param sparse whether the result is sparse
 * @param means of each column, if it is standardised; else empty, as is {@code inverseDeviations}
 * @param givenSize if it is not scaled, the root mean square of the entries that were not 0; else 0
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record MatrixScaling(
        int width, Rule rule, boolean sparse, float[] means, float[] inverseDeviations, double givenSize) {
    /** The constants of {@code FeatureScaling} but {@code AUTO}. Saved models rely on their names. */
    public enum Rule {
        NONE,
        ROW_SUM,
        ROW_LENGTH,
        STANDARDISE
    }

    /** Up to this share of non-zeros, a sparse product is faster than a dense one. */
    private static final double MOST_SPARSE_DENSITY = 0.45;

    /** Fewer columns than this are measurements rather than a vocabulary, however many zeros they hold. */
    private static final int FEWEST_WORDS = 32;

    /** Chooses the rule if none is asked for. */
    public static MatrixScaling fit(Matrix features, Rule asked) {
        int width = features.columns();
        boolean mostlyZero = nonZeros(features) <= MOST_SPARSE_DENSITY * features.rows() * width;
        Rule automatic = mostlyZero && width >= FEWEST_WORDS ? Rule.ROW_LENGTH : Rule.STANDARDISE;
        Rule rule = asked == null ? automatic : asked;
        if (rule != Rule.STANDARDISE) {
            return rowByRow(width, rule, mostlyZero, rule == Rule.NONE ? size(features) : 0);
        }
        double[] means = new double[width], squares = new double[width];
        float[] row = new float[width];
        for (int node = 0; node < features.rows(); node++) {
            features.copyRow(node, row, 0);
            for (int column = 0; column < width; column++) {
                double gap = row[column] - means[column];
                means[column] += gap / (node + 1);
                squares[column] += gap * (row[column] - means[column]);
            }
        }
        float[] centres = new float[width], inverseDeviations = new float[width];
        for (int column = 0; column < width; column++) {
            centres[column] = (float) means[column];
            double deviation = Math.sqrt(squares[column] / features.rows());
            inverseDeviations[column] = deviation > Float.MIN_NORMAL ? (float) (1 / deviation) : 0;
        }
        return new MatrixScaling(width, rule, false, centres, inverseDeviations, 0);
    }

    /** For any rule but {@code STANDARDISE}, which alone needs to know about the columns. */
    public static MatrixScaling rowByRow(int width, Rule rule, boolean sparse, double givenSize) {
        return new MatrixScaling(width, rule, sparse, new float[0], new float[0], givenSize);
    }

    /** These rows of the matrix, scaled. */
    public Matrix apply(Matrix features, int[] nodes) {
        return sparse ? encodeSparse(features, nodes) : encodeDense(features, nodes);
    }

    private DenseMatrix encodeDense(Matrix features, int[] nodes) {
        DenseMatrix x = DenseMatrix.zeros(nodes.length, width);
        for (int i = 0; i < nodes.length; i++) {
            write(features, nodes[i], x.values(), x.offset(i));
        }
        return x;
    }

    /** Writes one node's row, scaled, with its zeros. */
    void write(Matrix features, int node, float[] out, int at) {
        features.copyRow(node, out, at);
        for (int column = 0; column < means.length; column++) {
            out[at + column] = (out[at + column] - means[column]) * inverseDeviations[column];
        }
        scaleRow(out, at, at + width);
    }

    private CsrMatrix encodeSparse(Matrix features, int[] nodes) {
        int[] starts = new int[nodes.length + 1];
        for (int i = 0; i < nodes.length; i++) {
            starts[i + 1] = starts[i] + nonZeros(features, nodes[i]);
        }
        int[] columns = new int[starts[nodes.length]];
        float[] values = new float[columns.length];
        for (int i = 0; i < nodes.length; i++) {
            readNonZeros(features, nodes[i], columns, values, starts[i]);
            scaleRow(values, starts[i], starts[i + 1]);
        }
        return CsrMatrix.wrap(nodes.length, width, starts, columns, values);
    }

    private void scaleRow(float[] values, int from, int to) {
        if (rule != Rule.ROW_SUM && rule != Rule.ROW_LENGTH) {
            return;
        }
        boolean euclidean = rule == Rule.ROW_LENGTH;
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += euclidean ? (double) values[i] * values[i] : Math.abs(values[i]);
        }
        double factor = sum == 0 ? 0 : 1 / (euclidean ? Math.sqrt(sum) : sum);
        for (int i = from; i < to; i++) {
            values[i] = (float) (values[i] * factor);
        }
    }

    private static double size(Matrix features) {
        double squares = 0;
        int[] columns = new int[features.columns()];
        float[] values = new float[columns.length];
        for (int node = 0; node < features.rows(); node++) {
            readNonZeros(features, node, columns, values, 0);
            for (int i = nonZeros(features, node) - 1; i >= 0; i--) {
                squares += (double) values[i] * values[i];
            }
        }
        return Math.sqrt(squares / Math.max(1, nonZeros(features)));
    }

    private static void readNonZeros(Matrix features, int node, int[] columns, float[] values, int at) {
        if (features instanceof CsrMatrix csr) {
            for (int p = csr.rowStart(node), end = csr.rowEnd(node); p < end; p++, at++) {
                columns[at] = csr.columnAt(p);
                values[at] = csr.valueAt(p);
            }
            return;
        }
        for (int column = 0; column < features.columns(); column++) {
            if (features.get(node, column) != 0) {
                columns[at] = column;
                values[at++] = features.get(node, column);
            }
        }
    }

    private static long nonZeros(Matrix features) {
        IntStream nodes = IntStream.range(0, features.rows());
        return nodes.mapToLong(node -> nonZeros(features, node)).sum();
    }

    private static int nonZeros(Matrix features, int node) {
        if (features instanceof CsrMatrix csr) {
            return csr.rowEnd(node) - csr.rowStart(node);
        }
        int count = 0;
        for (int column = 0; column < features.columns(); column++) {
            count += features.get(node, column) != 0 ? 1 : 0;
        }
        return count;
    }
}
