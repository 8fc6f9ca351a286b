package org.gnn4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ParentWatchTest {
    @Test
    void outlivesAFullHeap() {
        assertTrue(ParentWatch.isTrueOrOutOfMemory(() -> {
            throw new OutOfMemoryError("made up");
        }));
        assertFalse(ParentWatch.isTrueOrOutOfMemory(() -> false));
    }

    /** Watches the process that the property names, fills its heap for good, and says so. */
    static final class Stuck {
        private static Object[] chain;

        public static void main(String[] none) throws InterruptedException {
            ParentWatch.startIfChild();
            Thread.sleep(500);
            System.out.write('a');
            System.out.flush();
            for (int length = 1 << 16; length > 0; ) {
                try {
                    Object[] link = new Object[length];
                    link[0] = chain;
                    chain = link;
                } catch (OutOfMemoryError full) {
                    length /= 2;
                }
            }
            System.out.write('b');
            System.out.flush();
            Thread.sleep(120_000);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void endsAJvmWhoseHeapIsFull() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String script = "\"$0\" -Xmx16m -D" + ParentWatch.PARENT_PROPERTY + "=$$ -cp \"$1\" \"$2\" & wait";
        Process parent = new ProcessBuilder(
                        "sh", "-c", script, java, System.getProperty("java.class.path"), Stuck.class.getName())
                .start();
        assertEquals("ab", new String(parent.getInputStream().readNBytes(2), UTF_8));
        ProcessHandle child = parent.children().findFirst().orElseThrow();
        try {
            parent.destroyForcibly();
            assertFalse(child.onExit().get(60, TimeUnit.SECONDS).isAlive());
        } finally {
            child.destroyForcibly();
        }
    }
}
