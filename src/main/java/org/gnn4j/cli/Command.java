package org.gnn4j.cli;

import java.io.IOException;
import java.util.List;

/** One command. To add one, implement this and list it in {@link CommandLine}. */
interface Command {
    String name();

    /** One line for the help. */
    String summary();

    /** What the help calls the arguments that are not options. All are required. */
    List<String> operands();

    List<Option> options();

    void run(Arguments arguments, Terminal terminal) throws UsageException, IOException;
}
