package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.gnn4j.testing.FileServer;
import org.gnn4j.testing.PaperData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReproduceCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeCora() throws IOException {
        PaperData.cora(folder);
    }

    private Outcome reproduce(String words) {
        return Outcome.of("reproduce --data " + folder + " " + briefly() + " " + words);
    }

    private String briefly() {
        return "--report " + folder.resolve("out.html") + " --epochs 3 --hidden 8 --threads 1";
    }

    @Test
    void printsTablesWritesAReportAndResumes() throws IOException {
        Outcome first = reproduce("two-order --runs 2 --methods two-order,gcn");
        first.assertPrints("cora, public split, 2 runs: test accuracy in percent");
        assertTrue(first.out().matches("(?s).*two-order +\\d+\\.\\d ± \\d+\\.\\d +82\\.6\\R.*"), first.out());
        first.assertPrints("not found pubmed: no ind.pubmed.* in " + folder);
        first.assertPrints("16 made, 0 resumed from " + folder.resolve("out.journal"));
        String page = Files.readString(folder.resolve("out.html"));
        assertTrue(page.contains("82.6") && page.contains("cora: test accuracy in percent by labels"), page);

        Outcome again = reproduce("two-order --runs 3 --methods two-order gcn --json");
        assertEquals(8, again.number("runsMade"));
        assertEquals(16, again.number("runsResumed"));
        assertEquals(0.826, again.number("accuracy"));
        assertEquals(1, again.out().lines().count());
    }

    @Test
    void manyStepsGoDownTheRows() {
        Outcome rates = reproduce("dynamic-deep --quick --parts drop-edge --depths 2");
        rates.assertPrints("rate dynamic-deep");
        assertEquals(
                9, rates.out().lines().filter(line -> line.startsWith("  0.")).count());
    }

    @Test
    void dualViewTriesEachAugmentationAndRate() {
        Outcome outcome = reproduce("dual-view --quick --parts augmentations rates --json");
        assertEquals(7, outcome.number("runsMade"));
        for (String rates : new String[] {"0.2 0.0", "0.0 0.2", "0.0 0.0", "0.8 0.8"}) {
            outcome.assertPrints("\"maskFeatures\":\"" + rates.replace(" ", "\",\"dropEdge\":\""));
        }
    }

    @Test
    void aFailedDownloadIsADataSetNotFound() throws IOException {
        PaperData.write(PaperData.GRAPH, folder.resolve("nell.npz"));
        Properties original = System.getProperties();
        try (FileServer empty = new FileServer()) {
            System.setProperties((Properties) original.clone());
            System.setProperty("gnn4j.mirror", empty.address());
            System.setProperty("gnn4j.cache", folder.resolve("cache").toString());
            System.setProperty("gnn4j.data", folder.toString());
            Outcome outcome = Outcome.of("reproduce two-order --data-sets pubmed nell --runs 1 " + briefly());
            outcome.assertPrints("nell, public split, 1 run");
            outcome.assertPrints("cannot be downloaded from " + empty.address());
        } finally {
            System.setProperties(original);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            gcn                                        | 2 | choose from two-order, dynamic-deep, dual-view
            two-order --parts ablation                 | 2 | no part 'ablation'; choose from public, few-labels
            two-order --data-sets photo                | 2 | no data set 'photo'; choose from cora
            dual-view --methods gcn                    | 2 | no method 'gcn'; choose from dual-view
            two-order --depths 2                       | 2 | no experiment on depth
            dynamic-deep --depths 2,x                  | 2 | expected whole numbers
            dynamic-deep --depths 0                    | 2 | layers is 0
            two-order --runs 0                         | 2 | --runs is '0'
            two-order --report notes.txt               | 2 | ends in .html
            two-order --report a.html --journal a.html | 2 | also given as --report
            two-order --report nowhere/a.html          | 1 | there is no folder
            two-order --data nowhere                   | 1 | nowhere: no such folder
            two-order --parts public --methods mlp     | 1 | have none of the methods
            two-order --data-sets pubmed               | 1 | found no data set. pubmed: no ind.pubmed.*
            """)
    void aMistakeGetsOneLineAndNoReport(String words, int exitCode, String cause) {
        reproduce(words).assertFails(exitCode, cause);
        assertFalse(Files.exists(folder.resolve("out.html")));
    }
}
