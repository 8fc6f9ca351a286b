package org.gnn4j.autodiff;

/** An operation that can compute any run of its rows, from {@link Step#firstRow} on, unless it is random. */
interface Banded extends Operation {
    /** Whether a row of the output depends on no other row of this input than its own. If so, it is given only the band. */
    boolean readsOwnRows(int input);
}
