package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargeRunOptionsTest {
    private static final String TRAIN = "train testdata/sample --json --patience 0 ";

    @TempDir
    Path folder;

    @Test
    void saysHowItTrains() {
        Outcome.of("train testdata/sample --epochs 2").assertPrints("trained on the whole graph at once, in about ");
        Outcome batched = Outcome.of(TRAIN + "--epochs 2 --batches 3");
        assertEquals(3, batched.number("batches"));
        assertTrue(batched.err().contains("training on 3 batches"), batched.err());
    }

    @Test
    void resumesToTheSameModelFile() throws IOException {
        String checkpoint = " --checkpoint " + folder.resolve("run") + " --resume";
        String unbroken =
                Outcome.of(TRAIN + "--epochs 9 --out " + folder.resolve("a")).figures();
        assertTrue(Outcome.of(TRAIN + "--epochs 4" + checkpoint).err().contains("starts anew"));
        Outcome resumed = Outcome.of(TRAIN + "--epochs 9 --out " + folder.resolve("b") + checkpoint);
        assertTrue(resumed.err().contains("resuming after epoch 4"), resumed.err());
        assertEquals(unbroken, resumed.figures());
        assertEquals(-1, Files.mismatch(folder.resolve("a"), folder.resolve("b")));
    }

    /** Each was written by release 0.1.0, after three epochs of this command. */
    @ParameterizedTest
    @CsvSource({
        "version-1, train testdata/sample --patience 0 --preset paper",
        "version-1.weighted, train testdata/sample --patience 0 --model gcn --weight orders --hidden 6",
        "version-1.encoder, embed testdata/npz/products.npz --hidden 6 --batches 2 --no-probe"
    })
    void resumesAKeptCheckpoint(String name, String command) throws IOException {
        Path copy = Files.copy(Path.of("testdata/models", name + ".checkpoint"), folder.resolve("run"));
        Outcome resumed = Outcome.of(command + " --json --epochs 5 --resume --checkpoint " + copy);
        assertTrue(resumed.err().contains("resuming after epoch 3"), resumed.err());
        assertEquals(5, resumed.number("epochs"));
    }

    @Test
    void overwritesNoFileUnasked() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "my own long notes");
        Outcome.of(TRAIN + "--checkpoint " + notes).assertFails(2, "add --resume");
        Outcome.of(TRAIN + "--resume --checkpoint " + notes).assertFails(1, "not a safetensors file");
        assertEquals("my own long notes", Files.readString(notes));
    }

    @Test
    void refusesOptionsThatDoNotGoTogether() {
        Outcome.of(TRAIN + "--resume").assertFails(2, "needs --checkpoint");
        Outcome.of(TRAIN + "--runs 2 --checkpoint " + folder.resolve("run")).assertFails(2, "holds one run");
        Outcome.of(TRAIN + "--batches 0").assertFails(2, "--batches");
    }
}
