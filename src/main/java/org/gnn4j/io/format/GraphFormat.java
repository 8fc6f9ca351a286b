package org.gnn4j.io.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.Progress;

/** The formats, other than tables, that a file's name shows. */
enum GraphFormat {
    NPZ,
    PLANETOID,
    LINQS,
    MATRIX_MARKET,
    GRAPHML,
    NONE;

    static GraphFormat of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".npz")) {
            return NPZ;
        }
        if (name.endsWith(Linqs.CONTENT) || name.endsWith(Linqs.CITES)) {
            return LINQS;
        }
        if (name.endsWith(".mtx") || name.endsWith(".mtx.gz")) {
            return MATRIX_MARKET;
        }
        if (name.endsWith(".graphml") || name.endsWith(".xml")) {
            return GRAPHML;
        }
        return PlanetoidFiles.prefixOf(file).equals(file) ? NONE : PLANETOID;
    }

    /** Returns the one path that stands for all the files of this one's data set. */
    Path dataSetOf(Path file) {
        return this == LINQS ? withExtension(file, Linqs.CONTENT) : PlanetoidFiles.prefixOf(file);
    }

    Graph read(Path file, Notes notes, Progress progress) throws IOException {
        return switch (this) {
            case NPZ -> NpzGraph.read(notes.read(file), notes, progress);
            case LINQS -> Linqs.read(notes.read(dataSetOf(file)), notes.read(withExtension(file, Linqs.CITES)));
            case MATRIX_MARKET -> MatrixMarket.read(notes.read(file), notes, progress);
            case GRAPHML -> throw new IllegalStateException("GraphML is read as tables");
            // A prefix such as ind.cora names no file, and so shows no format.
            case PLANETOID, NONE -> new Planetoid(PlanetoidFiles.at(file, notes)).assemble();
        };
    }

    private static Path withExtension(Path file, String extension) {
        String name = file.getFileName().toString();
        return file.resolveSibling(name.substring(0, name.lastIndexOf('.')) + extension);
    }
}
