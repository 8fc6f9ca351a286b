package org.gnn4j.cli;

import java.util.function.Consumer;
import org.gnn4j.train.Epoch;

/** One line on standard error that follows training, and is wiped when it ends. Silent unless someone watches. */
final class ProgressBar implements Consumer<Epoch>, AutoCloseable {
    private static final int CELLS = 16;
    private static final long REDRAW_NANOS = 100_000_000;
    /** A line that wraps cannot be overwritten. */
    private static final int MOST_COLUMNS = 79;

    private final Terminal terminal;
    private final int runs;
    private final int epochsPerRun;
    private int run;
    private int drawnColumns;
    private long drawnAt;

    ProgressBar(Terminal terminal, TrainingOptions options) {
        this.terminal = terminal;
        this.runs = options.runs();
        this.epochsPerRun = options.architecture().training().epochs();
    }

    @Override
    public void accept(Epoch epoch) {
        if (epoch.number() == 1) {
            run++;
        }
        long now = System.nanoTime();
        if (terminal.showsProgress() && (drawnColumns == 0 || now - drawnAt >= REDRAW_NANOS)) {
            draw(describe(epoch));
            drawnAt = now;
        }
    }

    @Override
    public void close() {
        if (drawnColumns > 0) {
            draw("");
        }
    }

    private String describe(Epoch epoch) {
        String position =
                (runs > 1 ? "run " + run + "/" + runs + "  " : "") + "epoch " + epoch.number() + "/" + epochsPerRun;
        if (!epoch.lossTerms().isEmpty()) {
            // The terms leave no room for a bar.
            return position + "  " + Text.named(epoch.lossTerms(), 3);
        }
        int filled = (int) (CELLS * (run - 1 + (double) epoch.number() / epochsPerRun) / runs);
        boolean ranks = !Double.isNaN(epoch.validationAveragePrecision());
        double score = ranks ? epoch.validationAveragePrecision() : epoch.validationAccuracy();
        return "[" + Text.padded("#".repeat(filled), CELLS) + "] "
                + position + "  loss " + Text.fixed(epoch.loss(), 3)
                + (Double.isNaN(score) ? "" : "  validation " + (ranks ? "AP " : "") + Text.fixed(score, 3));
    }

    private void draw(String line) {
        drawnColumns = Math.min(MOST_COLUMNS, Math.max(drawnColumns, line.length()));
        terminal.err().print(Text.padded(line, drawnColumns).substring(0, drawnColumns) + "\r");
        terminal.err().flush();
    }
}
