package org.gnn4j.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import org.gnn4j.train.DivergedException;

/** Turns what a command threw into one line and an exit code. */
final class Failures {
    private static final String TRACE_PROPERTY = "gnn4j.trace";

    private Failures() {}

    static int report(Throwable thrown, Terminal terminal) {
        if (Boolean.getBoolean(TRACE_PROPERTY)) {
            thrown.printStackTrace(terminal.err());
        }
        Throwable failure = thrown instanceof UncheckedIOException ? thrown.getCause() : thrown, root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        if (failure instanceof UsageException) {
            terminal.error(failure.getMessage());
            return CommandLine.BAD_USAGE;
        }
        if (root instanceof OutOfMemoryError) {
            terminal.error(
                    "out of memory with a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB; allow more with java -Xmx, or use a smaller model or graph");
        } else if (root.getClass() == IOException.class && isClosedPipe(root.getMessage())) {
            return CommandLine.OK; // The reader has all that it wanted, as head does.
        } else if (failure instanceof FileSystemException) {
            // Its message may be a bare path, with the cause in the class name alone.
            terminal.error(failure.toString());
        } else if (failure instanceof IOException || isRefusal(failure)) {
            terminal.error(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
        } else {
            terminal.error("internal error, a fault in gnn4j: " + failure
                    + "; please report it with the trace that java -D" + TRACE_PROPERTY + "=true prints");
            return CommandLine.FAULT;
        }
        return CommandLine.BAD_INPUT;
    }

    /** An argument that the JDK refuses, other than a path, is one that gnn4j failed to check. */
    private static boolean isRefusal(Throwable failure) {
        StackTraceElement[] trace = failure.getStackTrace();
        boolean isOurs = trace.length == 0 || trace[0].getClassName().startsWith("org.gnn4j.");
        return failure instanceof DivergedException
                || failure instanceof InvalidPathException
                || (failure instanceof IllegalArgumentException && isOurs);
    }

    /** Only its message tells, in the system's language, so it is compared with that of a pipe closed on purpose. */
    private static boolean isClosedPipe(String message) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException closed) {
            return message != null && message.equals(closed.getMessage());
        }
    }
}
