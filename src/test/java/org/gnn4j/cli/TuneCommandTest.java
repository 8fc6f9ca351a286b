package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gnn4j.io.ModelFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneCommandTest {
    private static final String TUNE = "tune testdata/npz/products.npz --threads 1 --budget 300ms ";

    @Test
    void savesTheWinnerThatItReports(@TempDir Path folder) throws IOException {
        Path model = folder.resolve("best.safetensors"), page = folder.resolve("tune.html");
        Outcome tuned =
                Outcome.of(TUNE + "--json --split 0.6/0.2/0.2 --model mlp,sage --out " + model + " --report " + page);
        assertEquals(0.3, tuned.number("budgetSeconds"));
        assertEquals(
                tuned.value("model"),
                ModelFile.loadClassifier(model).architecture().name());
        assertTrue(tuned.value("model").matches("mlp|sage"), tuned.out());
        Outcome evaluated = Outcome.of("evaluate " + model + " testdata/npz/products.npz --split 0.6/0.2/0.2 --json");
        assertEquals(evaluated.number("accuracy"), tuned.number("testAccuracy"));
        assertTrue(Files.readString(page).contains("<h2>Leaderboard</h2>"));
    }

    @Test
    void printsALeaderboardAndTheWinnerWhileItShowsProgress() {
        Outcome tuned = Outcome.of(true, TUNE.strip().split(" "));
        tuned.assertPrints("rank trial model merit validation epochs outcome changes");
        tuned.assertPrints("test accuracy");
        tuned.assertPrints("trials finished");
        assertTrue(tuned.err().contains("] trial 1"), tuned.err());
    }

    @ParameterizedTest
    @CsvSource({
        "--budget 60, 2, with its unit",
        "--budget 0s, 2, with its unit",
        "--budget 99999999999999999999h, 2, to a year",
        "--model gcn nope, 2, is 'nope'",
        "--model dual-view, 2, learns embeddings",
        "--metric r2, 2, expected one of"
    })
    void refuses(String options, int exitCode, String cause) {
        Outcome.of(TUNE + options).assertFails(exitCode, cause);
    }
}
