package org.gnn4j.matrix;

/** A matrix of floats, for reading: dense, sparse, or computed as its rows are asked for. */
public interface Matrix {
    int rows();

    int columns();

    float get(int row, int column);

    /** Writes one row, with its zeros, to the array from this position on. Many threads may call it at once. */
    void copyRow(int row, float[] out, int at);

    /** The memory that its entries take. */
    long bytes();
}
