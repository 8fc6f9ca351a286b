package org.gnn4j.graph.store;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.gnn4j.graph.encode.RowWriter;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;

/** Gathers features one node at a time. The matrix is sparse if any row was; nodes without a row get zeros. */
public final class FeatureRows {
    /** A smaller matrix is checked sooner than a thread starts. */
    private static final int LEAST_SHARED_BYTES = 1 << 22;

    private final Map<Integer, Row> rows = new HashMap<>();
    private int width;
    private boolean sparse;

    /** Refuses a matrix that has not one row of finite numbers for each node. */
    public static Matrix checked(Matrix features, NodeIds ids, Workers workers) {
        ids.requireOneEach(features.rows(), "rows of features");
        if (features instanceof DenseMatrix dense && isFinite(dense, workers)) {
            return features;
        }
        for (int row = 0; row < features.rows(); row++) {
            if (features instanceof CsrMatrix csr) {
                for (int i = csr.rowStart(row), end = csr.rowEnd(row); i < end; i++) {
                    requireFinite(csr.valueAt(i), row, csr.columnAt(i), ids);
                }
            } else {
                for (int column = 0; column < features.columns(); column++) {
                    requireFinite(features.get(row, column), row, column, ids);
                }
            }
        }
        return features;
    }

    private static boolean isFinite(DenseMatrix matrix, Workers allowed) {
        Workers workers = matrix.bytes() < LEAST_SHARED_BYTES ? Workers.serial() : allowed;
        return workers.sumRows(
                        matrix.rows(),
                        matrix.rowCost(),
                        (from, to) -> isFinite(matrix.values(), matrix.offset(from), matrix.offset(to)) ? 0 : 1)
                == 0;
    }

    private static boolean isFinite(float[] values, int from, int to) {
        for (int i = from; i < to; i++) {
            if (!Float.isFinite(values[i])) {
                return false;
            }
        }
        return true;
    }

    private static void requireFinite(float value, int row, int column, NodeIds ids) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("the feature in row " + row + " (node '" + ids.id(row) + "'), column "
                    + column + " is " + value + "; features must be finite, so fill it in or drop the column");
        }
    }

    /** A matrix as wide and as sparse as another, with a row of some matrix for each node. One of width 0 gives zeros. */
    public static Matrix gather(Matrix like, int nodeCount, IntFunction<Matrix> holder, IntUnaryOperator row) {
        if (like instanceof CsrMatrix) {
            RowWriter out = new RowWriter(nodeCount, like.columns());
            for (int node = 0; node < nodeCount; node++) {
                out.putRow(holder.apply(node), row.applyAsInt(node));
                out.endRow();
            }
            return out.toMatrix();
        }
        DenseMatrix out = DenseMatrix.zeros(nodeCount, like.columns());
        for (int node = 0; node < nodeCount; node++) {
            holder.apply(node).copyRow(row.applyAsInt(node), out.values(), out.offset(node));
        }
        return out;
    }

    public boolean has(int node) {
        return rows.containsKey(node);
    }

    public void requireWidth(int ofGraph) {
        if (!rows.isEmpty() && width != ofGraph) {
            throw new IllegalArgumentException("the new nodes have " + width + " features, but the graph's have "
                    + ofGraph + "; give them the same");
        }
    }

    public boolean isEmpty() {
        return rows.isEmpty();
    }

    public void addDense(int node, String id, float[] values) {
        add(node, id, values.length, new Row(null, values.clone()));
    }

    public void addSparse(int node, String id, int rowWidth, int[] columns, float[] values) {
        if (columns.length != values.length) {
            throw new IllegalArgumentException("node '" + id + "' has " + columns.length + " feature columns but "
                    + values.length + " values; expected one value for each column");
        }
        long[] columnThenPosition = new long[columns.length];
        for (int i = 0; i < columns.length; i++) {
            columnThenPosition[i] = (long) columns[i] << Integer.SIZE | i;
        }
        Arrays.sort(columnThenPosition);
        Row row = new Row(new int[columns.length], new float[columns.length]);
        for (int i = 0, previous = -1; i < columns.length; i++) {
            int position = (int) columnThenPosition[i];
            int column = columns[position];
            if (column <= previous || column >= rowWidth) {
                throw new IllegalArgumentException("node '" + id + "' lists the feature column " + column
                        + "; expected columns from 0 to " + (rowWidth - 1) + ", each at most once");
            }
            row.columns[i] = column;
            row.values[i] = values[position];
            previous = column;
        }
        add(node, id, rowWidth, row);
        sparse = true;
    }

    private void add(int node, String id, int rowWidth, Row row) {
        if (!rows.isEmpty() && rowWidth != width) {
            throw new IllegalArgumentException("node '" + id + "' has " + rowWidth
                    + " features, but earlier nodes have " + width + "; give every node the same number");
        }
        if (rows.putIfAbsent(node, row) != null) {
            throw new IllegalArgumentException("node '" + id + "' is given features twice; ids must be unique");
        }
        width = rowWidth;
    }

    public Matrix toMatrix(int nodeCount) {
        if (sparse || width == 0) {
            return toSparse(nodeCount);
        }
        DenseMatrix matrix = DenseMatrix.zeros(nodeCount, width);
        for (Map.Entry<Integer, Row> entry : rows.entrySet()) {
            matrix.setRow(entry.getKey(), entry.getValue().values, 0);
        }
        return matrix;
    }

    private CsrMatrix toSparse(int nodeCount) {
        RowWriter out = new RowWriter(nodeCount, width);
        for (int node = 0; node < nodeCount; node++) {
            Row row = width == 0 ? null : rows.get(node);
            for (int i = 0; row != null && i < row.values.length; i++) {
                out.put(row.columns == null ? i : row.columns[i], row.values[i]);
            }
            out.endRow();
        }
        return out.toMatrix();
    }

    /** One node's features; {@code columns} is null in a dense row. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Row(int[] columns, float[] values) {}
}
