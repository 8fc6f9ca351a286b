package org.gnn4j.io.text;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.gnn4j.graph.encode.Parts;
import org.gnn4j.matrix.Workers;

/**
 * Reads a table on several threads. Each in turn cuts a piece of whole rows off the table, reads it beside the others,
 * and hands in what it found in the order of the table. So the result, or the first fault, is that of one thread.
 */
public final class TablePieces {
    /** What one thread does with each of its pieces. */
    public interface Reader {
        void read() throws FileException;

        void handIn();
    }

    private final TableReader table;
    private final boolean readsInOrder;
    private final Thread caller = Thread.currentThread();

    /** How many pieces have been cut; the table is its lock. */
    private int cut;

    // How many pieces have had their turn at each step; this object is their lock.
    private int read;
    private int handedIn;

    private volatile boolean failed;

    private TablePieces(TableReader table, boolean readsInOrder) {
        this.table = table;
        this.readsInOrder = readsInOrder;
    }

    /**
     * Reads the rest of a table. One piece starts no thread.
     *
     * @param readsInOrder whether a piece can be read only after those before it
     * @param readers makes the reader of a table that holds one piece after another
     */
    public static void read(
            TableReader table, Workers workers, boolean readsInOrder, Function<TableReader, Reader> readers)
            throws IOException {
        TablePieces pieces = new TablePieces(table, readsInOrder);
        FileException[] fault = {null};
        Parts.each(workers, table.isShort() ? 1 : workers.threads(), thread -> {
            try {
                pieces.readAll(readers);
            } catch (FileException first) {
                fault[0] = first;
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            }
        });
        if (fault[0] != null) {
            throw fault[0];
        }
    }

    private void readAll(Function<TableReader, Reader> readers) throws FileException, InterruptedException {
        boolean ended = false;
        try {
            TableReader piece = table.newPiece();
            Reader reader = readers.apply(piece);
            while (!ended) {
                ended = !readNext(piece, reader);
            }
        } finally {
            if (!ended) {
                fail();
            }
        }
    }

    /** Returns false at the end of the table, or if another thread has failed. */
    private boolean readNext(TableReader piece, Reader reader) throws FileException, InterruptedException {
        if (caller.isInterrupted()) {
            throw new CancellationException("interrupted");
        }
        int number = 0;
        try {
            synchronized (table) {
                number = cut++;
                if (failed || !table.cutInto(piece)) {
                    return false;
                }
            }
            if (readsInOrder && !awaitTurn(number, true)) {
                return false;
            }
            reader.read();
        } catch (FileException fault) {
            // An earlier piece may have a fault too.
            if (awaitTurn(number, false)) {
                throw fault;
            }
            return false;
        }
        endTurn(true);
        if (!awaitTurn(number, false)) {
            return false;
        }
        reader.handIn();
        endTurn(false);
        return true;
    }

    /** Returns false if the turn will never come. */
    private synchronized boolean awaitTurn(int piece, boolean toRead) throws InterruptedException {
        while (!failed && (toRead ? read : handedIn) < piece) {
            wait();
        }
        return !failed;
    }

    private synchronized void endTurn(boolean toRead) {
        if (toRead) {
            read++;
        } else {
            handedIn++;
        }
        notifyAll();
    }

    private synchronized void fail() {
        failed = true;
        notifyAll();
    }
}
