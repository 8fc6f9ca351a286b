package org.gnn4j.io.format;

import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.io.table.LabelCells;
import org.gnn4j.io.text.Dialect;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.Progress;
import org.gnn4j.io.text.RowScanner;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TableReader;
import org.gnn4j.io.text.TextSource;

/** Reads a square Matrix Market coordinate file as edges, and the labels beside it. Ids count from 1, as rows do. */
public final class MatrixMarket {
    /** The size line may not promise more nodes than this beyond the two that each entry can name. */
    private static final int MAX_UNMENTIONED_NODES = 1_000_000;

    private static final String BANNER =
            "%%?matrixmarket matrix coordinate (pattern|(unsigned-)?integer|real|double) (general|symmetric)";
    private static final int BANNER_CHARS = 128;

    private final Path file;
    private final RowScanner row;

    private MatrixMarket(Path file, RowScanner row) {
        this.file = file;
        this.row = row;
    }

    static Graph read(Path file, Notes notes, Progress progress) throws IOException {
        // The size line is no row of the table below it, so this takes rows straight from the scanner.
        try (TextSource source = TableFile.at(file).open(StandardCharsets.UTF_8, progress)) {
            MatrixMarket matrix = new MatrixMarket(file, new RowScanner(source, RowScanner.Quotes.NONE));
            try {
                return progress.build(matrix.builder(notes));
            } catch (FileException located) {
                throw located;
            } catch (IOException failure) {
                throw matrix.error(matrix.row.width(), FileException.describe(failure));
            }
        }
    }

    private IndexedGraphBuilder builder(Notes notes) throws IOException {
        boolean pattern = readBanner();
        require(nextRow(3), 0, "the file ends; expected a line with the numbers of rows, columns and entries");
        int nodeCount = whole(0, 1, Integer.MAX_VALUE);
        require(whole(1, 1, Integer.MAX_VALUE) == nodeCount, 1, "expected a square matrix, with a row for each node");
        int entries = whole(2, 0, Integer.MAX_VALUE);
        require(
                nodeCount - 2L * entries <= MAX_UNMENTIONED_NODES,
                0,
                "over " + MAX_UNMENTIONED_NODES + " nodes would have no edge, which is the limit; check the sizes");
        int[] sources = new int[0];
        int[] targets = new int[0];
        float[] weights = new float[0];
        for (int entry = 0; entry < entries; entry++) {
            if (!nextRow(pattern ? 2 : 3)) {
                throw error(0, "truncated: found " + entry + " of " + entries + " entries; save the file again");
            }
            // The arrays grow as entries arrive, so a count that is only claimed costs nothing.
            if (entry == sources.length) {
                sources = Arrays.copyOf(sources, (int) Math.min(entries, 2L * entry + 1024));
                targets = Arrays.copyOf(targets, sources.length);
                weights = Arrays.copyOf(weights, sources.length);
            }
            sources[entry] = whole(0, 1, nodeCount) - 1;
            targets[entry] = whole(1, 1, nodeCount) - 1;
            weights[entry] = pattern ? 1 : weight(sources[entry] == targets[entry]);
        }
        require(!nextRow(pattern ? 2 : 3), 0, "found more than the " + entries + " entries stated; correct the count");
        IndexedGraphBuilder builder = EdgeWeights.builder(nodeCount, sources, targets, weights)
                .ids(IntStream.rangeClosed(1, nodeCount)
                        .mapToObj(Integer::toString)
                        .toList());
        readLabels(builder, nodeCount, notes);
        return builder;
    }

    /** Returns whether entries come without values. */
    private boolean readBanner() throws IOException {
        row.readHead();
        row.separateBy(' ');
        String first = new String(row.text(), 0, BANNER_CHARS).split("[\r\n\0]", -1)[0].strip();
        String banner = first.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
        require(
                banner.matches(BANNER),
                0,
                "found '" + first + "'; expected '%%MatrixMarket matrix coordinate', then pattern, integer or real, "
                        + "then general or symmetric");
        return banner.contains("pattern");
    }

    private boolean nextRow(int width) throws IOException {
        while (row.next()) {
            if (!row.mayBeComment()) {
                if (row.width() != width) {
                    throw error(Math.min(width, row.width()), "found " + row.width() + " cells; expected " + width);
                }
                return true;
            }
        }
        return false;
    }

    private int whole(int cell, int least, int most) throws FileException {
        int value;
        try {
            value = Integer.parseInt(CharBuffer.wrap(row.text()), row.start(cell), row.end(cell), 10);
        } catch (NumberFormatException malformed) {
            value = -1;
        }
        if (value < least || value > most) {
            throw unexpected(cell, "a whole number from " + least + " to " + most);
        }
        return value;
    }

    /** The diagonal is dropped, so it says nothing about whether edges have weights. */
    private float weight(boolean onDiagonal) throws FileException {
        float value = EdgeWeights.parse(row.cell(2));
        if (!onDiagonal && Float.isNaN(value)) {
            throw unexpected(2, EdgeWeights.EXPECTED);
        }
        return onDiagonal ? 1 : value;
    }

    private void readLabels(IndexedGraphBuilder builder, int nodeCount, Notes notes) throws IOException {
        String name = file.getFileName().toString().replaceFirst("(?i)\\.mtx(\\.gz)?$", "");
        Path labels = file.resolveSibling(name + ".nodes.labels");
        if (!Files.exists(labels)) {
            labels = file.resolveSibling(name + ".labels");
        }
        if (Files.exists(labels)) {
            try (TableReader table = TableReader.open(notes.read(labels), Dialect.ANY)) {
                classes(table, nodeCount).addTo(builder, nodeCount);
            }
        }
    }

    private static LabelCells classes(TableReader table, int nodeCount) throws FileException {
        LabelCells labels = new LabelCells();
        while (table.next()) {
            if (table.width() != 2) {
                throw table.error("found " + table.width() + " columns; expected a node and its class");
            }
            int node = table.index(0, nodeCount) - 1;
            if (node < 0) {
                throw table.unexpected(0, "nodes counted from 1, as in the matrix");
            }
            labels.read(node, table, LabelCells.Columns.onlyLabel(1));
        }
        return labels;
    }

    private void require(boolean condition, int cell, String problem) throws FileException {
        if (!condition) {
            throw error(cell, problem);
        }
    }

    private FileException unexpected(int cell, String expected) {
        return error(cell, "found " + Excerpts.quote(row.cell(cell)) + "; expected " + expected);
    }

    private FileException error(int cell, String problem) {
        return new FileException(file, "line " + Math.max(1, row.line()) + ", column " + (cell + 1) + ": " + problem);
    }
}
