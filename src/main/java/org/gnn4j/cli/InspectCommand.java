package org.gnn4j.cli;

import java.io.IOException;
import java.util.List;

/** {@code inspect DATA}. */
final class InspectCommand implements Command {
    @Override
    public String name() {
        return "inspect";
    }

    @Override
    public String summary() {
        return "Show what was read, what was mended and what will be a feature";
    }

    @Override
    public List<String> operands() {
        return List.of(Data.OPERAND);
    }

    @Override
    public List<Option> options() {
        return List.of(Option.JSON);
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws UsageException, IOException {
        new GraphSummary(Data.readSilently(arguments, terminal)).print(arguments, terminal);
    }
}
