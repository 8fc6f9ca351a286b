package org.gnn4j.kernel;

/** Dense rows in an array: row {@code r} starts at {@code at + r * stride}. */
@SuppressWarnings("ArrayRecordComponent") // A view of the caller's array, never compared.
public record Rows(float[] values, int at, int stride) {}
