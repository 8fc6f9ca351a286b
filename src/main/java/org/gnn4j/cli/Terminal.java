package org.gnn4j.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * Where a command writes.
 *
 * @param out results
 * @param err progress, notes and errors
 * @param showsProgress whether someone is watching {@code err}
 */
record Terminal(PrintStream out, PrintStream err, boolean showsProgress) {
    static final String PROGRESS_PROPERTY = "gnn4j.progress";

    static Terminal standard() {
        // The library's warnings then take one line, like every other message.
        System.getProperties().putIfAbsent("java.util.logging.SimpleFormatter.format", "warning: %5$s%n");
        return new Terminal(
                new PrintStream(new StandardOutput(), false, StandardCharsets.UTF_8), System.err, wantsProgress());
    }

    /** Ends the command at the first failure, which a {@code PrintStream} would swallow, cause and all. */
    private static final class StandardOutput extends OutputStream {
        private final OutputStream out = new FileOutputStream(FileDescriptor.out);

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            try {
                out.write(bytes, from, length);
            } catch (IOException e) {
                throw new UncheckedIOException(
                        new IOException("cannot write to standard output: " + e.getMessage(), e));
            }
        }
    }

    static boolean wantsProgress() {
        String choice = System.getProperty(PROGRESS_PROPERTY);
        return choice == null ? errIsTerminal() : Boolean.parseBoolean(choice);
    }

    Terminal withoutProgress() {
        return new Terminal(out, err, false);
    }

    /** Prints exactly one line, whatever the message quotes. */
    void error(String message) {
        err.println("gnn4j: " + Text.printable(message));
    }

    void tell(String message) {
        err.println(Text.printable(message));
    }

    void warn(String message) {
        err.println("warning: " + Text.printable(message));
    }

    /** The JDK can tell only of standard input and output, which is a fair guess where there is no /proc. */
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private static boolean errIsTerminal() {
        File descriptor = new File("/proc/self/fd/2");
        if (!descriptor.exists()) {
            return System.console() != null;
        }
        try {
            String device = descriptor.getCanonicalPath();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            return false;
        }
    }
}
