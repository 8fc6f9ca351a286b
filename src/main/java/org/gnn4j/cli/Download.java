package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gnn4j.io.PublicGraphs;

/** Gets a public graph by name. Each download is announced, with a bar if someone watches. */
final class Download implements PublicGraphs.Progress {

    private final Terminal terminal;
    private String bar = "";

    Download(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Returns the path that an operand means. A file or folder wins over a public graph of the same name. */
    static Path pathOf(String operand, Terminal terminal) throws IOException {
        Path path = Path.of(operand);
        if (Files.exists(path) || !PublicGraphs.standard().names().contains(operand)) {
            return path;
        }
        Download download = new Download(terminal);
        try {
            return PublicGraphs.standard().fetch(operand, download);
        } finally {
            download.draw("");
        }
    }

    @Override
    public void received(String file, long bytes, long total) {
        if (bytes == 0) {
            draw("");
            terminal.err().println("downloading " + file);
        } else if (terminal.showsProgress() && bytes <= total) {
            draw(StatusLine.bar((double) bytes / total) + " " + 100 * bytes / total + "%");
        }
    }

    private void draw(String next) {
        if (!next.equals(bar)) {
            terminal.err().print(Text.padded(next, bar.length()) + "\r");
            terminal.err().flush();
            bar = next;
        }
    }
}
