package org.gnn4j.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.gnn4j.io.weights.Safetensors;
import org.gnn4j.model.Gcn;
import org.gnn4j.testing.Communities;
import org.gnn4j.train.Classifier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedModelTest {
    private static byte[] whole;

    /** Saves the model in one file to another, again and again, for a minute at most. */
    public static final class Saver {
        private Saver() {}

        public static void main(String[] files) throws IOException {
            Classifier classifier = ModelFile.loadClassifier(Path.of(files[0]));
            for (long start = System.nanoTime(); System.nanoTime() - start < 60e9; ) {
                ModelFile.save(classifier, Path.of(files[1]));
            }
        }
    }

    private static byte[] gcn(int hidden, int features) throws IOException {
        return Models.bytes(Models.train(
                Gcn.defaults().with(Map.of("hidden", hidden, "epochs", 1)), Communities.of(30, 60, features, false)));
    }

    private static Classifier load(byte[] file) throws IOException {
        return ModelFile.loadClassifier(new ByteArrayInputStream(file));
    }

    private static byte[] edited(String from, String to) {
        return new String(whole, ISO_8859_1).replace(from, to).getBytes(ISO_8859_1);
    }

    @BeforeAll
    static void save() throws IOException {
        whole = gcn(2, 3);
        assertEquals(3, load(whole).classNames().size());
    }

    @Test
    void everyTruncationIsRefused() {
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertRefused(IOException.class, "truncated", () -> load(cut));
        }
        assertRefused(IOException.class, "more bytes follow", () -> load(Arrays.copyOf(whole, whole.length + 1)));
    }

    @Test
    void everyChangeOfOneBitIsRefused() {
        for (int bit = 0; bit < 8 * whole.length; bit++) {
            byte[] changed = whole.clone();
            changed[bit / 8] ^= (byte) (1 << (bit % 8));
            String message = assertThrows(IOException.class, () -> load(changed), "bit " + bit)
                    .getMessage();
            assertTrue(
                    Stream.of("damaged", "truncated", "is missing", "expected F32")
                            .anyMatch(message::contains),
                    message);
        }
    }

    @Test
    void theChecksumCoversTheHeader() {
        assertRefused(IOException.class, "checksum", () -> load(edited("green", "olive")));
    }

    @Test
    void aNewerFormatAsksForAnUpgrade() {
        assertRefused(
                IOException.class, "format version '3'", () -> load(edited("\"version\":\"2\"", "\"version\":\"3\"")));
    }

    @Test
    void otherFilesAreToldApart() {
        assertRefused(
                IOException.class, "no gnn4j model", () -> load(Safetensors.toBytes(Map.of("format", "pt"), Map.of())));
        assertRefused(
                InputException.class,
                "products.npz: is not a safetensors file",
                () -> ModelFile.loadClassifier(Path.of("testdata/npz/products.npz")));
        assertRefused(InputException.class, "is a folder", () -> ModelFile.loadClassifier(Path.of("testdata")));
    }

    @Test
    void aProcessKilledWhileSavingLeavesAWholeFile(@TempDir Path from, @TempDir Path to) throws Exception {
        byte[] newer = gcn(4096, 500);
        Path source = Files.write(from.resolve("new"), newer), target = Files.write(to.resolve("model"), whole);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process saver = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Saver.class.getName(),
                        source.toString(),
                        target.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            // The save has begun once a second file appears, or the first one changes.
            while (to.toFile().list().length == 1 && Files.size(target) == whole.length) {
                assertTrue(saver.isAlive());
                Thread.sleep(1);
            }
        } finally {
            saver.destroyForcibly().waitFor();
        }
        byte[] left = Files.readAllBytes(target);
        assertTrue(Arrays.equals(left, whole) || Arrays.equals(left, newer));
    }
}
