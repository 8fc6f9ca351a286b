package org.gnn4j.io.numpy;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.Heap;
import org.gnn4j.io.text.Progress;
import org.gnn4j.io.text.TextSource;
import org.gnn4j.matrix.DenseMatrix;

/** The named arrays in an npz file. Each is read only when asked for, so that pickled ones can stay unread. Thread-safe. */
public final class NpzArchive implements Closeable {
    private static final String SUFFIX = ".npy";

    private static final int BAND_VALUES = 1 << 16;

    /** The most that deflate can shrink anything. */
    private static final long MOST_COMPRESSION = 1032;

    private final ZipFile zip;
    private final long fileBytes;
    private final Progress progress;
    private final List<String> names;
    private final Set<String> used = ConcurrentHashMap.newKeySet();
    /** What the arrays read so far take as ints and floats. */
    private long heldBytes;

    private NpzArchive(ZipFile zip, long fileBytes, Progress progress) {
        this.progress = progress;
        this.zip = zip;
        this.fileBytes = fileBytes;
        this.names =
                zip.stream().map(entry -> entry.getName().replace(SUFFIX, "")).toList();
    }

    public static NpzArchive open(Path file, Progress progress) throws IOException {
        try {
            return new NpzArchive(new ZipFile(file.toFile()), file.toFile().length(), progress);
        } catch (ZipException e) {
            throw new IOException(
                    "truncated, or not an npz file (" + e.getMessage() + "); download or save it again", e);
        }
    }

    public boolean has(String name) {
        return zip.getEntry(name + SUFFIX) != null;
    }

    /** Returns the first of these keys that the file has, in its own letter case, or null. */
    public String find(List<String> keys) {
        for (String key : keys) {
            if (has(key)) {
                return key;
            }
            for (String name : names) {
                if (name.equalsIgnoreCase(key) && has(name)) {
                    return name;
                }
            }
        }
        return null;
    }

    /** Returns the arrays that were neither read nor skipped. */
    public List<String> unread() {
        return names.stream().filter(name -> !used.contains(name)).toList();
    }

    /** Marks an array that says nothing about the graph. */
    public void skip(String name) {
        used.add(name);
    }

    public boolean isPickled(String name) throws IOException {
        try (InputStream in = zip.getInputStream(entry(name))) {
            return ElementType.isObject(new NpyHeader(name, in).elementDescription());
        }
    }

    /** Reads the arrays of a SciPy CSR matrix, whose keys start with the prefix. The values of edges are {@link NumpyVector#weights}. */
    public ScipyMatrix readSparse(String prefix, int[] shape, boolean ofEdges) throws IOException {
        return ScipyMatrix.of(
                shape, vector(prefix + "indptr"), vector(prefix + "indices"), vector(prefix + "data"), ofEdges);
    }

    /** Returns an array that is read a band at a time when its numbers are asked for, so that no second copy is held. */
    public NumpyVector vector(String name) throws IOException {
        try (InputStream in = zip.getInputStream(entry(name))) {
            int[] shape = new NpyHeader(name, in).shape();
            return shape.length == 1 ? new Streamed(name, shape) : read(name);
        } catch (ZipException e) {
            throw damaged(name, e);
        }
    }

    private final class Streamed implements NumpyVector {
        private final String name;
        private final int[] shape;
        private float[] weights = {};

        Streamed(String name, int[] shape) {
            this.name = name;
            this.shape = shape;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public int[] shape() {
            return shape;
        }

        @Override
        public int[] ints() throws IOException {
            return read(name, (in, type, stated, columnMajor) -> {
                reserve(name, 0, (long) Integer.BYTES * rows());
                int[] values = new int[rows()];
                readBands(name, in, type, stated, false, (band, firstRow) -> band.copyInts(0, values, firstRow));
                return values;
            });
        }

        @Override
        public float[] floats() throws IOException {
            return readFloats(false);
        }

        @Override
        public float[] weights() throws IOException {
            return readFloats(true);
        }

        private float[] readFloats(boolean skipsOnes) throws IOException {
            return read(name, (in, type, stated, columnMajor) -> {
                float[] part = new float[Math.min(rows(), BAND_VALUES + 1)], ones = new float[part.length];
                Arrays.fill(ones, 1);
                readBands(name, in, type, stated, false, (band, firstRow) -> {
                    band.copyFloats(part, 0, 1);
                    if (weights.length == 0) {
                        if (skipsOnes && Arrays.equals(part, ones)) {
                            return;
                        }
                        reserve(name, 0, (long) Float.BYTES * rows());
                        weights = new float[rows()];
                        Arrays.fill(weights, 0, firstRow, 1);
                    }
                    System.arraycopy(part, 0, weights, firstRow, band.rows());
                });
                return weights;
            });
        }
    }

    public NumpyArray read(String name) throws IOException {
        return read(name, (in, type, shape, columnMajor) -> {
            int bytes = NumpyArray.byteCount(name, type, shape);
            reserve(name, bytes, (long) Integer.BYTES * (bytes / type.bytes()));
            return new NumpyArray(name, type, shape, columnMajor, next(in, new byte[bytes], bytes));
        });
    }

    /** Reads floats a band of rows at a time, so that no second copy is held. Null if there are no rows or no columns. */
    public DenseMatrix readMatrix(String name) throws IOException {
        return read(name, (in, type, shape, columnMajor) -> {
            int rows = shape[0], columns = shape.length == 1 ? 1 : shape[1];
            if (rows == 0 || columns == 0) {
                return null;
            }
            reserve(
                    name,
                    NumpyArray.byteCount(name, type, new int[] {bandRows(rows, columns, columnMajor), columns}),
                    (long) Float.BYTES * rows * columns);
            DenseMatrix matrix = DenseMatrix.zeros(rows, columns);
            readBands(
                    name,
                    in,
                    type,
                    shape,
                    columnMajor,
                    (band, firstRow) -> band.copyFloats(matrix.values(), matrix.offset(firstRow), matrix.stride()));
            return matrix;
        });
    }

    private interface Band {
        void take(NumpyArray band, int firstRow) throws IOException;
    }

    private static int bandRows(int rows, int columns, boolean columnMajor) {
        return columnMajor ? rows : Math.min(rows, 1 + BAND_VALUES / columns);
    }

    private static void readBands(
            String name, InputStream in, ElementType type, int[] shape, boolean columnMajor, Band taker)
            throws IOException {
        int rows = shape[0], columns = shape.length == 1 ? 1 : shape[1], band = bandRows(rows, columns, columnMajor);
        byte[] bytes = new byte[NumpyArray.byteCount(name, type, new int[] {band, columns})];
        for (int from = 0; from < rows; from += Math.min(band, rows - from)) {
            int[] part = {Math.min(band, rows - from), columns};
            taker.take(
                    new NumpyArray(
                            name, type, part, columnMajor, next(in, bytes, NumpyArray.byteCount(name, type, part))),
                    from);
        }
    }

    private interface Body<T> {
        T read(InputStream in, ElementType type, int[] shape, boolean columnMajor) throws IOException;
    }

    private <T> T read(String name, Body<T> body) throws IOException {
        ZipEntry entry = entry(name);
        used.add(name);
        try (CheckedInputStream in =
                new CheckedInputStream(progress.watch(name, zip.getInputStream(entry), entry.getSize()), new CRC32())) {
            NpyHeader header = new NpyHeader(name, in);
            ElementType type = ElementType.parse(name, header.elementDescription());
            // A size that is only claimed must cost no memory.
            long stored = Math.min(entry.getSize(), MOST_COMPRESSION * fileBytes),
                    bytes = NumpyArray.size(name, type, header.shape());
            if (bytes > stored) {
                throw new IOException("'" + name + "' is truncated or damaged: it has " + stored
                        + " bytes with its header, and needs " + bytes + "; download or save the file again");
            }
            T value = body.read(in, type, header.shape(), header.isColumnMajor());
            // ZipFile does not verify checksums itself.
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum");
            }
            return value;
        } catch (ZipException e) {
            throw damaged(name, e);
        }
    }

    private static IOException damaged(String name, ZipException cause) {
        return new IOException(
                "'" + name + "' is damaged (" + cause.getMessage() + "); download or save the file again", cause);
    }

    private static ByteBuffer next(InputStream in, byte[] bytes, int count) throws IOException {
        int filled = 0;
        // In one call, the JDK would read through a native buffer of the same size.
        for (int read = 1; read > 0; filled += read) {
            if (Thread.currentThread().isInterrupted()) {
                throw TextSource.interruption();
            }
            read = in.readNBytes(bytes, filled, Math.min(count - filled, BAND_VALUES));
        }
        return ByteBuffer.wrap(bytes, 0, filled);
    }

    /** Reports that the archive lacks something, and says what it has instead. */
    public IOException lacks(String expected) {
        return new IOException(
                "expected " + expected + ", but found " + (names.isEmpty() ? "no arrays" : Excerpts.someOf(names)));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private ZipEntry entry(String name) throws IOException {
        if (!has(name)) {
            throw lacks("an array '" + name + "'");
        }
        return zip.getEntry(name + SUFFIX);
    }

    /** Refuses, before unpacking it, an array that does not fit beside the earlier ones. */
    private synchronized void reserve(String name, long unpacked, long converted) throws IOException {
        Heap.require("unpacking '" + name + "'", heldBytes + unpacked + converted);
        heldBytes += converted;
    }
}
