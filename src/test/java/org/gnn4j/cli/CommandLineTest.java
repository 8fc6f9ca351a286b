package org.gnn4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    /** The data does not exist, so each mistake must be found before it is read. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                | no command given
            trian g                           | did you mean train?
            frobnicate --help                 | expected one of train
            train                             | DATA is missing
            train g h                         | unexpected argument 'h'
            train g --epohcs 3                | did you mean --epochs?
            train g --pat 3                   | did you mean --patience?
            train g --frobnicate              | see train --help
            train g -Xmx8g                    | put it before -jar
            -Xmx8g train g                    | put it before -jar
            inspect g --runs 2                | inspect has no option --runs
            train g --runs                    | --runs has no value
            train g --runs --json             | --runs has no value
            train g --json=yes                | --json takes no value
            train g --runs 0                  | --runs is '0'; expected a whole number from 1
            train g --runs 4294967297         | --runs is '4294967297'
            train g --threads -2              | --threads is '-2'
            train g --seed 1.5                | --seed is '1.5'; expected a whole number
            train g --model gpt               | two-order
            train g --model dual-view         | use the embed command for it, or choose from two-order
            embed g --model gcn               | use the train command for it, or choose from dual-view
            embed g --out vectors.txt         | expected a name that ends in .csv or .npy
            embed g --out /                   | expected a name that ends in .csv or .npy
            similar g                         | NODE is missing
            similar g 7 --count 0             | --count is '0'
            similar g 7 --runs 2              | similar has no option --runs
            similar g -- 7 --json             | unexpected argument '--json'
            train g --preset best             | expected default, large or paper
            train g --split 60/20/20          | --split: '60/20/20' is not a split
            train g --hidden 0                | --hidden:
            train g --epochs many             | --epochs:
            train g --set dropout             | expected NAME=VALUE
            train g --set dropout=2           | dropout
            train g --set colour=red          | learningRate
            """)
    void badUsageGetsOneLine(String line, String cause) {
        Outcome.of(line).assertFails(2, cause);
    }

    @Test
    void aGraphWithoutLabelsIsToldHowToNameThem() {
        String edges = " testdata/sample/synthetic-bought-together.csv";
        Outcome.of("train" + edges).assertFails(1, "--label");
        Outcome.of("tune" + edges).assertFails(1, "--label");
    }

    @Test
    void badInputGetsOneLineThatNamesTheFile(@TempDir Path folder) throws IOException {
        byte[] whole = Files.readAllBytes(Path.of("testdata/npz/adjacency.npz"));
        Path truncated = Files.write(folder.resolve("half.npz"), Arrays.copyOf(whole, whole.length / 2));
        Outcome.of(false, "inspect", truncated.toString()).assertFails(1, "half.npz");
        Outcome.of("train nowhere.npz").assertFails(1, "nowhere.npz: no such file");
        Outcome.of("train pom.xml").assertFails(1, "pom.xml");
        Outcome.of("train testdata/sample --split masks.npz").assertFails(1, "masks.npz: no such file");
        Outcome.of("train testdata/sample --split testdata/npz/edge-list.npz").assertFails(1, "edge-list.npz");
    }

    @Test
    void aMessageStaysOneLineWhateverItQuotes() {
        Outcome.of("train g --runs 1\n2").assertFails(2, "'1 2'");
    }

    @Test
    void resultsThatCannotBeWrittenAreAFailure() {
        PrintStream closed = new PrintStream(OutputStream.nullOutputStream());
        closed.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(closed, new PrintStream(err, true, UTF_8), false);
        int exitCode = CommandLine.run(new String[] {"inspect", "testdata/sample"}, terminal);
        new Outcome(exitCode, "", err.toString(UTF_8)).assertFails(1, "cannot write to standard output");
    }

    @Test
    void helpAndManualListEveryCommandAndOption() throws IOException {
        String manual = Files.readString(Path.of("docs/command-line.md"));
        for (Command command : CommandLine.COMMANDS) {
            Outcome.of("--help").assertPrints(command.name + " " + command.summary);
            Outcome help = Outcome.of(command.name + " g --help");
            assertEquals(help, Outcome.of("help " + command.name));
            for (Option option : command.options) {
                help.assertPrints(Help.synopsis(option) + " " + option.help());
                assertTrue(manual.contains("`" + Help.synopsis(option) + "`"), option.name() + " is not in the manual");
            }
        }
    }
}
