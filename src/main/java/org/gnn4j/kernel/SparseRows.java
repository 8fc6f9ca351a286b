package org.gnn4j.kernel;

/**
 * Sparse rows in arrays: row {@code r} has the entries from {@code starts[r]} to {@code ends[r]}. With separate ends a
 * row can be shortened without moving the others.
 */
@SuppressWarnings("ArrayRecordComponent") // A view of the caller's arrays, never compared.
public record SparseRows(int[] starts, int[] ends, int[] columns, float[] values) {}
