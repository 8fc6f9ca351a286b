package org.gnn4j.matrix;

/** Where a tape takes its matrices from. It is told how they grow with the graph, so that it can also estimate memory. */
public interface Buffers {
    /** What the size of a buffer follows. */
    enum Growth {
        NONE,
        /** Its rows stand for nodes. */
        ROWS,
        /** So do its columns. */
        ROWS_AND_COLUMNS
    }

    /** A matrix whose entries, padding included, are whatever was there: overwrite or clear it. */
    DenseMatrix take(int rows, int columns, Growth growth);

    /** Takes back a matrix from {@link #take}, or any view of one. Neither may be used again. */
    void give(DenseMatrix matrix);

    /** Hears that an operation keeps arrays of its own: these bytes for each end of an edge, and copies of a sparse input. */
    default void note(int bytesPerEdgeEnd, int sparseCopies) {}
}
