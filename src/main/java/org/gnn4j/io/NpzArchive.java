package org.gnn4j.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The named arrays in an npz file. Each is read only when asked for, so that pickled ones can stay unread. */
final class NpzArchive implements Closeable {
    private static final String SUFFIX = ".npy";

    private final ZipFile zip;
    /** What the arrays read so far take as ints and floats. */
    private long heldBytes;

    private NpzArchive(ZipFile zip) {
        this.zip = zip;
    }

    static NpzArchive open(Path file) throws IOException {
        try {
            return new NpzArchive(new ZipFile(file.toFile()));
        } catch (ZipException e) {
            throw new IOException(
                    "truncated, or not an npz file (" + e.getMessage() + "); download or save it again", e);
        }
    }

    boolean has(String name) {
        return zip.getEntry(name + SUFFIX) != null;
    }

    /** Tells whether the array is there and is not a pickle. */
    boolean hasPlain(String name) throws IOException {
        if (!has(name)) {
            return false;
        }
        try (InputStream in = zip.getInputStream(entry(name))) {
            return !ElementType.isObject(new NpyHeader(name, in).elementDescription());
        }
    }

    NumpyArray read(String name) throws IOException {
        ZipEntry entry = entry(name);
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            NpyHeader header = new NpyHeader(name, in);
            ElementType type = ElementType.parse(name, header.elementDescription());
            int[] shape = header.shape();
            int bytes = NumpyArray.byteCount(name, type, shape);
            if (bytes > entry.getSize()) {
                throw new IOException("'" + name + "' is truncated or damaged: it has " + entry.getSize()
                        + " bytes with its header, and needs " + bytes + "; download or save the file again");
            }
            reserve(name, bytes, (long) Integer.BYTES * (bytes / type.bytes()));
            // This allocates as bytes arrive, so a size that the header only claims costs nothing.
            ByteBuffer data = ByteBuffer.wrap(in.readNBytes(bytes));
            // ZipFile does not verify checksums itself.
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum");
            }
            return new NumpyArray(name, type, shape, header.isColumnMajor(), data);
        } catch (ZipException e) {
            throw new IOException(
                    "'" + name + "' is damaged (" + e.getMessage() + "); download or save the file again", e);
        }
    }

    /** Reports that the archive lacks something, and says what it has instead. */
    IOException lacks(String expected) {
        List<String> names = new ArrayList<>();
        for (ZipEntry entry : Collections.list(zip.entries())) {
            names.add(entry.getName().replace(SUFFIX, ""));
        }
        return new IOException(
                "expected " + expected + ", but found " + (names.isEmpty() ? "no arrays" : GraphFiles.someOf(names)));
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
    private void reserve(String name, long unpacked, long converted) throws IOException {
        Heap.require("unpacking '" + name + "'", heldBytes + unpacked + Math.max(unpacked, converted));
        heldBytes += converted;
    }
}
