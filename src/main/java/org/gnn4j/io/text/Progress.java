package org.gnn4j.io.text;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.matrix.Workers;

/** The threads of one reading, and who is told how far it is. Only the thread that made this tells. */
public final class Progress {
    /** Less than this is read in a moment, and not told of. */
    private static final long LONG_BYTES = 1 << 20;

    public final Workers workers;

    private final Thread caller = Thread.currentThread();
    private volatile boolean isLong;

    public Progress(Workers workers) {
        this.workers = workers;
    }

    /** The calling thread alone, and no listener. */
    public static Progress unwatched() {
        return new Progress(Workers.serial());
    }

    /** The share is NaN if it is not known. */
    private void tell(String phase, double share) {
        if (Thread.currentThread().equals(caller)) {
            workers.tell(phase, share);
        }
    }

    /** Tells what share of a stream of this size has been read. */
    public InputStream watch(String name, InputStream in, long size) {
        String phase = "reading " + name;
        return new FilterInputStream(in) {
            private long done;

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = in.read(buffer, offset, length);
                done += Math.max(count, 0);
                if (Math.max(size, done) >= LONG_BYTES) {
                    isLong = true;
                    tell(phase, size > 0 ? Math.min(1, (double) done / size) : Double.NaN);
                }
                return count;
            }
        };
    }

    public Graph build(IndexedGraphBuilder builder) {
        if (isLong) {
            tell("merging the edges", Double.NaN);
        }
        return builder.build(workers);
    }
}
