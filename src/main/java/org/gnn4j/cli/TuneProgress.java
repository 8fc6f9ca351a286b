package org.gnn4j.cli;

import java.util.function.Consumer;
import org.gnn4j.tune.Trial;

/** A status line that follows a search. */
final class TuneProgress implements Consumer<Trial>, AutoCloseable {
    final StatusLine line;
    private final long work;
    private long spent;
    private Trial leader;

    TuneProgress(Terminal terminal, long work) {
        this.line = new StatusLine(terminal);
        this.work = work;
        show("trial 1");
    }

    @Override
    public void accept(Trial trial) {
        spent += trial.work();
        if (trial.beats(leader)) {
            leader = trial;
        }
        String best = leader == null
                ? ""
                : "  best: " + leader.start().name() + ", validation " + Text.fixed(leader.score(), 3);
        show("trial " + (trial.number() + 1) + best);
    }

    @Override
    public void close() {
        line.close();
    }

    private void show(String text) {
        if (line.isDue()) {
            line.draw(StatusLine.bar((double) spent / work) + " " + text);
        }
    }
}
