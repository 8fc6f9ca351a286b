package org.gnn4j.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.numpy.NpyWriter;
import org.gnn4j.io.text.CsvWriter;
import org.gnn4j.io.text.Destination;
import org.gnn4j.io.text.OutputFile;
import org.gnn4j.io.text.OwnOutput;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.TrainedModel;

/**
 * A place to write embeddings, in the order of the graph's nodes. Name it before training, so that a wrong path costs
 * no time.
 *
 * <ul>
 *   <li>{@code NAME.csv} has the columns {@code id,e0,e1,…}. Its numbers read back as the same floats.
 *   <li>{@code NAME.npy} is a float32 matrix for NumPy. {@code NAME.ids.csv} beside it has the id of each row.
 * </ul>
 *
 * <p>An id that a spreadsheet would run as a formula gets an apostrophe in front. Each file appears complete or not at
 * all, and replaces any of its name; but {@code NAME.ids.csv}, which the caller did not name, replaces only the ids of
 * an earlier {@code NAME.npy}. A pipe or a device gets CSV, unless its name ends in {@code .npy}.
 */
public final class EmbeddingFile {
    private static final String CSV = ".csv";
    private static final String NPY = ".npy";

    private final Optional<Path> ids;
    private final OutputFile table;
    private final Optional<OutputFile> array;

    private EmbeddingFile(Path file, Optional<Path> ids) throws IOException {
        this.ids = ids;
        this.array = ids.isPresent() ? Optional.of(OutputFile.at(file)) : Optional.empty();
        this.table = OutputFile.at(ids.orElse(file));
    }

    /**
     * Checks the path, and writes nothing yet.
     *
     * @throws IllegalArgumentException unless its name ends in {@code .csv} or {@code .npy}
     * @throws IOException if it cannot be written
     */
    public static EmbeddingFile at(Path file) throws IOException {
        return InputException.calling(() -> named(file));
    }

    private static EmbeddingFile named(Path file) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(NPY)) {
            Path ids = OwnOutput.idsBeside(file);
            if (OwnOutput.isOthers(ids)) {
                throw new InputException(
                        ids,
                        "would be replaced by the ids of " + file
                                + ", but holds no ids of an earlier such file; choose another name, or delete it");
            }
            return new EmbeddingFile(file, Optional.of(ids));
        }
        if (name.endsWith(CSV) || Destination.of(file).isStream()) {
            return new EmbeddingFile(file, Optional.empty());
        }
        throw new IllegalArgumentException(
                "cannot tell a format from '" + file + "'; expected a name that ends in " + CSV + " or " + NPY);
    }

    /** Returns the path of the ids, if they get a file of their own. */
    public Optional<Path> ids() {
        return ids;
    }

    /** Writes the file, and for npy the ids beside it. */
    public void write(Embeddings embeddings) throws IOException {
        write(embeddings.graph(), consumer -> consumer.accept(embeddings), Workers.serial());
    }

    /** Embeds every node and writes it, a band at a time. Returns the sample of {@link TrainedModel#embedInBands}. */
    public Embeddings write(TrainedModel model, Graph graph, Workers workers) throws IOException {
        AtomicReference<Embeddings> sample = new AtomicReference<>();
        write(graph, consumer -> sample.set(model.embedInBands(graph, workers, consumer)), workers);
        return sample.get();
    }

    private void write(Graph graph, Bands<Embeddings> bands, Workers workers) throws IOException {
        if (array.isEmpty()) {
            InputException.running(() -> table.write(out ->
                    bands.writeWith((band, isFirst) -> writeRows(band.graph(), band.matrix(), isFirst, workers, out))));
            return;
        }
        InputException.running(() -> array.get()
                .write(out -> bands.writeWith((band, isFirst) -> {
                    if (isFirst) {
                        NpyWriter.writeHeader(graph.nodeCount(), band.dimension(), out);
                    }
                    NpyWriter.writeRows(band.matrix(), out);
                })));
        InputException.running(() -> table.write(out -> writeRows(graph, DenseMatrix.zeros(0, 0), true, workers, out)));
    }

    private static void writeRows(Graph nodes, Matrix vectors, boolean withHeader, Workers workers, OutputStream out)
            throws IOException {
        CsvWriter csv = new CsvWriter(out);
        if (withHeader) {
            csv.text("id");
            for (int column = 0; column < vectors.columns(); column++) {
                csv.text("e" + column);
            }
            csv.endRow();
        }
        csv.rows(nodes.nodeCount(), workers, (row, node) -> {
            row.text(nodes.id(node));
            for (int column = 0; column < vectors.columns(); column++) {
                row.number(vectors.get(node, column));
            }
        });
    }
}
