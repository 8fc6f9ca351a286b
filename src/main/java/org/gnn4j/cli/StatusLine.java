package org.gnn4j.cli;

/** One line on standard error that is overwritten, and wiped in the end. Silent unless someone watches. */
final class StatusLine implements AutoCloseable {
    private static final int BAR_CELLS = 16;
    private static final long REDRAW_NANOS = 100_000_000;
    /** A line that wraps cannot be overwritten. */
    private static final int MOST_COLUMNS = 79;

    private final Terminal terminal;
    private int drawnColumns;
    private long drawnAt;
    private String drawnPhase = "";

    StatusLine(Terminal terminal) {
        this.terminal = terminal;
    }

    static String bar(double share) {
        return "[" + Text.padded("#".repeat((int) (BAR_CELLS * Math.min(1, share))), BAR_CELLS) + "]";
    }

    /** Whether someone watches, and has had time to read the last line. */
    boolean isDue() {
        return terminal.showsProgress() && (drawnColumns == 0 || System.nanoTime() - drawnAt >= REDRAW_NANOS);
    }

    /** Shows a phase of work, with a bar unless its share is NaN. */
    void showPhase(String phase, double share) {
        // A new phase may be long, and say nothing more.
        if (isDue() || (terminal.showsProgress() && !phase.equals(drawnPhase))) {
            draw((Double.isNaN(share) ? "" : bar(share) + " ") + Text.printable(phase));
            drawnPhase = phase;
        }
    }

    void draw(String line) {
        drawnPhase = "";
        drawnAt = System.nanoTime();
        drawnColumns = Math.min(MOST_COLUMNS, Math.max(drawnColumns, line.length()));
        terminal.err().print(Text.padded(line, drawnColumns).substring(0, drawnColumns) + "\r");
        terminal.err().flush();
    }

    @Override
    public void close() {
        if (drawnColumns > 0) {
            draw("");
        }
    }
}
