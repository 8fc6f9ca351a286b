package org.gnn4j.io.table;

/** An option that does not apply to the files, or that contradicts how a model's training data was read. */
public final class OptionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Reports the misuse. */
    public OptionException(String message) {
        super(message);
    }
}
