package org.gnn4j.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Runs the command that the arguments name, and turns each failure into one line. */
final class CommandLine {
    static final int OK = 0;
    static final int BAD_INPUT = 1;
    static final int BAD_USAGE = 2;
    static final int FAULT = 3;
    static final String VERSION = "--version";

    static final List<Command> COMMANDS = List.of(
            new TrainCommand(),
            new TuneCommand(),
            new PredictCommand(),
            new EvaluateCommand(),
            new ExplainCommand(),
            new EmbedCommand(),
            new SimilarCommand(),
            new InspectCommand(),
            new ImportCommand(),
            new ReproduceCommand());

    private CommandLine() {}

    /** Returns the exit code. */
    static int run(String[] args, Terminal terminal) {
        try {
            dispatch(args, terminal);
            if (terminal.out().checkError()) {
                throw new IOException("cannot write to standard output; is the disk full?");
            }
            return OK;
        } catch (IOException | RuntimeException | Error failure) {
            return Failures.report(failure, terminal);
        }
    }

    private static void dispatch(String[] args, Terminal terminal) throws IOException {
        List<String> words = Arrays.asList(args);
        if (Main.asksForHelp(args)) {
            printHelp(words, terminal);
        } else if (words.isEmpty()) {
            throw new UsageException("no command given; " + choices());
        } else if (words.get(0).equals(VERSION)) {
            String version = Main.class.getPackage().getImplementationVersion();
            terminal.out().println("gnn4j " + Objects.requireNonNullElse(version, "(unknown version)"));
        } else {
            Command command = find(words.get(0));
            Arguments arguments = Arguments.parse(command, words.subList(1, words.size()));
            arguments.files().registerNamed(command, arguments);
            // If an output file is standard output, the summary must not follow its bytes.
            PrintStream out = arguments.files().writesToStandardOutput() ? terminal.err() : terminal.out();
            command.run(arguments, new Terminal(out, terminal.err(), terminal.showsProgress()));
        }
    }

    private static void printHelp(List<String> words, Terminal terminal) {
        for (String word : words) {
            if (!word.equals("help") && !word.startsWith("-")) {
                Help.print(find(word), terminal.out());
                return;
            }
        }
        Help.print(COMMANDS, terminal.out());
    }

    private static Command find(String name) {
        for (Command command : COMMANDS) {
            if (command.name.equals(name)) {
                return command;
            }
        }
        Arguments.refuseJvmOption(name);
        throw new UsageException("there is no command '" + name + "'; " + Typos.suggestion(name, names(), choices()));
    }

    private static String choices() {
        return "expected one of " + String.join(", ", names()) + ", or --help";
    }

    private static List<String> names() {
        return COMMANDS.stream().map(command -> command.name).toList();
    }
}
