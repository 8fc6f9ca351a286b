package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gnn4j.graph.Column;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Saved models on the command line, with data that is written otherwise than in training. */
class NewDataTest {
    private static final Path CASES = Path.of("testdata/cases"), SAMPLE = Path.of("testdata/sample");

    @TempDir
    Path folder;

    /** The sample with one of its files changed. */
    private Path sampleWith(String file, UnaryOperator<String> change) throws IOException {
        Path copy = Files.createTempDirectory(folder, "data");
        for (String name : List.of("synthetic-products.csv", "synthetic-bought-together.csv")) {
            String[] headerAndRows = Files.readString(SAMPLE.resolve(name)).split("\n", 2);
            Files.writeString(
                    copy.resolve(name),
                    headerAndRows[0] + "\n"
                            + (name.contains(file) ? change.apply(headerAndRows[1]) : headerAndRows[1]));
        }
        return copy;
    }

    private static String tables(Path data) {
        return " --nodes " + data.resolve("nodes.csv") + " --edges " + data.resolve("edges.csv");
    }

    private static void assertProbabilities(Path expected, String modelAndData) throws IOException {
        Outcome outcome = Outcome.of("predict " + modelAndData + " --probabilities");
        assertEquals(0, outcome.exitCode(), outcome.err());
        List<String> wanted = Files.readAllLines(expected),
                rows = outcome.out().lines().skip(1).toList();
        assertEquals(wanted.size(), rows.size());
        for (int row = 0; row < rows.size(); row++) {
            assertArrayEquals(numbers(wanted.get(row), 0), numbers(rows.get(row), 3), 1e-4);
        }
    }

    private static double[] numbers(String line, int skipped) {
        return Arrays.stream(line.split(",", -1))
                .skip(skipped)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pyg-rounded-weights", "pyg-from-tables"})
    void anImportedModelGivesWhatPygGave(String name) throws IOException {
        Path data = CASES.resolve(name), model = folder.resolve("model");
        Outcome.of("import " + data.resolve("w.safetensors") + " --out " + model);
        assertProbabilities(
                data.resolve("pyg-probabilities.csv"),
                model + (name.endsWith("tables") ? tables(data) : " " + data.resolve("g.npz")));
    }

    /** The files are from release 0.1.0. The data has a huge weight, edges without a reverse, and rare spellings. */
    @Test
    void version1PredictsAndResumesByItsOwnRules() throws IOException {
        Path kept = CASES.resolve("version-1-rules"), resumed = folder.resolve("model");
        String data = tables(kept) + " --weight w";
        assertProbabilities(kept.resolve("probabilities.csv"), kept.resolve("model.safetensors") + data);

        String train = "train" + data
                + " --model gcn --hidden 4 --patience 0 --split 0.5/0.25/0.25 --json --resume --checkpoint "
                + Files.copy(kept.resolve("run.checkpoint"), folder.resolve("run"));
        assertTrue(Outcome.of(train + " --epochs 10").err().contains("resuming after epoch 3"));
        assertTrue(Outcome.of(train + " --epochs 30 --out " + resumed).err().contains("resuming after epoch 10"));
        assertProbabilities(kept.resolve("probabilities.csv"), resumed + data);
    }

    @Test
    void oneHugeWeightCostsNoAccuracy() throws IOException {
        Path huge = sampleWith("together", rows -> rows.replaceFirst(",1\n", ",1000000\n"));
        double usual = Outcome.of("train " + SAMPLE + " --weight orders --json").number("testAccuracy");
        assertEquals(
                usual, Outcome.of("train " + huge + " --weight orders --json").number("testAccuracy"), 0.03);
    }

    @Test
    void anotherSeparatorCaseAndFormChangeNothing() throws IOException {
        Path other = sampleWith(
                "products",
                rows -> Pattern.compile("(?m)(^[^,]*,[^,]*,[^,]*,)(.*)")
                        .matcher(rows)
                        .replaceAll(row -> row.group(1)
                                + Normalizer.normalize(row.group(2), Normalizer.Form.NFD)
                                        .toUpperCase(Locale.ROOT)
                                        .replace(';', '|')));
        String predict = "predict testdata/models/gcn.safetensors ";
        assertEquals(
                Outcome.of(predict + SAMPLE + " --probabilities").out(),
                Outcome.of(predict + other + " --probabilities").out());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "predict testdata/models/gcn.safetensors DATA",
                "evaluate testdata/models/gcn.safetensors DATA",
                "explain testdata/models/gcn.safetensors DATA lamp-100",
                "embed DATA --from testdata/models/grace.safetensors --out OUT",
                "similar DATA lamp-100 --from testdata/models/grace.safetensors"
            })
    void eachCommandSaysWhatTheModelDidNotKnow(String line) throws IOException {
        String command = line.replace("OUT", folder.resolve("vectors.csv").toString());
        assertFalse(Outcome.of(command.replace("DATA", SAMPLE.toString())).err().contains("in training"));
        Path cents = sampleWith("products", rows -> rows.replaceAll("(\\d)\\.(\\d\\d),", "$1$2,"));
        Outcome outcome = Outcome.of(command.replace("DATA", cents.toString()));
        assertEquals(0, outcome.exitCode(), outcome.err());
        assertEquals(
                1,
                outcome.err()
                        .lines()
                        .filter(note -> note.matches(".*'price' are about \\d+ times larger.*"))
                        .count(),
                outcome.err());
    }

    @ParameterizedTest
    @CsvSource({"sage, 1", "gcn, 0"})
    void trainingSaysOnceThatWeightsAreIgnored(String model, int notes) {
        String err = Outcome.of("train " + SAMPLE + " --weight orders --epochs 2 --model " + model)
                .err();
        assertEquals(
                notes, err.lines().filter(line -> line.contains("ignores them")).count(), err);
    }

    @Test
    void predictTakesAsManyColumnsAsTrainDid() throws IOException {
        String names = IntStream.range(0, Column.MAX_COLUMNS)
                .mapToObj(column -> ",c" + column)
                .collect(Collectors.joining());
        List<String> rows = new ArrayList<>(List.of("id,label" + names));
        for (int node = 0; node < 8; node++) {
            rows.add("n" + node + ",k" + node % 2 + ("," + node % 3).repeat(Column.MAX_COLUMNS));
        }
        Files.write(folder.resolve("nodes.csv"), rows);
        Files.writeString(folder.resolve("edges.csv"), "source,target\nn0,n2\n");
        String data = tables(folder) + " --directions";
        Outcome.of("train" + data + " --json --epochs 1 --hidden 2 --split 0.5/0.25/0.25 --out "
                + folder.resolve("model"));
        Outcome.of("predict " + folder.resolve("model") + data).assertPrints("n7,k");
    }

    @Test
    void cutVectorsAreRefusedAndZonesAreRead() {
        Outcome.of("train " + CASES.resolve("cut-vectors")).assertFails(1, "shortened with '...'");
        Outcome.of("inspect " + CASES.resolve("neo4j-zoned")).assertPrints("seen: date");
    }
}
