package org.gnn4j.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

/** Checks that a call is refused, and for the right reason. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(String reason, Executable call) {
        assertRefused(IllegalArgumentException.class, reason, call);
    }

    public static void assertRefused(Class<? extends Throwable> type, String reason, Executable call) {
        String message = assertThrows(type, call).getMessage();
        assertTrue(message.contains(reason), () -> "expected '" + reason + "' in: " + message);
    }
}
