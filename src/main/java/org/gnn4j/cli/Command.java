package org.gnn4j.cli;

import java.io.IOException;
import java.util.List;

/** One command. To add one, extend this and list it in {@link CommandLine}. */
abstract class Command {
    final String name;
    /** One line for the help. */
    final String summary;
    /** What the help calls the arguments that are not options. All are required. */
    final List<String> operands;

    final List<Option> options;

    Command(String name, String summary, List<String> operands, List<Option> options) {
        this.name = name;
        this.summary = summary;
        this.operands = operands;
        this.options = options;
    }

    /** Whether it also takes every {@link DataOption}. */
    boolean readsGraph() {
        return operands.contains(Data.OPERAND);
    }

    abstract void run(Arguments arguments, Terminal terminal) throws IOException;
}
