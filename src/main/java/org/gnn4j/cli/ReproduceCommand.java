package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.gnn4j.io.InputException;
import org.gnn4j.io.text.Destination;
import org.gnn4j.io.text.OwnOutput;
import org.gnn4j.reproduce.Findings;
import org.gnn4j.reproduce.Reproduction;

/** {@code reproduce PAPER}. */
final class ReproduceCommand extends Command {
    private static final String PAPER = "PAPER";

    private static final Option QUICK = new Option("--quick", "", "A small grid on one data set, in about a minute");
    private static final Option DATA = new Option(
            "--data", "FOLDER", "Read all data from here (default: the public graphs, downloaded if need be)");
    private static final Option DATA_SETS =
            new Option("--data-sets", "NAME...", "Only these of the paper's data sets, such as cora");
    private static final Option PARTS =
            new Option("--parts", "NAME...", "Only these of its tables and figures, such as ablation");
    private static final Option METHODS =
            new Option("--methods", "NAME...", "Only these methods, named as in the tables");
    private static final Option DEPTHS =
            new Option("--depths", "N...", "Numbers of layers, for dynamic-deep (default: 2, 4, 8 and so on to 128)");
    private static final Option RUNS = new Option("--runs", "N", "Runs for each score (default: 10 to 100, by part)");
    private static final Option EPOCHS = new Option("--epochs", "N", "Train no model for more than N epochs");
    private static final Option HIDDEN = new Option("--hidden", "N", "Make no model wider than N");
    private static final Option SEED = new Option("--seed", "N", "Seed of each first run (default: 0)");
    private static final Option REPORT =
            new Option("--report", "FILE.html", "The page of tables and curves (default: reproduce-PAPER.html)");
    private static final Option JOURNAL =
            new Option("--journal", "FILE", "Finished runs, to resume from (default: the report's name with .journal)");

    ReproduceCommand() {
        super(
                "reproduce",
                "Rerun the experiments of a paper: two-order, dynamic-deep or dual-view",
                List.of(PAPER),
                List.of(
                        QUICK,
                        DATA,
                        DATA_SETS,
                        PARTS,
                        METHODS,
                        DEPTHS,
                        RUNS,
                        EPOCHS,
                        HIDDEN,
                        SEED,
                        TrainingOptions.THREADS,
                        REPORT,
                        JOURNAL,
                        Option.JSON));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
        Reproduction reproduction = chosen(arguments);
        Path report = report(arguments), journal = journal(arguments, report);
        if (arguments.has(DATA)) {
            reproduction = reproduction.data(folder(arguments.text(DATA)));
        }
        Findings findings = reproduction
                .journal(journal)
                .listener(terminal.showsProgress() ? terminal.err()::println : line -> {})
                .downloads(new Download(terminal.withoutProgress()))
                .run();
        findings.writeReport(report);
        new FindingsSummary(findings, report, journal).print(arguments, terminal);
    }

    private static Path report(Arguments arguments) throws IOException {
        Path report = ReportFile.checked(arguments, REPORT, defaultName(arguments) + ".html");
        if (!arguments.has(REPORT)) {
            arguments.files().writes(REPORT, report, "the report");
        }
        // Overwrites cannot guard the data, which is found only as the runs go. The journal has a check of its own.
        if (OwnOutput.isOthers(report)) {
            throw new UsageException(REPORT.name() + " would write over " + report
                    + ", which is no output of gnn4j; choose another name");
        }
        return report;
    }

    private static Path journal(Arguments arguments, Path report) throws IOException {
        if (arguments.has(JOURNAL)) {
            return Path.of(arguments.text(JOURNAL));
        }
        String name = Destination.of(report).isStream()
                ? defaultName(arguments)
                : report.toString().replaceFirst("\\.\\w+$", "");
        Path journal = Path.of(name + ".journal");
        arguments.files().writes(JOURNAL, journal, "the journal");
        return journal;
    }

    private static String defaultName(Arguments arguments) {
        return "reproduce-" + arguments.operand(PAPER);
    }

    private static Reproduction chosen(Arguments arguments) {
        try {
            Reproduction chosen = Reproduction.of(arguments.operand(PAPER))
                    .dataSets(words(arguments, DATA_SETS))
                    .parts(words(arguments, PARTS))
                    .methods(words(arguments, METHODS))
                    .seed(arguments.number(SEED, 0))
                    .threads(TrainingOptions.threads(arguments));
            if (arguments.has(DEPTHS)) {
                chosen = chosen.depths(depths(arguments));
            }
            if (arguments.has(RUNS)) {
                chosen = chosen.runs(arguments.count(RUNS, 1, TrainingOptions.MOST_RUNS));
            }
            if (arguments.has(EPOCHS)) {
                chosen = chosen.epochs(arguments.count(EPOCHS, 1, Integer.MAX_VALUE));
            }
            if (arguments.has(HIDDEN)) {
                chosen = chosen.hidden(arguments.count(HIDDEN, 1, Integer.MAX_VALUE));
            }
            return arguments.has(QUICK) ? chosen.quick() : chosen;
        } catch (IllegalArgumentException e) {
            throw new UsageException(e.getMessage());
        }
    }

    /** The values of an option, parted by spaces or commas. */
    private static String[] words(Arguments arguments, Option option) {
        return arguments.all(option).stream()
                .flatMap(value -> Arrays.stream(value.split(",")))
                .toArray(String[]::new);
    }

    private static int[] depths(Arguments arguments) {
        try {
            return Arrays.stream(words(arguments, DEPTHS))
                    .mapToInt(Integer::parseInt)
                    .toArray();
        } catch (NumberFormatException e) {
            throw new UsageException(DEPTHS.name() + " is '" + String.join(" ", arguments.all(DEPTHS))
                    + "'; expected whole numbers, as in 2,16,128");
        }
    }

    private static Path folder(String name) throws InputException {
        Path folder = Path.of(name);
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder, "no such folder; expected the one that holds the papers' data sets");
        }
        return folder;
    }
}
