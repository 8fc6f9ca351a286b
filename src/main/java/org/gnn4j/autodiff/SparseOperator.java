package org.gnn4j.autodiff;

import java.util.Optional;
import org.gnn4j.matrix.CsrMatrix;

/** A sparse matrix that is not learned, such as a normalised adjacency. It may be redrawn for each pass. */
public interface SparseOperator {
    /** The matrix for the pass with this seed. While the matrix stays the same, return the same object. */
    CsrMatrix matrix(long seed);

    /** The transpose of {@link #matrix}. */
    CsrMatrix transposed(long seed);

    /** How many leading columns hold all entries of the first {@code rows} rows, in any draw. */
    int reach(int rows);

    /** How many rows it has, given its columns. It is square unless it says otherwise. */
    default int rowsFor(int columns) {
        return columns;
    }

    /** Whether the seed matters. */
    boolean isRandom();

    /**
     * {@code L·(pattern + loop·I)·R} for a symmetric pattern, which takes no memory for each entry's value.
     *
     * @param left the diagonal of {@code L}
     * @param right that of {@code R}; null for ones
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Scaled(float[] left, CsrMatrix pattern, float loop, float[] right) {}

    /** Whether the leading rows reach many more columns than they are, as in a sample of neighbours. */
    default boolean fansOut() {
        return false;
    }

    /** This operator in that form, where it has one and the memory is worth the time. */
    default Optional<Scaled> scaled() {
        return Optional.empty();
    }
}
