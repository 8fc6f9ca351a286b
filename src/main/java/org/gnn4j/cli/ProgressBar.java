package org.gnn4j.cli;

import java.util.function.Consumer;
import org.gnn4j.report.score.ShownMetrics;
import org.gnn4j.train.Epoch;

/** A status line that follows training. */
final class ProgressBar implements Consumer<Epoch>, AutoCloseable {
    final StatusLine line;
    private final int runs;
    private final int epochsPerRun;
    private final Terminal terminal;
    private int run;
    private int baselineRun;

    /** 0 outside a search. */
    private int trial;

    ProgressBar(Terminal terminal, TrainingOptions options) {
        this.terminal = terminal;
        this.line = new StatusLine(terminal);
        this.runs = options.runs();
        this.epochsPerRun = options.architecture().training().epochs();
    }

    @Override
    public void accept(Epoch epoch) {
        if (trial == 0 && (epoch.number() == 1 || run == 0)) {
            run++;
        }
        if (line.isDue()) {
            line.draw(describe(epoch));
        }
    }

    void startSearch() {
        run++;
        trial = 1;
    }

    void endTrial() {
        trial++;
    }

    /** Follows the baseline, which would otherwise look like a hang after the last epoch. */
    void acceptBaseline(Epoch epoch) {
        if (epoch.number() == 1 && baselineRun++ == 0) {
            line.close();
            terminal.tell("training the mlp baseline, which ignores the edges");
        }
        if (line.isDue()) {
            line.draw("mlp baseline  " + position(baselineRun, epoch));
        }
    }

    @Override
    public void close() {
        line.close();
    }

    private String position(int number, Epoch epoch) {
        return (runs > 1 ? "run " + number + "/" + runs + "  " : "") + "epoch " + epoch.number();
    }

    private String describe(Epoch epoch) {
        String score =
                epoch.scores().isEmpty() ? "" : "  " + ShownMetrics.heading(epoch) + " " + Text.fixed(epoch.score(), 3);
        if (trial > 0) {
            return "model " + trial + "  " + position(run, epoch) + score;
        }
        String position = position(run, epoch) + "/" + epochsPerRun;
        if (!epoch.lossTerms().isEmpty()) {
            // The terms leave no room for a bar.
            return position + "  " + Text.named(epoch.lossTerms(), 3);
        }
        double done = (run - 1 + (double) epoch.number() / epochsPerRun) / runs;

        return StatusLine.bar(done) + " " + position + "  loss " + Text.fixed(epoch.loss(), 3) + score;
    }
}
