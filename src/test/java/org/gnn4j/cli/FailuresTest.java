package org.gnn4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class FailuresTest {
    private static Outcome outcome(Throwable failure) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(err, true, UTF_8);
        return new Outcome(Failures.report(failure, new Terminal(stream, stream, false)), "", err.toString(UTF_8));
    }

    private static Outcome outcomeOf(Executable failing) {
        return outcome(assertThrows(RuntimeException.class, failing));
    }

    @Test
    void aFaultIsToldApartFromBadInput() {
        outcome(new ArrayIndexOutOfBoundsException(7)).assertFails(3, "-Dgnn4j.trace=true");
        outcome(new StackOverflowError()).assertFails(3, "internal error");
        outcomeOf(() -> Integer.parseInt("unchecked")).assertFails(3, "internal error");
        outcomeOf(() -> Path.of("\0").toFile()).assertFails(1, "character");
        outcome(new IllegalArgumentException("hidden is 0")).assertFails(1, "gnn4j: hidden is 0");
    }

    /** As when closing a resource throws the JVM's one prepared error again. */
    @Test
    void aFullHeapIsReportedHoweverItIsWrapped() {
        outcome(new IllegalArgumentException("Self-suppression", new OutOfMemoryError()))
                .assertFails(1, "out of memory");
    }
}
