package org.gnn4j.autodiff;

import org.gnn4j.matrix.CsrMatrix;

/** A square sparse matrix that is not learned, such as a normalised adjacency. It may be redrawn for each pass. */
public interface SparseOperator {
    /** The matrix for the pass with this seed. While the matrix stays the same, return the same object. */
    CsrMatrix matrix(long seed);

    /** The transpose of {@link #matrix}. */
    CsrMatrix transposed(long seed);

    /** How many leading columns hold all entries of the first {@code rows} rows, in any draw. */
    int reach(int rows);

    /** Whether the seed matters. */
    boolean isRandom();
}
