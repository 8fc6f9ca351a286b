package org.gnn4j.io.text;

import java.io.IOException;

/** Checks a size that a file states, before anything of that size is allocated. */
public final class Heap {
    private Heap() {}

    public static void require(String task, long bytes) throws IOException {
        long heap = Runtime.getRuntime().maxMemory();
        if (bytes > heap) {
            throw new IOException(task + " needs " + (bytes >> 20) + " MiB, but the heap holds " + (heap >> 20)
                    + " MiB; raise it with java -Xmx");
        }
    }
}
