package org.gnn4j.cli;

import java.util.function.ObjDoubleConsumer;

/** Shows how far the reading of a graph is. */
final class DataProgress implements ObjDoubleConsumer<String>, AutoCloseable {
    private final Terminal terminal;
    private final StatusLine status;
    private String drawn = "";

    DataProgress(Terminal terminal) {
        this.terminal = terminal;
        this.status = new StatusLine(terminal);
    }

    @Override
    public void accept(String phase, double share) {
        // A new phase may be long, and say nothing more.
        if (status.isDue() || (terminal.showsProgress() && !phase.equals(drawn))) {
            drawn = phase;
            status.draw((Double.isNaN(share) ? "" : StatusLine.bar(share) + " ") + Text.printable(phase));
        }
    }

    @Override
    public void close() {
        status.close();
    }
}
