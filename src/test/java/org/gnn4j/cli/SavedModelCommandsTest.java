package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.io.ModelFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedModelCommandsTest {
    private static final String SAMPLE = " testdata/sample";
    private static final String QUICK = " --epochs 30 --hidden 16 --json";

    @TempDir
    static Path folder;

    private static Path model;
    private static Outcome trained;
    private static String predictions;

    @BeforeAll
    static void train() {
        model = folder.resolve("model.safetensors");
        trained = Outcome.of("train" + SAMPLE + QUICK + " --out " + model);
        predictions = predict(SAMPLE);
    }

    private static String predict(String data) {
        Outcome outcome = Outcome.of("predict " + model + data + " --probabilities");
        assertEquals(0, outcome.exitCode(), outcome.err());
        return outcome.out();
    }

    /** The options for the sample, with each line of its nodes changed. Those start with id, label and split. */
    private static String sampleWith(UnaryOperator<String> change) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("testdata/sample/synthetic-products.csv"));
        Path nodes = Files.write(
                Files.createTempFile(folder, "nodes", ".csv"),
                lines.stream().map(change).toList());
        return " --nodes " + nodes + " --edges testdata/sample/synthetic-bought-together.csv";
    }

    /** The only comma within a cell has a space after it. */
    private static String reversed(String line) {
        List<String> cells = new ArrayList<>(List.of(line.split(",(?! )", -1)));
        Collections.reverse(cells);
        return String.join(",", cells);
    }

    @Test
    void predictWritesARowForEachNode() throws IOException {
        assertTrue(predictions.startsWith("id,label,confidence,p(camping),p(cycling),"), predictions);
        assertEquals(401, predictions.lines().count());
        Path file = folder.resolve("predictions.csv");
        assertEquals("", predict(SAMPLE + " --out " + file));
        assertEquals(predictions, Files.readString(file));
        Outcome.of("predict " + model + SAMPLE).assertPrints("id,label,confidence\r\nlamp-100,");
    }

    @Test
    void idsChooseTheRows() {
        List<String> all = predictions.lines().toList(),
                chosen = predict(SAMPLE + " --ids flask-101,lamp-100").lines().toList();
        assertEquals(3, chosen.size());
        for (int row = 1; row <= 2; row++) {
            String[] expected = all.get(3 - row).split(",", -1),
                    actual = chosen.get(row).split(",", -1);
            assertEquals(expected[0] + expected[1], actual[0] + actual[1]);
            assertEquals(Float.parseFloat(expected[2]), Float.parseFloat(actual[2]), 1e-5f);
        }
        Outcome.of("predict " + model + SAMPLE + " --ids nobody").assertFails(1, "'nobody'");
    }

    @Test
    void labelsAndTheOrderOfColumnsDoNotMatter() throws IOException {
        String unlabelled = sampleWith(line -> line.replaceFirst(",[^,]*,[^,]*", ""));
        assertEquals(predictions, predict(unlabelled));
        assertEquals(predictions, predict(unlabelled + " --label label --ignore split"));
        assertEquals(predictions, predict(sampleWith(line -> line.replace(",kitchen,train,", ",attic,soon,"))));
        assertEquals(predictions, predict(sampleWith(SavedModelCommandsTest::reversed)));
    }

    @Test
    void aMissingColumnIsNamed() throws IOException {
        Outcome.of("predict " + model + sampleWith(line -> line.replace(",price,", ",cost,")))
                .assertFails(1, "the column 'price'");
    }

    @Test
    void theModelSettlesWhatAFewRowsLeaveOpen() throws IOException {
        Path tables = Files.createDirectory(folder.resolve("dates")), dated = folder.resolve("dated");
        StringBuilder rows = new StringBuilder("id,kind,class,since\n");
        for (int day = 1; day <= 28; day++) {
            rows.append("n" + day + (day < 15 ? ",early," : ",late,") + day % 3 + "," + day + "/02/2024\n");
        }
        Path nodes = Files.writeString(tables.resolve("nodes.csv"), rows);
        Path edges = Files.writeString(tables.resolve("edges.csv"), "source,target\nn1,n2\n");
        String data = " --nodes " + nodes + " --edges " + edges;
        Outcome.of("train" + data + QUICK + " --label kind --out " + dated).value("testAccuracy");
        Files.writeString(nodes, "id,class,since\nn1,1,1/02/2024\nn2,2,2/02/2024\n");
        Outcome.of("predict " + dated + data).assertPrints("n2,early,");
    }

    @Test
    void evaluateRepeatsTheScoreOfTheFirstRun() {
        assertEquals(
                trained.value("testAccuracy"),
                Outcome.of("evaluate " + model + SAMPLE + " --json").value("accuracy"));
        Outcome.of("evaluate " + model + SAMPLE + " --split all").assertPrints("nodes 380 labelled");

        String random = SAMPLE + " --split 0.5/0.2/0.3";
        Path first = folder.resolve("first");
        Outcome.of("train" + random + QUICK + " --seed 5 --runs 2 --out " + first)
                .value("testAccuracy");
        assertEquals(
                Outcome.of("train" + random + QUICK + " --seed 5").value("testAccuracy"),
                Outcome.of("evaluate " + first + random + " --json").value("accuracy"));
    }

    @Test
    void evaluateMatchesClassesByName() throws IOException {
        // A class that sorts first, on training nodes alone, moves every other class's number.
        String shifted = sampleWith(line -> line.replace(",kitchen,train,", ",attic,train,"));
        assertEquals(
                trained.value("testAccuracy"),
                Outcome.of("evaluate " + model + shifted + " --json").value("accuracy"));
        Outcome withUnknown = Outcome.of("evaluate " + model + shifted + " --split all --json");
        assertTrue(withUnknown.err().contains("'attic'"), withUnknown.err());
        assertTrue(withUnknown.number("accuracy")
                < Outcome.of("evaluate " + model + SAMPLE + " --split all --json")
                        .number("accuracy"));
        Outcome.of("evaluate " + model + sampleWith(line -> line.replaceFirst(",[a-z]+,test,", ",attic,test,")))
                .assertFails(1, "no node has one of the model's classes");
    }

    @Test
    void aModelOfTheFirstFormatRefusesForgottenWeights() {
        String line = "predict testdata/models/gcn.balanced-weighted-text.safetensors" + SAMPLE;
        assertEquals("", Outcome.of(line + " --weight orders").err());
        Outcome.of(line).assertFails(2, "give --weight");
    }

    @Test
    void aPathIsCheckedBeforeTheDataIsRead() {
        Outcome.of("train nowhere --out " + folder.resolve("no/model")).assertFails(1, "there is no folder");
        Outcome.of("embed nowhere --save " + folder.resolve("no/model")).assertFails(1, "there is no folder");
    }

    @Test
    void aSavedEncoderEmbedsAsItDidWhenTrained() throws IOException {
        Path encoder = folder.resolve("encoder"), before = folder.resolve("a.csv"), after = folder.resolve("b.csv");
        Outcome.of("embed" + SAMPLE + QUICK + " --no-probe --save " + encoder + " --out " + before)
                .value("nodes");
        Outcome.of("embed" + SAMPLE + " --from " + encoder + " --out " + after).assertPrints("dimension 16");
        assertEquals(Files.readString(before), Files.readString(after));
        assertEquals(
                Outcome.of("similar" + SAMPLE + " lamp-100" + QUICK).figures(),
                Outcome.of("similar" + SAMPLE + " lamp-100 --json --from " + encoder)
                        .figures());

        Outcome.of("similar" + SAMPLE + " lamp-100 --hidden 8 --from " + encoder)
                .assertFails(2, "--hidden is for training");
    }

    @Test
    void aClassifierEmbedsWithItsLastHiddenLayer() throws IOException {
        Object width = ModelFile.loadClassifier(model).architecture().settings().get("hidden");
        Outcome.of("embed" + SAMPLE + " --from " + model + " --out " + folder.resolve("hidden.csv"))
                .assertPrints("dimension " + width);
    }

    @Test
    void aModelWithTheNameOfATableIsNotReadAsOne(@TempDir Path data) throws IOException {
        Files.writeString(data.resolve("edges.csv"), "source,target\na,b\nb,c\n");
        Files.copy(model, data.resolve("nodes.csv"));
        assertEquals(3, GraphFiles.read(data).nodeCount());
    }
}
