package org.gnn4j.cli;

import java.io.IOException;
import java.util.List;

/** {@code inspect DATA}. */
final class InspectCommand extends Command {
    InspectCommand() {
        super(
                "inspect",
                "Show what was read, what was mended and what will be a feature",
                List.of(Data.OPERAND),
                List.of(TrainingOptions.THREADS, Option.JSON));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
        new GraphSummary(Data.readSilently(arguments, terminal)).print(arguments, terminal);
    }
}
