package org.gnn4j.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.gnn4j.testing.GraphAssertions;

/** The synthetic files in testdata, and ways to make altered copies of them. */
final class Fixtures {
    static final Path PLANETOID = Path.of("testdata/planetoid/ind.tiny");
    static final Path ADJACENCY = Path.of("testdata/npz/adjacency.npz");
    static final Path EDGE_LIST = Path.of("testdata/npz/edge-list.npz");

    private Fixtures() {}

    static void assertUnreadable(Path path, String... messageParts) {
        GraphAssertions.assertRefused(InputException.class, () -> GraphFiles.read(path), messageParts);
    }

    /** Returns the copy's prefix. */
    static Path copyPlanetoid(Path prefix, Path folder) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(prefix.getParent(), prefix.getFileName() + ".*")) {
            for (Path file : files) {
                Files.write(folder.resolve(file.getFileName()), Files.readAllBytes(file));
            }
        }
        return folder.resolve(prefix.getFileName());
    }

    static Map<String, byte[]> arraysOf(Path npz) throws IOException {
        Map<String, byte[]> arrays = new TreeMap<>();
        try (ZipFile zip = new ZipFile(npz.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                arrays.put(
                        entry.getName().replace(".npy", ""),
                        zip.getInputStream(entry).readAllBytes());
            }
        }
        return arrays;
    }

    static Path writeNpz(Path file, Map<String, byte[]> arrays) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.setLevel(0);
            for (Map.Entry<String, byte[]> array : arrays.entrySet()) {
                zip.putNextEntry(new ZipEntry(array.getKey() + ".npy"));
                zip.write(array.getValue());
            }
        }
        return file;
    }

    /** Returns an npy file of float32. */
    static byte[] npy(String shape, float... values) {
        String header = "{'descr': '<f4', 'fortran_order': False, 'shape': (" + shape + "), }\n";
        ByteBuffer bytes =
                ByteBuffer.allocate(10 + header.length() + 4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put("\u0093NUMPY\1\0".getBytes(ISO_8859_1)).putShort((short) header.length());
        bytes.put(header.getBytes(ISO_8859_1)).asFloatBuffer().put(values);
        return bytes.array();
    }
}
