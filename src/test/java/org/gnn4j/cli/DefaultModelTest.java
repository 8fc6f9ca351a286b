package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code train} does with no option but the data. */
class DefaultModelTest {
    @ParameterizedTest
    @ValueSource(strings = {"weak-columns", "weak-columns --model gcn", "direction --directions", "edge-column"})
    void findsWhatDecides(String data) {
        assertTrue(Outcome.of("train testdata/cases/" + data + " --json").number("testAccuracy") > 0.95);
    }

    @Test
    void saysWhereDirectionSeemsToMatter() {
        assertTrue(Outcome.of("train testdata/cases/direction --epochs 1").err().contains("add --directions"));
        assertFalse(
                Outcome.of("train testdata/cases/edge-column --epochs 1").err().contains("--directions"));
    }

    @Test
    void aModelReadsEdgeColumnsAndTypesAgain(@TempDir Path folder) {
        Path model = folder.resolve("model");
        Outcome trained = Outcome.of("train testdata/cases/edge-column --model residual --json --out " + model);
        Outcome evaluated = Outcome.of("evaluate " + model + " testdata/cases/edge-column --split 0.6/0.2/0.2 --json");
        assertEquals(trained.number("testAccuracy"), evaluated.number("accuracy"));
        assertEquals(trained.number("testCalibrationError"), evaluated.number("calibrationError"), 1e-6);
        assertEquals(trained.value("positiveClass"), evaluated.value("positiveClass"));
        assertEquals("roc-auc", trained.value("metric"));
        assertTrue(Set.of("oak", "elm").contains(trained.value("positiveClass")));
    }

    @Test
    void resumesASearchAndARunThatBeganAsTwoOrder(@TempDir Path folder) {
        String train = "train testdata/sample --json --resume --checkpoint ";
        String search = train + folder.resolve("search") + " --model auto --epochs 5";
        assertEquals(
                Outcome.of(search).value("testAccuracy"), Outcome.of(search).value("testAccuracy"));
        assertTrue(Outcome.of(search).err().contains("resuming the search"));
        Outcome.of(train + folder.resolve("run") + " --epochs 5").value("model");
        assertEquals("two-order", Outcome.of(train + folder.resolve("run")).value("model"));
    }

    @Test
    void takesAMetric() {
        assertEquals(
                "macro-f1",
                Outcome.of("train testdata/sample --model auto --epochs 2 --metric macro-f1 --json")
                        .value("metric"));
        Outcome.of("train testdata/sample --metric best").assertFails(2, "--metric");
    }
}
