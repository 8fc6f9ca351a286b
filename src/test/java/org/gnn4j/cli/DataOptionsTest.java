package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataOptionsTest {
    private static final String TABLES = " --nodes testdata/sample/synthetic-products.csv"
            + " --edges testdata/sample/synthetic-bought-together.csv";

    @TempDir
    Path folder;

    @Test
    void namedTablesTakeThePlaceOfTheOperand() {
        assertEquals(
                Outcome.of("train testdata/sample --epochs 5 --json").figures(),
                Outcome.of("train" + TABLES + " --label LABEL --epochs 5 --json")
                        .figures());
        Outcome.of("similar" + TABLES + " lamp-100 --epochs 1 --hidden 8").assertPrints("cosine");
        Outcome.of("inspect testdata/sample" + TABLES).assertFails(2, "--nodes and --edges replace DATA");
    }

    @Test
    void inspectShowsEachColumnsReading() {
        Outcome outcome = Outcome.of("inspect testdata/sample --ignore tags,listed --type in_stock=category");
        outcome.assertPrints(
                "price: number, log scale; 22 missing\n brand: category\n in_stock: category\n orders of edges: number"
                        .replace("\n", System.lineSeparator()));
        outcome.assertPrints("share a label on 61.7% of edges");
    }

    @Test
    void notesComeBeforeTraining() throws IOException {
        StringBuilder nodes = new StringBuilder("no;größe;code;desk;segment\n");
        StringBuilder edges = new StringBuilder("from;to;type\n0;stranger;pays\n");
        for (int node = 0; node < 200; node++) {
            nodes.append(node + ";" + node % 7 + ",5;k" + node + "x;d" + node % 4 + ";s" + node % 2 + "\n");
            edges.append(node + ";" + (node + 1) % 200 + ";pays\n" + node + ";" + (node + 2) % 200 + ";shares\n");
        }
        Files.writeString(folder.resolve("a.csv"), nodes, Charset.forName("windows-1252"));
        Files.writeString(folder.resolve("b.csv"), edges);
        Outcome outcome = Outcome.of(
                false, "train", folder.toString(), "--label=segment", "--encoding=windows-1252", "--epochs=2");
        outcome.assertPrints("test accuracy");
        for (String note : new String[] {"1 ids that have no row", "'code' is left out", "'desk' gives", "'shares'"}) {
            assertTrue(outcome.err().contains(note), note + " in " + outcome.err());
        }
    }

    @Test
    void badValuesAreUsageErrors() {
        Outcome.of("inspect testdata/sample --repeats mean").assertFails(2, "one of sum, max, count");
        Outcome.of("inspect testdata/sample --header maybe").assertFails(2, "yes or no");
        Outcome.of("inspect testdata/sample --encoding ansi").assertFails(2, "windows-1252");
        Outcome.of("inspect testdata/npz/products.npz --weight w").assertFails(2, "--weight is for tables");
    }
}
