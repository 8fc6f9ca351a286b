package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.gnn4j.experiment.EmbeddingResults;
import org.gnn4j.experiment.Experiment;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.EmbeddingFile;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.DualView;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbedCommandTest {
    private static final String SMALL = " testdata/npz/products.npz --hidden 16 --epochs 3";
    private static final Trainer SAME =
            Trainer.of(DualView.defaults().with("hidden", 16).with("epochs", 3));

    @TempDir
    Path folder;

    private static Graph sample() throws IOException {
        return GraphFiles.read(Path.of("testdata/npz/products.npz"));
    }

    private static Outcome run(String line, Path lastWord) {
        return Outcome.of(
                false,
                Stream.concat(Stream.of(line.split(" ")), Stream.of(lastWord.toString()))
                        .toArray(String[]::new));
    }

    @Test
    void givesWhatAJavaCallerGets() throws IOException {
        Outcome outcome = run("embed" + SMALL + " --runs 2 --seed 3 --json --out", folder.resolve("a.csv"));
        EmbeddingResults results = Experiment.of(SAME).runs(2).seed(3).embed(sample());
        EmbeddingResults.Probes probes = results.probes().orElseThrow();
        assertEquals(probes.trained().testAccuracy().mean(), outcome.number("testAccuracy"));
        assertEquals(probes.trained().validationAccuracy().mean(), outcome.number("validationAccuracy"));
        outcome.assertPrints("\"untrained\":{\"testAccuracy\":"
                + probes.untrained().testAccuracy().mean());
        assertEquals(results.runs().get(0).lossTerms().get("decorrelation"), outcome.number("decorrelation"));
        assertEquals("false", outcome.value("collapsed"));
        assertEquals(Workers.kernels(), outcome.value("kernels"));
        assertTrue(outcome.number("epochMillis") > 0, outcome.out());
        assertEquals("", outcome.err());

        EmbeddingFile.at(folder.resolve("b.csv")).write(results.embeddings());
        assertEquals(-1, Files.mismatch(folder.resolve("a.csv"), folder.resolve("b.csv")));
    }

    @Test
    void withoutLabelsOrTheProbeTheVectorsAreTheSame() throws IOException {
        run("embed" + SMALL + " --out", folder.resolve("probed.npy")).assertPrints("(untrained encoder: 0.");
        Outcome skipped = run("embed" + SMALL + " --no-probe --json --out", folder.resolve("skipped.npy"));
        assertEquals("null", skipped.value("testAccuracy"));
        assertEquals("null", skipped.value("untrained"));
        String unlabelled = sampleWithoutLabels().toString(),
                out = folder.resolve("unlabelled.npy").toString();
        Outcome.of(false, "embed", unlabelled, "--hidden=16", "--epochs=3", "--out", out)
                .assertPrints("probe none");

        assertEquals(-1, Files.mismatch(folder.resolve("probed.npy"), folder.resolve("skipped.npy")));
        assertEquals(-1, Files.mismatch(folder.resolve("probed.npy"), folder.resolve("unlabelled.npy")));
    }

    private Path sampleWithoutLabels() throws IOException {
        Path copy = folder.resolve("unlabelled.npz");
        try (ZipFile sample = new ZipFile("testdata/npz/products.npz");
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(copy))) {
            for (ZipEntry array : Collections.list(sample.entries())) {
                if (array.getName().matches("(adj|attr)_.*")) {
                    out.putNextEntry(new ZipEntry(array.getName()));
                    sample.getInputStream(array).transferTo(out);
                }
            }
        }
        return copy;
    }

    @Test
    void theDefaultGoesByTheGraphUnlessASettingIsNamed() {
        String weak = "embed testdata/cases/weak-columns --json";
        Outcome usual = Outcome.of(weak);
        assertEquals("dual-view", usual.value("model"));
        assertTrue(usual.number("testAccuracy") > 0.95, usual.out());
        assertEquals("", usual.err());
        weak += " --ignore count length";
        assertEquals("fastrp", Outcome.of(weak).value("model"));
        assertEquals("fastrp", Outcome.of(weak + " --model auto --set steps=2").value("model"));
        assertEquals("dual-view", Outcome.of(weak + " --hidden 8").value("model"));
        Outcome.of(weak + " --model fastrp --epochs 3").assertFails(2, "fastrp has no setting 'epochs'");
    }

    @Test
    void aRunThatBeganAsDualViewResumesAsThat() {
        String line = "embed testdata/cases/weak-columns --no-probe --json --resume";
        run(line + " --epochs 29 --checkpoint", folder.resolve("run")).assertPrints("dual-view");
        Outcome resumed = run(line + " --checkpoint", folder.resolve("run"));
        assertEquals(30, resumed.number("epochs"));
        assertTrue(resumed.err().contains("resuming after epoch 29"), resumed.err());
    }

    @Test
    void aBadPlaceIsRefusedBeforeTheDataIsRead() {
        run("embed nowhere.npz --out", folder.resolve("missing/a.csv")).assertFails(1, "there is no folder");
    }

    @Test
    void aCollapseIsSaid() {
        // With the distance alone to minimise, the best encoder gives every node one vector.
        String collapsing = " --hidden 4 --epochs 300 --set standardise=false varianceWeight=0"
                + " learningRate=0.05 weightDecay=1";
        Outcome embed = Outcome.of("embed testdata/npz/products.npz" + collapsing + " --json");
        assertEquals("true", embed.value("collapsed"));
        assertTrue(embed.err().startsWith("warning: the embeddings collapsed"), embed.err());
        assertEquals(
                embed.err(),
                Outcome.of("similar testdata/npz/products.npz lamp-100" + collapsing)
                        .err());
    }

    @Test
    void aTerminalSeesTheThreeLosses() {
        Outcome outcome = Outcome.of(true, ("embed" + SMALL + " --runs 2").split(" "));
        assertTrue(
                outcome.err().matches("(run ./2  epoch ./3  distance \\S+ variance \\S+ decorrelation \\S+ *\r)+ +\r"),
                outcome.err());
    }

    @Test
    void similarListsWhatAJavaCallerGets() throws IOException {
        Graph graph = sample();
        List<Embeddings.Neighbour> nearest =
                SAME.fitEncoder(graph).encoder().embed(graph).nearest("lamp-100", 10);
        List<String> lines = Outcome.of("similar" + SMALL + " lamp-100")
                .out()
                .lines()
                .skip(1)
                .toList();
        assertEquals(
                nearest.stream()
                        .map(node -> node.id() + " " + Text.fixed(node.cosine(), 4))
                        .toList(),
                lines.stream().map(line -> line.replaceAll(" +", " ")).toList());
        Outcome.of("similar" + SMALL + " lamp-100 --count 1 --json")
                .assertPrints("\"nearest\":[{\"id\":\"" + nearest.get(0).id() + "\",\"cosine\":"
                        + nearest.get(0).cosine() + "}]");
    }

    @Test
    void anUnknownIdIsRefusedBeforeAnyProgress() {
        Outcome.of(true, "similar", "testdata/npz/products.npz", "--", "-7").assertFails(1, "no node has the id '-7'");
    }
}
