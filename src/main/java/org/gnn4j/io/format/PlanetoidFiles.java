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
import org.gnn4j.io.text.Notes;

/** The eight files of a Planetoid data set, each read on its own so that a failure names the right one. */
public record PlanetoidFiles(Path prefix) {
    public static final List<String> PARTS = List.of("x", "y", "allx", "ally", "tx", "ty", "graph", "test.index");
    /** A file is read whole. */
    private static final int MAX_MIB = 256;

    private interface Parser<T> {
        T parse(byte[] bytes) throws IOException;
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

    /** Takes the files' common prefix, such as {@code data/ind.cora}, or one of the files. All must be there. */
    static PlanetoidFiles at(Path path, Notes notes) throws FileException {
        PlanetoidFiles files = new PlanetoidFiles(prefixOf(path));
        List<String> missing =
                PARTS.stream().filter(part -> !Files.exists(files.file(part))).toList();
        if (missing.equals(PARTS)) {
            throw new FileException(
                    path,
                    Files.exists(path) ? "not a known graph format; " + AnyFormat.FORMATS : "no such file or folder");
        }
        if (!missing.isEmpty()) {
            throw new FileException(
                    files.file(missing.get(0)),
                    "missing; a Planetoid data set needs all of " + String.join(", ", PARTS) + ", so download "
                            + String.join(", ", missing) + " to the same folder");
        }
        PARTS.forEach(part -> notes.read(files.file(part)));
        return files;
    }

    Path file(String part) {
        return prefix.resolveSibling(prefix.getFileName() + "." + part);
    }

    ScipyMatrix features(String part) throws FileException {
        return read(part, bytes -> PickledValues.sparseMatrix(Pickle.parse(bytes)));
    }

    int[] labels(String part) throws FileException {
        return read(part, bytes -> LabelArrays.fromOneHot(PickledValues.array(part, Pickle.parse(bytes))));
    }

    /** Returns one array for each node that the file lists: the node, and then its neighbours. */
    List<int[]> neighbourLists() throws FileException {
        return read("graph", bytes -> {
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
        });
    }

    int[] testNodes() throws FileException {
        return read("test.index", bytes -> {
            StringTokenizer lines = new StringTokenizer(new String(bytes, StandardCharsets.UTF_8));
            int[] nodes = new int[lines.countTokens()];
            for (int i = 0; i < nodes.length; i++) {
                nodes[i] = nodeNumber(lines.nextToken(), i + 1);
            }
            return nodes;
        });
    }

    private static int nodeNumber(String text, int line) throws IOException {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            String start = text.substring(0, Math.min(text.length(), 20));
            throw new IOException("line " + line + " has '" + start + "'; expected a node's number", e);
        }
    }

    private <T> T read(String part, Parser<T> parser) throws FileException {
        try {
            if (Files.size(file(part)) >> 20 >= MAX_MIB) {
                throw new IOException("too large: a Planetoid file must be under " + MAX_MIB + " MiB; use npz instead");
            }
            return parser.parse(Files.readAllBytes(file(part)));
        } catch (IOException failure) {
            throw FileException.in(file(part), failure);
        }
    }
}
