package org.gnn4j.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A model reads new data as its training data was read. */
class ReadingOptionsTest {
    @TempDir
    Path folder;

    private String model;
    private String data;

    @BeforeEach
    void writeTables() throws IOException {
        StringBuilder nodes = new StringBuilder("id,code,:LABEL,kind,size\n"),
                edges = new StringBuilder("source,target,type,paid,days\n");
        for (int node = 0; node < 60; node++) {
            nodes.append(node + "," + node * 7 % 60 + "," + (node % 5 == 0 ? "hub" : "shop") + "," + node % 2 + ".0,"
                    + node % 7 + "\n");
            edges.append(node + "," + (node + 2) % 60 + ",sells," + (1 + node % 9) + ",1\n" + node + ","
                    + (node + 5) % 60 + ",owns,1,2\n");
        }
        Path tables = Files.createDirectory(folder.resolve("data"));
        Files.writeString(tables.resolve("nodes.csv"), nodes);
        Files.writeString(tables.resolve("edges.csv"), edges);
        data = tables.toString();
        model = folder.resolve("model.safetensors").toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--node-types shop",
                "--edge-types sells",
                "--weight paid",
                "--weight paid --repeats max",
                "--directions",
                "--id code"
            })
    void optionsNeedNotBeRepeated(String options) {
        train(options);
        Outcome repeated = predict(" " + options), left = predict("");
        assertEquals(0, left.exitCode(), left.err());
        assertEquals(repeated.out(), left.out());
        assertEquals(
                Outcome.of("evaluate " + model + " " + data + " --json --label kind " + options)
                        .number("accuracy"),
                Outcome.of("evaluate " + model + " " + data + " --json").number("accuracy"));
    }

    @ParameterizedTest
    @CsvSource({
        "--seed 0, --weight paid",
        "--weight paid, --weight days",
        "--seed 0, --directions",
        "--seed 0, --repeats count",
        "--node-types shop, --node-types hub",
        "--seed 0, --edge-types owns",
        "--id code, --id id",
        "--type size=category, --type size=number"
    })
    void aContradictionIsRefused(String trained, String given) {
        train(trained);
        predict(" " + given).assertFails(2, "leave " + given.split(" ", -1)[0] + " out");
    }

    @Test
    void laterFilesMayNameAColumnOtherwiseOrLackAType() throws IOException {
        train("--weight paid --edge-types sells owns");
        Files.writeString(folder.resolve("data/edges.csv"), "source,target,type,total\n1,2,sells,4\n");
        predict("").assertFails(1, "no column 'paid'");
        assertEquals(0, predict(" --weight total").exitCode());
    }

    @Test
    void idSpacesMustBeGivenAgain() {
        String nodes = " --nodes c=" + data + "/nodes.csv", edges = data + "/edges.csv";
        assertEquals(
                0,
                Outcome.of("train --label kind --epochs 3 --out " + model + nodes + " --edges c:v=" + edges)
                        .exitCode());
        Outcome.of("predict " + model + nodes + " --edges " + edges).assertFails(2, "id spaces c, v");
    }

    @Test
    void graphMlIsReadAsInTraining() {
        data = "testdata/cases/graphml/split.graphml";
        assertEquals(
                0,
                Outcome.of("train " + data + " --weight weight --epochs 3 --out " + model)
                        .exitCode());
        Outcome left = predict("");
        assertEquals(0, left.exitCode(), left.err());
        assertEquals(predict(" --weight weight").out(), left.out());
        predict(" --directions").assertFails(2, "without --directions");
    }

    private void train(String options) {
        Outcome outcome =
                Outcome.of("train " + data + " --json --label kind --epochs 3 --out " + model + " " + options);
        assertEquals(0, outcome.exitCode(), outcome.err());
    }

    private Outcome predict(String options) {
        return Outcome.of("predict " + model + " " + data + " --probabilities" + options);
    }
}
