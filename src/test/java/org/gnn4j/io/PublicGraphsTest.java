package org.gnn4j.io;

import static org.gnn4j.testing.GraphAssertions.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gnn4j.io.format.PlanetoidFiles;
import org.gnn4j.testing.FileServer;
import org.gnn4j.testing.RealGraphs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublicGraphsTest {
    private FileServer server;
    private PublicGraphs graphs;

    @TempDir
    Path data;

    @TempDir
    Path cache;

    @BeforeEach
    void serveTheFixtures() throws IOException {
        server = new FileServer();
        List<String> blobIds = new ArrayList<>();
        for (String part : PlanetoidFiles.PARTS) {
            blobIds.add(serve(Path.of(Fixtures.PLANETOID + "." + part)));
        }
        List<PublicSet> sets = List.of(
                PublicSet.planetoid("tiny", blobIds.toArray(String[]::new)),
                PublicSet.npz("small", "adjacency.npz", serve(Fixtures.ADJACENCY)));
        graphs = new PublicGraphs(sets, Optional.of(data), cache, server.address());
    }

    @AfterEach
    void stopServing() {
        server.close();
    }

    @Test
    void eachFileIsDownloadedOnceAndAgainIfItsCopyIsDamaged() throws IOException {
        assertEquals(6, graphs.read("tiny").nodeCount());
        assertEquals(6, graphs.read("tiny").nodeCount());
        assertEquals(8, server.requests().size());
        Files.writeString(cache.resolve("planetoid/ind.tiny.tx"), "damaged");
        assertEquals(6, graphs.read("tiny").nodeCount());
        assertEquals(9, server.requests().size());
    }

    @Test
    void progressRunsFromNothingToTheWholeFile() throws IOException {
        List<String> reports = new ArrayList<>();
        graphs.fetch("small", (file, bytes, total) -> reports.add(file + " " + bytes + "/" + total));
        long size = Files.size(Fixtures.ADJACENCY);
        assertEquals("adjacency.npz 0/" + size, reports.get(0));
        assertEquals("adjacency.npz " + size + "/" + size, reports.get(reports.size() - 1));
    }

    @Test
    void theDataFolderServesOfflineInEitherLayout() throws IOException {
        Fixtures.copyPlanetoid(Fixtures.PLANETOID, Files.createDirectory(data.resolve("planetoid")));
        Files.copy(Fixtures.ADJACENCY, data.resolve("adjacency.npz"));
        assertEquals(6, graphs.read("tiny").nodeCount());
        assertEquals(6, graphs.read("small").nodeCount());
        Files.writeString(data.resolve("planetoid/ind.tiny.y"), "altered");
        assertRefused(InputException.class, () -> graphs.read("tiny"), "ind.tiny.y: differs from the published");
        assertEquals(List.of(), server.requests());
    }

    @Test
    void wrongContentNeverReachesTheCache() throws IOException {
        server.put("adjacency.npz", Arrays.copyOf(Files.readAllBytes(Fixtures.ADJACENCY), 100));
        assertDownloadFails("100 bytes received have the hash");
        server.put("adjacency.npz", new byte[PinnedFile.MAX_BYTES + 1]);
        assertDownloadFails("more than 34 MiB");
    }

    @Test
    void aMissingFileNamesTheAddressAndTheWayOut() throws IOException {
        server.remove("adjacency.npz");
        assertDownloadFails(server.address() + "/shchur/gnn-benchmark/", "GNN4J_DATA");
    }

    @Test
    void anInterruptStopsTheDownload() {
        PublicGraphs.Progress interrupting =
                (file, bytes, total) -> Thread.currentThread().interrupt();
        assertRefused(InputException.class, () -> graphs.fetch("small", interrupting), "interrupted");
        assertTrue(Thread.interrupted());
    }

    @Test
    void anUnusableCacheAndAnUnknownNameAreRefusedBeforeAnyRequest() throws IOException {
        Files.writeString(cache.resolve("npz"), "in the way");
        assertRefused(InputException.class, () -> graphs.read("small"), "GNN4J_CACHE");
        assertRefused(() -> graphs.read("kora"), "'kora'", "tiny, small");
        assertEquals(List.of(), server.requests());
    }

    @Test
    void theHashIsGits() {
        assertEquals(
                "ce013625030ba8dba906f756967f9e9ca394464a",
                PinnedFile.blobIdOf("hello\n".getBytes(StandardCharsets.US_ASCII)));
    }

    @Test
    void thePinsMatchThePublishedFiles() throws IOException {
        for (PublicSet set : PublicSet.ALL) {
            Path folder = RealGraphs.path(set.folder());
            for (PinnedFile file : set.files()) {
                // Its pin comes from the authors' repository, and the tests do not require a copy.
                if (!file.name().equals("ind.pubmed.allx")) {
                    assertTrue(file.isIntactIn(folder), file.name());
                }
            }
        }
    }

    private String serve(Path file) throws IOException {
        byte[] content = Files.readAllBytes(file);
        server.put(file.getFileName().toString(), content);
        return PinnedFile.blobIdOf(content);
    }

    private void assertDownloadFails(String... messageParts) throws IOException {
        assertRefused(InputException.class, () -> graphs.read("small"), messageParts);
        try (Stream<Path> cached = Files.walk(cache)) {
            assertFalse(cached.anyMatch(Files::isRegularFile));
        }
    }
}
