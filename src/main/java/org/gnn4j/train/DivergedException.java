package org.gnn4j.train;

/** A model's numbers overflowed. It is thrown in place of a result that would hold NaN. */
public final class DivergedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DivergedException(String message) {
        super(message);
    }
}
