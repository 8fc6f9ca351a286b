package org.gnn4j.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the public graphs, which are not part of this repository. */
public final class RealGraphs {
    private RealGraphs() {}

    /**
     * Resolves a file, folder or Planetoid prefix such as {@code planetoid/ind.cora} in the folder named by the
     * property {@code gnn4j.data} or the variable {@code GNN4J_DATA}. Skips the test if neither is set, and fails it if
     * the graph is not there.
     */
    public static Path path(String name) {
        String folder = System.getProperty("gnn4j.data", "");
        if (folder.isEmpty()) {
            folder = System.getenv().getOrDefault("GNN4J_DATA", "");
        }
        assumeTrue(!folder.isEmpty(), "needs real graphs: set -Dgnn4j.data or GNN4J_DATA to their folder");
        Path path = Path.of(folder, name);
        assertTrue(Files.exists(path) || Files.exists(Path.of(path + ".graph")), path + " is missing");
        return path;
    }
}
