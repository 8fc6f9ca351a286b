package org.gnn4j.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OverwritesTest {
    private static final Path MODEL = Path.of("testdata/models/gcn.safetensors");

    @TempDir
    Path folder;

    @Test
    void anInputIsNeverWrittenOver() throws IOException {
        String table = "source,target\na,b\n";
        Path edges = Files.writeString(folder.resolve("edges.csv"), table);
        String out = " --out " + folder.resolve("./edges.csv");
        Outcome.of("embed " + edges + out).assertFails(2, "also given as DATA");
        Outcome.of("embed --edges a:a=" + edges + out).assertFails(2, "also given as --edges");
        Outcome.of("train testdata/sample --labels " + edges + out).assertFails(2, "also given as --labels");
        assertEquals(table, Files.readString(edges));

        Path model = Files.copy(MODEL, folder.resolve("model"));
        Outcome.of("predict " + model + " testdata/sample --out " + model).assertFails(2, "also given as MODEL");
        assertEquals(-1, Files.mismatch(MODEL, model));
    }

    @Test
    void twoOutputsNeedTwoNames() {
        Path run = folder.resolve("run");
        Outcome.of("train testdata/sample --out " + run + " --checkpoint " + run)
                .assertFails(2, "--checkpoint would write over " + run + ", which is also given as --out");
    }

    @Test
    void noFileInTheDataFolderIsLostWhetherReadOrNot() throws IOException {
        Path data = copyOf("sample"), products = data.resolve("synthetic-products.csv");
        for (String command : List.of("predict " + MODEL, "train", "tune", "embed")) {
            assertKept(products, command + " " + data + " --out " + products);
        }
        assertKept(products, "embed " + data + " --save " + products);
        assertKept(products, "train " + data + " --checkpoint " + products);
        Path labels = Files.writeString(data.resolve("labels.csv"), "id,label\nlamp-100,a\n");
        Path array = Files.writeString(data.resolve("features.npy"), "?NUMPY");
        Path deeper =
                Files.writeString(Files.createDirectory(data.resolve("mapping")).resolve("names.csv"), "a\n");
        for (Path unread : List.of(labels, array, deeper)) {
            assertKept(unread, "predict " + MODEL + " " + data + " --out " + unread);
        }
    }

    @Test
    void siblingsAndMasksAreKept() throws IOException {
        Path planetoid = copyOf("planetoid"), sibling = planetoid.resolve("ind.tiny.ally");
        assertKept(sibling, "train " + planetoid.resolve("ind.tiny") + " --out " + sibling);
        Path masks = Files.copy(Path.of("testdata/npz/adjacency.npz"), folder.resolve("masks-0.npz"));
        for (String split : List.of("masks-0.npz", "masks-*.npz")) {
            assertKept(masks, "train testdata/npz/edge-list.npz --split " + folder + "/" + split + " --out " + masks);
        }
    }

    @Test
    void theIdsBesideAnArrayReplaceOnlyTheirLike() throws IOException {
        String out = " --out " + folder.resolve("e.npy");
        Path ids = Files.writeString(folder.resolve("e.ids.csv"), "id\r\nlamp-100\r\n");
        Outcome.of("embed testdata/sample" + out).assertFails(1, "e.ids.csv: would be replaced");
        Files.writeString(folder.resolve("e.npy"), "");
        assertKept(ids, "embed --edges testdata/sample/synthetic-bought-together.csv --nodes " + ids + out);
        Files.delete(ids);
        Outcome.of("embed testdata/sample --save " + ids + out).assertFails(2, "also given as --save");
    }

    @Test
    void aRerunReplacesItsOwnOutputsInTheDataFolder() throws IOException {
        Path data = copyOf("sample");
        for (String command : List.of(
                "train D --epochs 1 --json --out D/model --report D/r.html --checkpoint D/run --resume",
                "predict D/model D --probabilities --out D/p.csv",
                "explain D/model D lamp-100 --out D/why.svg",
                "embed D --epochs 1 --no-probe --out D/e.npy --save D/encoder",
                "embed D --from D/encoder --out D/e.csv")) {
            for (int run = 0; run < 2; run++) {
                Outcome outcome = Outcome.of(command.replace("D", data.toString()));
                assertEquals(0, outcome.exitCode(), outcome.err());
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksHideNothing() throws IOException {
        Path data = copyOf("sample"), products = data.resolve("synthetic-products.csv");
        Path linked = Files.createSymbolicLink(folder.resolve("linked"), data);
        for (Path alias : List.of(
                linked.resolve(products.getFileName()),
                Files.createSymbolicLink(folder.resolve("soft.csv"), products),
                Files.createLink(folder.resolve("hard.csv"), products))) {
            assertKept(products, "predict " + MODEL + " " + data + " --out " + alias);
        }
        String train = "train testdata/sample --out " + data.resolve("new") + " --checkpoint ";
        Outcome.of(train + linked.resolve("new")).assertFails(2, "also given as --out");
        Outcome.of(train + Files.createSymbolicLink(folder.resolve("dangling"), Path.of("linked/new")))
                .assertFails(2, "also given as --out");

        String reproduce = "reproduce two-order --data " + data + " --report ";
        assertKept(products, reproduce + Files.createSymbolicLink(folder.resolve("r.html"), products));
        Outcome.of(reproduce + data.resolve("r.html") + " --journal " + linked.resolve("r.html"))
                .assertFails(2, "also given as --report");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void standardOutputGetsTheFileAloneWhereTheShellLeftOff() throws Exception {
        Path model = folder.resolve("model"), log = folder.resolve("log");
        String weights = "testdata/fixtures/pyg/gcn-2.safetensors";
        Outcome.of("import " + weights + " --out " + model).assertPrints("gcn");
        String gnn4j = "\"$0\" -Dgnn4j.kernels=scalar -cp target/classes " + Main.class.getName() + " import " + weights
                + " --out /dev/stdout";
        String script = "{ printf a; " + gnn4j + "; printf b; } > \"$1\"; " + gnn4j + " >> \"$1\"";
        Process shell = new ProcessBuilder(
                        "sh", "-c", script, System.getProperty("java.home") + "/bin/java", log.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertEquals(0, shell.waitFor());
        String bytes = Files.readString(model, ISO_8859_1);
        assertEquals("a" + bytes + "b" + bytes, Files.readString(log, ISO_8859_1));
    }

    private static void assertKept(Path file, String command) throws IOException {
        byte[] before = Files.readAllBytes(file);
        Outcome.of(command).assertFails(2, "would write over");
        assertArrayEquals(before, Files.readAllBytes(file));
    }

    private Path copyOf(String name) throws IOException {
        Path copy = Files.createDirectory(folder.resolve(name));
        try (Stream<Path> files = Files.list(Path.of("testdata", name))) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        return copy;
    }
}
