package org.gnn4j.cli;

import static org.gnn4j.testing.Pages.texts;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportOptionTest {
    private static final String BRIEFLY = " testdata/sample --epochs 3 --hidden 8 --json";

    @TempDir
    Path folder;

    private String page(String line) throws IOException {
        Path file = folder.resolve("report.html");
        assertEquals(
                Outcome.of(line).figures(),
                Outcome.of(line + " --report " + file).figures());
        return Files.readString(file);
    }

    @Test
    void trainWritesOnePageAtAnyThreadCount() throws IOException {
        String html = page("train" + BRIEFLY + " --runs 2 --threads 1");
        assertEquals(List.of("two-order on sample"), texts(html, "//h1"));
        assertEquals(List.of("Loss", "Validation accuracy"), texts(html, "//figcaption"));
        assertTrue(html.contains("the first of 2 runs. Their test accuracy is"));
        assertTrue(texts(html, "//td").contains("price"));
        assertEquals(html, page("train" + BRIEFLY + " --runs 2 --threads 3"));
    }

    @Test
    void autoShowsItsTrialsAndTheBaselines() throws IOException {
        String line = "train" + BRIEFLY + " --model auto";
        Path file = folder.resolve("auto.html");
        Outcome.of(line + " --runs 2 --report " + file).value("model");
        String html = Files.readString(file);
        Outcome first = Outcome.of(line + " --baselines");

        assertEquals(
                first.value("model"),
                texts(html, "//table[thead/tr/th='rank']//td").get(2));
        List<String> accuracies = texts(html, "//tr[td='accuracy']/td");
        assertEquals(4, accuracies.size());
        assertEquals(
                100 * first.number("majorityAccuracy"),
                Double.parseDouble(accuracies.get(2).replace("%", "")),
                0.06);
    }

    @Test
    void embedShowsTheProbeIfThereWasOne() throws IOException {
        assertTrue(texts(page("embed" + BRIEFLY), "//h2").contains("Confusion matrix"));
        String unprobed = page("embed" + BRIEFLY + " --no-probe");
        assertFalse(unprobed.contains("accuracy</dt>"));
        assertTrue(texts(unprobed, "//figcaption").contains("Loss"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"train", "embed"})
    void refusesABadDestinationBeforeReadingTheData(String command) throws IOException {
        String line = command + " no-such-data.npz --report ";
        Outcome.of(line + folder.resolve("missing/report.html")).assertFails(1, "there is no folder");
        Outcome.of(line + Files.createDirectory(folder.resolve("a.html"))).assertFails(1, "is a folder");
        Outcome.of(line + folder.resolve("nodes.csv")).assertFails(2, "ends in .html");
    }
}
