package org.gnn4j.cli;

import java.io.PrintStream;
import java.util.List;

/** The text of {@code --help}, made from what the commands declare. */
final class Help {
    private static final String USAGE = "Usage: java -jar gnn4j.jar ";

    private Help() {}

    static void print(List<Command> commands, PrintStream out) {
        out.println(USAGE + "COMMAND [OPTIONS]");
        out.println();
        out.println("Graph neural networks in pure Java.");
        out.println();
        Table table = new Table();
        commands.forEach(command -> table.row("  " + command.name, command.summary));
        table.row("  COMMAND --help", "List a command's options")
                .row("  " + CommandLine.VERSION, "Print the version")
                .print(out);
    }

    static void print(Command command, PrintStream out) {
        out.println(USAGE + synopsis(command));
        out.println();
        out.println(command.summary + ".");
        if (command.readsGraph()) {
            out.println(Data.HELP);
        }
        printOptions(command.options, out);
        if (command.readsGraph()) {
            printOptions(DataOption.ALL, out);
        }
    }

    private static void printOptions(List<Option> options, PrintStream out) {
        out.println();
        Table table = new Table();
        options.forEach(option -> table.row("  " + synopsis(option), option.help()));
        table.print(out);
    }

    static String synopsis(Command command) {
        return command.name + " " + String.join(" ", command.operands) + " [OPTIONS]";
    }

    static String synopsis(Option option) {
        return (option.name() + " " + option.placeholder()).strip();
    }
}
