package org.gnn4j.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** A result that comes a band of nodes at a time. */
interface Bands<T> {
    void forEach(Consumer<T> consumer);

    interface Writer<T> {
        void write(T band, boolean isFirst) throws IOException;
    }

    /** A header goes with the first band, so that a refused graph leaves nothing in a stream. */
    default void writeWith(Writer<T> writer) throws IOException {
        AtomicBoolean isFirst = new AtomicBoolean(true);
        try {
            forEach(band -> {
                try {
                    writer.write(band, isFirst.getAndSet(false));
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            });
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }
}
