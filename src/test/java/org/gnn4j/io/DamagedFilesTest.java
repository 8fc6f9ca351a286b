package org.gnn4j.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A damaged file either still is a graph, or gets one line that names it. Nothing else may be thrown. */
class DamagedFilesTest {
    private static final int TRIALS = Integer.getInteger("gnn4j.trials", 100);

    private final SplittableRandom random = new SplittableRandom(1);
    private int reads;
    private int refusals;

    @TempDir
    Path folder;

    @Test
    void planetoidFiles() throws IOException {
        Path prefix = Fixtures.copyPlanetoid(Fixtures.PLANETOID, folder);
        for (String part : List.of("x", "y", "allx", "ally", "tx", "ty", "graph", "test.index")) {
            Path file = Path.of(prefix + "." + part);
            byte[] whole = Files.readAllBytes(file);
            for (int trial = 0; trial < TRIALS; trial++) {
                read(Files.write(file, damaged(whole)));
            }
            Files.write(file, whole);
        }
    }

    @Test
    void zipArchives() throws IOException {
        byte[] whole = Files.readAllBytes(Fixtures.ADJACENCY);
        for (int trial = 0; trial < 5 * TRIALS; trial++) {
            read(Files.write(folder.resolve("damaged.npz"), damaged(whole)));
        }
    }

    @Test
    void arraysInSoundArchives() throws IOException {
        for (Path original : List.of(Fixtures.ADJACENCY, Fixtures.EDGE_LIST)) {
            Map<String, byte[]> whole = Fixtures.arraysOf(original);
            for (Map.Entry<String, byte[]> array : whole.entrySet()) {
                for (int trial = 0; trial < TRIALS / 3; trial++) {
                    Map<String, byte[]> arrays = new TreeMap<>(whole);
                    arrays.put(array.getKey(), damaged(array.getValue()));
                    read(Fixtures.writeNpz(folder.resolve("damaged.npz"), arrays));
                }
            }
        }
    }

    @Test
    void textFormats() throws IOException {
        for (Path path : List.of(
                TextFixtures.linqs(Files.createDirectory(folder.resolve("linqs")))
                        .getParent(),
                TextFixtures.matrixMarket(Files.createDirectory(folder.resolve("matrix")))
                        .getParent(),
                TextFixtures.graphMl(Files.createDirectory(folder.resolve("graphml")))
                        .getParent(),
                TextFixtures.ogb(folder.resolve("ogb")))) {
            try (Stream<Path> files = Files.walk(path)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    byte[] whole = Files.readAllBytes(file);
                    for (int trial = 0; trial < TRIALS; trial++) {
                        Files.write(file, damaged(whole));
                        read(path);
                    }
                    Files.write(file, whole);
                }
            }
        }
    }

    @AfterEach
    void muchOfTheDamageWasNoticed() {
        assertTrue(refusals > reads / 3, refusals + " of " + reads);
    }

    private byte[] damaged(byte[] whole) {
        if (random.nextInt(8) == 0) {
            return Arrays.copyOf(whole, random.nextInt(whole.length));
        }
        byte[] bytes = whole.clone();
        for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
            // Bytes from elsewhere in the file are likelier to mean something.
            int value = random.nextBoolean() ? random.nextInt(256) : whole[random.nextInt(whole.length)];
            bytes[random.nextInt(bytes.length)] = (byte) value;
        }
        return bytes;
    }

    private void read(Path file) {
        reads++;
        try {
            GraphFiles.read(file);
        } catch (InputException e) {
            refusals++;
            String message = e.getMessage();
            assertEquals(1, message.lines().count(), message);
            assertTrue(message.startsWith(folder.toString()), message);
            assertFalse(message.endsWith("null"), message);
        }
    }
}
