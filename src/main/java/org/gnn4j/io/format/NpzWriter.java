package org.gnn4j.io.format;

import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.numpy.NpyWriter;
import org.gnn4j.matrix.CsrMatrix;

/** Writes a graph as an npz file with gnn-benchmark's keys, and without pickles. */
public final class NpzWriter {
    /** The same graph gives the same bytes. */
    private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final Graph graph;
    private final ZipOutputStream zip;

    private NpzWriter(Graph graph, ZipOutputStream zip) {
        this.graph = graph;
        this.zip = zip;
    }

    public static void write(Graph graph, OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            new NpzWriter(graph, zip).writeArrays();
        }
    }

    private void writeArrays() throws IOException {
        writeSparse("adj", graph.adjacency(), graph.weightScale());
        if (graph.features().columns() > 0) {
            if (graph.features() instanceof CsrMatrix sparse) {
                writeSparse("attr", sparse, 1);
            } else {
                NpyWriter.write(graph.features(), array("attr_matrix"));
            }
        }
        List<String> ids =
                IntStream.range(0, graph.nodeCount()).mapToObj(graph::id).toList();
        NpyWriter.writeTexts(ids, array("node_names"));
        if (!graph.classNames().isEmpty()) {
            NpyWriter.writeInts(graph.nodeCount(), graph::label, array("labels"));
            NpyWriter.writeTexts(graph.classNames(), array("class_names"));
        }
        if (!graph.splits().isEmpty()) {
            writeMasks("train_mask", Split::train);
            writeMasks("val_mask", Split::validation);
            writeMasks("test_mask", Split::test);
        }
    }

    private void writeSparse(String prefix, CsrMatrix matrix, double scale) throws IOException {
        NpyWriter.writeFloats(matrix.nonZeros(), i -> scale * matrix.valueAt(i), array(prefix + "_data"));
        NpyWriter.writeInts(matrix.nonZeros(), matrix::columnAt, array(prefix + "_indices"));
        NpyWriter.writeInts(matrix.rows() + 1, i -> i == 0 ? 0 : matrix.rowEnd(i - 1), array(prefix + "_indptr"));
        NpyWriter.writeInts(2, axis -> axis == 0 ? matrix.rows() : matrix.columns(), array(prefix + "_shape"));
    }

    private void writeMasks(String name, Function<Split, int[]> nodes) throws IOException {
        NpyWriter.writeMasks(graph.splits().stream().map(nodes).toList(), graph.nodeCount(), array(name));
    }

    private OutputStream array(String name) throws IOException {
        ZipEntry entry = new ZipEntry(name + ".npy");
        entry.setTimeLocal(NO_TIME);
        zip.putNextEntry(entry);
        return zip;
    }
}
