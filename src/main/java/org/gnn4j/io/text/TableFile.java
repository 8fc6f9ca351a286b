package org.gnn4j.io.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The text of one table, which can be opened any number of times, even if it comes from a pipe. */
public final class TableFile {
    private static final int CHUNK = 1 << 18;

    /** What messages name. */
    public final Path path;

    /** The type of its rows, unless a column says. The parts of one table share it. */
    public final String name;

    /** Whether other files may hold more rows of the same table. */
    public final boolean isPart;

    /** A file that holds the header alone, or null. */
    public final Path header;

    /** Null unless the text was made from a file of another format. */
    public final Dialect dialect;

    /** For text that was made, the line in the file that each of its lines stands for. */
    private final int[] lines;

    /** The bytes, where the file cannot give them again. */
    private List<byte[]> held;

    private TableFile(Path path, String name, boolean isPart, Path header, Dialect dialect, int[] lines) {
        this.path = path;
        this.name = name;
        this.isPart = isPart;
        this.header = header;
        this.dialect = dialect;
        this.lines = lines;
    }

    /** A file by its name: Spark's {@code part-00000}, Neo4j's {@code NAME_0} beside {@code NAME_header}, or a whole table. */
    public static TableFile at(Path path) {
        String stem = FileNames.stem(path);
        if (isSparkPart(path)) {
            Path folder = path.toAbsolutePath().getParent();
            return new TableFile(path, FileNames.stem(folder), true, null, null, null);
        }
        int end = Math.max(stem.lastIndexOf('_'), stem.lastIndexOf('-'));
        for (String start : end > 0
                ? List.of(stem + "_", stem + "-", stem.substring(0, end + 1))
                : List.of(stem + "_", stem + "-")) {
            Path header = path.resolveSibling(start + "header." + FileNames.extension(path));
            if (!header.equals(path) && Files.isRegularFile(header)) {
                return new TableFile(path, start.substring(0, start.length() - 1), true, header, null, null);
            }
        }
        return new TableFile(path, stem, false, null, null, null);
    }

    /** CSV with a header, which stands for these lines of a file in another format. */
    public static TableFile madeFrom(Path path, byte[] csv, int[] lines) {
        Dialect dialect = new Dialect(StandardCharsets.UTF_8, ',', RowScanner.Quotes.DOUBLED, true, '.', Set.of());
        TableFile made = new TableFile(path, FileNames.stem(path), false, null, dialect, lines);
        made.held = List.of(csv);
        return made;
    }

    public static boolean isSparkPart(Path path) {
        String stem = FileNames.stem(path);
        return stem.startsWith("part-") && stem.length() > 5 && Character.isDigit(stem.charAt(5));
    }

    /** Returns the file's own number for a line of the text. */
    int lineInFile(int line) {
        if (lines != null) {
            return lines[Math.max(0, Math.min(line, lines.length) - 1)];
        }
        return header == null ? line : Math.max(1, line - 1);
    }

    public TextSource open(Charset encoding, Progress progress) throws IOException {
        if (held == null && Destination.isPipe(path)) {
            held = drain();
        }
        byte[] first = header == null
                ? new byte[0]
                : (Files.readString(header, encoding).strip() + "\n").getBytes(encoding);
        InputStream bytes = held == null
                ? Files.newInputStream(path)
                : new SequenceInputStream(Collections.enumeration(
                        held.stream().map(ByteArrayInputStream::new).toList()));
        bytes = progress.watch(
                String.valueOf(path.getFileName()),
                bytes,
                held == null ? path.toFile().length() : 0);
        return new TextSource(
                new SequenceInputStream(new ByteArrayInputStream(first), TextSource.unpacked(path, bytes)), encoding);
    }

    private List<byte[]> drain() throws IOException {
        List<byte[]> chunks = new ArrayList<>();
        try (InputStream in = Files.newInputStream(path)) {
            for (byte[] chunk = in.readNBytes(CHUNK); chunk.length > 0; chunk = in.readNBytes(CHUNK)) {
                chunks.add(chunk);
            }
        }
        return chunks;
    }
}
