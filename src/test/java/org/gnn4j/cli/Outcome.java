package org.gnn4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a user sees of one command. */
record Outcome(int exitCode, String out, String err) {
    /** Runs a command line, whose words hold no spaces, in this JVM. */
    static Outcome of(String line) {
        return of(false, line.isEmpty() ? new String[0] : line.split(" ", -1));
    }

    static Outcome of(boolean watched, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), watched);
        return new Outcome(CommandLine.run(args, terminal), out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Returns the first number or string with this key in the JSON of a command that succeeded. */
    String value(String key) {
        assertEquals(0, exitCode, err);
        Matcher member = Pattern.compile("\"" + key + "\":\"?([^\",}]+)").matcher(out);
        assertTrue(member.find(), key + " in " + out);
        return member.group(1);
    }

    double number(String key) {
        return Double.parseDouble(value(key));
    }

    /** Returns the JSON without what may differ between two runs of one seed. */
    String figures() {
        assertEquals(0, exitCode, err);
        return out.replaceAll("\"(epochMillis|threads|estimatedMegabytes)\":[^,]+,", "");
    }

    void assertPrints(String text) {
        assertEquals(0, exitCode, err);
        assertTrue(out.replaceAll(" +", " ").contains(text), out);
    }

    void assertFails(int expectedCode, String cause) {
        assertEquals(expectedCode, exitCode, err);
        assertEquals("", out);
        String error = besideNotes();
        assertEquals(1, error.lines().count(), err);
        assertTrue(error.startsWith("gnn4j: ") && error.contains(cause), err);
    }

    /** Returns standard error without the notes on unused columns, of which every reading of the sample has one. */
    String besideNotes() {
        return err.replaceAll("warning: .* is not used.*\\R", "");
    }
}
