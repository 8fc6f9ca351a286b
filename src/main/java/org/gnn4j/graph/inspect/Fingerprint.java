package org.gnn4j.graph.inspect;

import java.util.Arrays;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.kernel.Noise;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Matrix;

/** A hash of all that a model reads in a graph: its edges and its {@code X}. Saved checkpoints rely on its values. */
public final class Fingerprint {
    private static final int HASHED_ROWS = 1024;

    private Fingerprint() {}

    public static long of(Graph graph, FeatureEncoding encoding) {
        long hash = extend(0, graph.adjacency());
        int[] nodes = graph.nodes();
        for (int from = 0; from < nodes.length; from += HASHED_ROWS) {
            int[] some = Arrays.copyOfRange(nodes, from, Math.min(from + HASHED_ROWS, nodes.length));
            hash = extend(hash, encoding.encode(graph, some));
        }
        return hash;
    }

    private static long extend(long start, Matrix matrix) {
        long hash = start;
        float[] values = new float[matrix.columns()];
        for (int row = 0; row < matrix.rows(); row++) {
            long sum = 0;
            if (matrix instanceof CsrMatrix sparse) {
                for (int p = sparse.rowStart(row), end = sparse.rowEnd(row); p < end; p++) {
                    sum += Noise.key(1, sparse.columnAt(p), Float.floatToIntBits(sparse.valueAt(p)));
                }
            } else {
                matrix.copyRow(row, values, 0);
                for (int column = 0; column < values.length; column++) {
                    sum += Noise.key(1, column, Float.floatToIntBits(values[column]));
                }
            }
            hash = Noise.key(hash, sum);
        }
        return hash;
    }
}
