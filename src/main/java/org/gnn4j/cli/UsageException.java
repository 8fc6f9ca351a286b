package org.gnn4j.cli;

/** A mistake in the command line itself, as opposed to the data that it names. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }

    /** Blames an option for a value that the library refused. */
    UsageException(Option option, IllegalArgumentException refusal) {
        super(option.name() + ": " + refusal.getMessage(), refusal);
    }
}
