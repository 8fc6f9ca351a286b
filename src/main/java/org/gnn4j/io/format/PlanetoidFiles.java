package org.gnn4j.io.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.gnn4j.io.numpy.LabelArrays;
import org.gnn4j.io.numpy.Pickle;
import org.gnn4j.io.numpy.PickledValues;
import org.gnn4j.io.numpy.ScipyMatrix;
import org.gnn4j.io.text.FileException;

/** The eight files of a Planetoid data set, each read on its own so that a failure names the right one. */
public final class PlanetoidFiles {
    public static final List<String> PARTS = List.of("x", "y", "allx", "ally", "tx", "ty", "graph", "test.index");
    /** A file is read whole. */
    private static final int MAX_MIB = 256;

    private final Path prefix;

    /** Takes the files' common prefix, such as {@code data/ind.cora}, or one of the files. */
    PlanetoidFiles(Path path) {
        this.prefix = prefixOf(path);
    }

    /** Strips the part from the name of a Planetoid file; any other path is returned as it is. */
    static Path prefixOf(Path path) {
        String name = String.valueOf(path.getFileName());
        for (String part : PARTS) {
            if (name.startsWith("ind.") && name.endsWith("." + part)) {
                return path.resolveSibling(name.substring(0, name.length() - part.length() - 1));
            }
        }
        return path;
    }

    boolean anyExists() {
        return missing().size() < PARTS.size();
    }

    void requireAll() throws FileException {
        List<String> missing = missing();
        if (!missing.isEmpty()) {
            throw new FileException(
                    file(missing.get(0)),
                    "missing; a Planetoid data set needs all of " + String.join(", ", PARTS) + ", so download "
                            + String.join(", ", missing) + " to the same folder");
        }
    }

    Path file(String part) {
        return prefix.resolveSibling(prefix.getFileName() + "." + part);
    }

    ScipyMatrix features(String part) throws FileException {
        try {
            return PickledValues.sparseMatrix(Pickle.parse(bytes(part)));
        } catch (IOException failure) {
            throw FileException.in(file(part), failure);
        }
    }

    int[] labels(String part) throws FileException {
        try {
            return LabelArrays.fromOneHot(PickledValues.array(part, Pickle.parse(bytes(part))));
        } catch (IOException failure) {
            throw FileException.in(file(part), failure);
        }
    }

    /** Returns one array for each node that the file lists: the node, and then its neighbours. */
    List<int[]> neighbourLists() throws FileException {
        try {
            byte[] bytes = bytes("graph");
            List<Object> entries = PickledValues.keysAndValues(Pickle.parse(bytes));
            List<int[]> lists = new ArrayList<>();
            long listed = 0;
            for (int i = 0; i + 1 < entries.size(); i += 2) {
                int[] neighbours = PickledValues.ints(entries.get(i + 1), Pickle.LIST);
                listed += neighbours.length;
                // By referring to one list again and again, a small pickle could describe a huge graph.
                if (listed > bytes.length) {
                    throw new IOException("damaged: it lists more neighbours than it has bytes; download it again");
                }
                int[] list = new int[1 + neighbours.length];
                list[0] = PickledValues.integer(entries.get(i));
                System.arraycopy(neighbours, 0, list, 1, neighbours.length);
                lists.add(list);
            }
            return lists;
        } catch (IOException failure) {
            throw FileException.in(file("graph"), failure);
        }
    }

    int[] testNodes() throws FileException {
        try {
            StringTokenizer lines = new StringTokenizer(new String(bytes("test.index"), StandardCharsets.UTF_8));
            int[] nodes = new int[lines.countTokens()];
            for (int i = 0; i < nodes.length; i++) {
                nodes[i] = nodeNumber(lines.nextToken(), i + 1);
            }
            return nodes;
        } catch (IOException failure) {
            throw FileException.in(file("test.index"), failure);
        }
    }

    private static int nodeNumber(String text, int line) throws IOException {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            String start = text.substring(0, Math.min(text.length(), 20));
            throw new IOException("line " + line + " has '" + start + "'; expected a node's number", e);
        }
    }

    private byte[] bytes(String part) throws IOException {
        if (Files.size(file(part)) >> 20 >= MAX_MIB) {
            throw new IOException("too large: a Planetoid file must be under " + MAX_MIB + " MiB; use npz instead");
        }
        return Files.readAllBytes(file(part));
    }

    private List<String> missing() {
        List<String> missing = new ArrayList<>();
        for (String part : PARTS) {
            if (!Files.exists(file(part))) {
                missing.add(part);
            }
        }
        return missing;
    }
}
