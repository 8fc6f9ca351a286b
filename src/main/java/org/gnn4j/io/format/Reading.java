package org.gnn4j.io.format;

import java.io.IOException;
import org.gnn4j.matrix.Workers;

/** The reading of one part of a file, which keeps its fault until its result is asked for. So threads do not change which is told. */
final class Reading<T> {
    interface Body<T> {
        T read() throws IOException;
    }

    private final Body<T> body;
    private T result;
    private IOException fault;

    Reading(Body<T> body) {
        this.body = body;
    }

    /** The calling thread, which alone shows progress, starts on the first. */
    static void sideBySide(Workers workers, Reading<?>... readings) {
        workers.sideBySide(readings.length, part -> readings[part].run());
    }

    private void run() {
        try {
            result = body.read();
        } catch (IOException failure) {
            fault = failure;
        }
    }

    T result() throws IOException {
        if (fault != null) {
            throw fault;
        }
        return result;
    }
}
