package org.gnn4j.graph.encode;

import java.util.Arrays;
import java.util.List;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Matrix;

/** Writes a sparse matrix row by row, and a row whole or part by part. A part counts its columns from 0. */
public final class RowWriter {
    static final int MOST_ENTRIES = Integer.MAX_VALUE - 8;

    private final int width;
    private final int[] starts;
    private int[] columns = new int[16];
    private float[] values = new float[16];
    private int row;
    private int size;
    private int partStart;
    private int partEnd;
    private float factor = 1;

    public RowWriter(int rows, int width) {
        this.width = width;
        this.starts = new int[rows + 1];
    }

    /** The bucket of a text, among a power of two. Saved models rely on this never changing. */
    public static int bucket(String text, int buckets) {
        long hash = text.hashCode() * 0x9E3779B97F4A7C15L;
        hash = (hash ^ (hash >>> 32)) * 0x9E3779B97F4A7C15L;
        return (int) (hash >>> 32) & (buckets - 1);
    }

    void startPart(int partWidth, float partFactor) {
        partStart = partEnd;
        partEnd += partWidth;
        factor = partFactor;
    }

    /** Columns must rise within a part. */
    public void put(int column, double value) {
        if (value == 0) {
            return;
        }
        if (size == columns.length) {
            if (size == MOST_ENTRIES) {
                throw new IllegalArgumentException(
                        "the features have more than " + MOST_ENTRIES + " non-zeros; leave some columns out");
            }
            columns = Arrays.copyOf(columns, (int) Math.min(2L * size, MOST_ENTRIES));
            values = Arrays.copyOf(values, columns.length);
        }
        columns[size] = partStart + column;
        values[size++] = (float) (value * factor);
    }

    /** Puts one value in the bucket of each text, to make this length. */
    void putHashed(List<String> texts, int buckets, double length) {
        int[] hashed = new int[texts.size()];
        Arrays.setAll(hashed, i -> bucket(texts.get(i), buckets));
        putSet(hashed, length);
    }

    /** Puts one value in each of these columns, which may repeat and come in any order, to make this length. */
    void putSet(int[] members, double length) {
        Arrays.sort(members);
        int different = 0;
        for (int i = 0; i < members.length; i++) {
            if (different == 0 || members[i] != members[different - 1]) {
                members[different++] = members[i];
            }
        }
        for (int i = 0; i < different; i++) {
            put(members[i], length / Math.sqrt(different));
        }
    }

    public void putRow(Matrix matrix, int from) {
        if (matrix instanceof CsrMatrix csr) {
            for (int p = csr.rowStart(from), end = csr.rowEnd(from); p < end; p++) {
                put(csr.columnAt(p), csr.valueAt(p));
            }
        } else {
            for (int column = 0; column < matrix.columns(); column++) {
                put(column, matrix.get(from, column));
            }
        }
    }

    public void endRow() {
        starts[++row] = size;
        partEnd = 0;
    }

    public CsrMatrix toMatrix() {
        return CsrMatrix.wrap(row, width, starts, Arrays.copyOf(columns, size), Arrays.copyOf(values, size));
    }
}
