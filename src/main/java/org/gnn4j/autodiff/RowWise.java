package org.gnn4j.autodiff;

/** An operation in which each row of the output depends on the same row of the inputs alone. */
interface RowWise extends Banded {
    @Override
    default boolean readsOwnRows(int input) {
        return true;
    }

    @Override
    default int rowsNeeded(int input, int outputRows) {
        return outputRows;
    }
}
