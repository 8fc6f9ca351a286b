package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.gnn4j.matrix.Workers;
import org.gnn4j.report.Report;

/** Where {@code --report} says to write the page of a training run, and what the page calls the data. */
record ReportFile(Path path, String data) {
    static final Option OPTION =
            new Option("--report", "FILE.html", "Write a page with the first run's curves, scores and t-SNE map");

    /** Returns the option's file, having checked that it can be written. */
    static Optional<ReportFile> of(Arguments arguments, Option option) throws IOException {
        if (!arguments.has(option)) {
            return Optional.empty();
        }
        return Optional.of(new ReportFile(checked(arguments, option, ""), dataName(arguments)));
    }

    /** Returns the page that the option names, or else this one, having checked that it can be written. */
    static Path checked(Arguments arguments, Option option, String otherwise) throws IOException {
        return arguments.output(option, otherwise, ".html", ".htm");
    }

    /** Without its folders, which a page that is passed around should not give away. */
    private static String dataName(Arguments arguments) {
        String given = arguments.hasOperand(Data.OPERAND)
                ? arguments.operand(Data.OPERAND)
                : arguments.text(DataOption.NODES.option, arguments.text(DataOption.EDGES.option));
        Path name = Path.of(given).toAbsolutePath().normalize().getFileName();
        return name == null ? given : name.toString();
    }

    void write(Report report, String model, int threads) throws IOException {
        try (Workers workers = Workers.of(threads)) {
            report.title(model + " on " + data).page(workers).write(path);
        }
    }
}
