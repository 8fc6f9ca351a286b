package org.gnn4j.io.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.gnn4j.io.numpy.NpzArchive;
import org.gnn4j.io.numpy.NumpyArray;
import org.gnn4j.io.numpy.NumpyVector;
import org.gnn4j.io.numpy.ScipyMatrix;
import org.gnn4j.io.text.Excerpts;

/**
 * The edges in an npz file: a SciPy matrix, or pairs of node numbers.
 *
 * @param weights null if there are none; may be empty if all are 1
 * @param statedNodeCount negative if the file does not state it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record NpzEdges(int[] sources, int[] targets, float[] weights, int statedNodeCount) {
    static NpzEdges read(NpzArchive archive) throws IOException {
        for (String prefix : NpzPart.SPARSE_EDGES) {
            // Beside a list of edges, bare keys such as 'row' could be anything.
            boolean isMatrix =
                    archive.has(prefix + "indptr") || archive.has(prefix + "format") || archive.has(prefix + "row");
            if (isMatrix && !(prefix.isEmpty() && NpzPart.EDGES.isIn(archive))) {
                return fromMatrix(archive, prefix);
            }
        }
        if (NpzPart.EDGES.isIn(archive)) {
            NumpyArray pairs = rowPerEdge(archive);
            return fromEnds(archive, pairs.intColumn(0), pairs.intColumn(1));
        }
        if (NpzPart.SOURCES.isIn(archive) && NpzPart.TARGETS.isIn(archive)) {
            return fromEnds(
                    archive,
                    NpzPart.SOURCES.vector(archive).ints(),
                    NpzPart.TARGETS.vector(archive).ints());
        }
        throw archive.lacks("edges, as 'edge_index', as 'edges' or as a matrix from scipy.sparse.save_npz");
    }

    private static NpzEdges fromMatrix(NpzArchive archive, String prefix) throws IOException {
        String format = archive.has(prefix + "indptr") ? "csr" : "coo";
        if (archive.has(prefix + "format")) {
            format = String.join(" ", archive.read(prefix + "format").strings());
        }
        if (!List.of("csr", "csc", "coo").contains(format)) {
            throw new IOException("'" + prefix + "format' is " + Excerpts.quote(format)
                    + "; expected csr, csc or coo, so convert the matrix with tocsr()");
        }
        int[] shape = archive.read(prefix + "shape").ints();
        if (shape.length != 2 || shape[0] != shape[1] || shape[0] < 0) {
            throw new IOException("'" + prefix + "shape' is " + Arrays.toString(shape)
                    + "; expected a square matrix, with a row and a column for each node");
        }
        archive.skip(prefix + "_is_array");
        if (format.equals("coo")) {
            int[] rows = archive.vector(prefix + "row").ints(),
                    columns = archive.vector(prefix + "col").ints();
            return new NpzEdges(rows, columns, weights(archive.vector(prefix + "data"), rows.length), shape[0]);
        }
        ScipyMatrix matrix = archive.readSparse(prefix, shape, true);
        return format.equals("csr")
                ? new NpzEdges(matrix.rowIndices(), matrix.indices(), matrix.values(), shape[0])
                : new NpzEdges(matrix.indices(), matrix.rowIndices(), matrix.values(), shape[0]);
    }

    private static NumpyArray rowPerEdge(NpzArchive archive) throws IOException {
        NumpyArray edges = NpzPart.EDGES.read(archive);
        // Two edges fit either way, and PyG's key always has a column for each.
        boolean byColumn = edges.rows() == 2 && NpzPart.EDGES.keyIn(archive).equalsIgnoreCase("edge_index");
        NumpyArray pairs = edges.rows() == 0 || (edges.columns() == 2 && !byColumn) ? edges : edges.transposed();
        if (edges.rows() > 0 && pairs.columns() != 2) {
            throw edges.wrongShape("two columns or two rows of node numbers");
        }
        return pairs;
    }

    private static NpzEdges fromEnds(NpzArchive archive, int[] sources, int[] targets) throws IOException {
        float[] weights =
                NpzPart.WEIGHTS.isIn(archive) ? weights(NpzPart.WEIGHTS.vector(archive), sources.length) : null;
        if (!NpzPart.NODE_COUNT.isIn(archive)) {
            return new NpzEdges(sources, targets, weights, -1);
        }
        NumpyArray count = NpzPart.NODE_COUNT.read(archive);
        if (count.rows() != 1) {
            throw count.wrongShape("one number");
        }
        return new NpzEdges(sources, targets, weights, count.ints()[0]);
    }

    private static float[] weights(NumpyVector array, int edgeCount) throws IOException {
        if (array.rows() != edgeCount) {
            throw array.wrongShape("a weight for each of the " + edgeCount + " edges");
        }
        return array.weights();
    }

    /** The number of nodes up to the highest that an edge names. */
    int nodesNamed() {
        int highest = Math.max(
                Arrays.stream(sources).max().orElse(-1),
                Arrays.stream(targets).max().orElse(-1));
        return (int) Math.min(Integer.MAX_VALUE, highest + 1L);
    }
}
