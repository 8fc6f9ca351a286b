package org.gnn4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.gnn4j.testing.FileServer;
import org.gnn4j.testing.RealGraphs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadTest {
    private final Properties original = System.getProperties();
    private FileServer server;

    @TempDir
    Path folder;

    @BeforeEach
    void pointAtLoopback() throws IOException {
        server = new FileServer();
        System.setProperties((Properties) original.clone());
        System.setProperty("gnn4j.mirror", server.address());
        System.setProperty("gnn4j.cache", folder.resolve("cache").toString());
    }

    @AfterEach
    void restore() {
        System.setProperties(original);
        server.close();
    }

    @Test
    void aNameIsDownloadedOnceWithABar() throws IOException {
        for (String part : List.of("x", "y", "allx", "ally", "tx", "ty", "graph", "test.index")) {
            server.put("ind.cora." + part, Files.readAllBytes(RealGraphs.path("planetoid/ind.cora." + part)));
        }
        System.setProperty("gnn4j.data", folder.toString());
        Outcome first = Outcome.of(true, "inspect", "cora", "--json");
        assertEquals(5278, first.number("edges"));
        assertTrue(
                first.err().contains("downloading ind.cora.allx") && first.err().contains("#] 100%"), first.err());
        assertEquals(first.out(), Outcome.of("inspect cora --json").out());
        assertEquals(8, server.requests().size());
    }

    @Test
    void aNameIsFoundInTheDataFolder() {
        RealGraphs.path("planetoid/ind.citeseer");
        assertEquals(4552, Outcome.of("inspect citeseer --json").number("edges"));
        assertEquals(List.of(), server.requests());
    }

    @Test
    void otherContentIsRefused() {
        System.setProperty("gnn4j.data", folder.toString());
        server.put("ms_academic_cs.npz", "<html>Sign in</html>".getBytes(UTF_8));
        Outcome outcome = Outcome.of("inspect cs");
        assertEquals(1, outcome.exitCode());
        assertTrue(outcome.err().contains("expected 9bdd7da9"), outcome.err());
    }
}
