package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gnn4j.io.text.Destination;
import org.gnn4j.io.text.OutputFile;

/** The words after a command's name, sorted into its operands and the values of its options. */
final class Arguments {
    /** What follows is operands, even if it starts with a dash, as a node's id may. */
    private static final String END_OF_OPTIONS = "--";

    private final Command command;
    private final List<String> operandNames;
    private final List<String> operands = new ArrayList<>();
    private final Map<String, List<String>> values = new HashMap<>();
    private final Overwrites files = new Overwrites();

    private Arguments(Command command, List<String> words) {
        this.command = command;
        this.operandNames = new ArrayList<>(command.operands);
        if (Data.isNamedIn(words)) {
            operandNames.remove(Data.OPERAND);
        }
    }

    static Arguments parse(Command command, List<String> words) {
        Arguments arguments = new Arguments(command, words);
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty() && !rest.element().equals(END_OF_OPTIONS)) {
            if (rest.element().startsWith("-")) {
                arguments.takeOption(rest);
            } else {
                arguments.takeOperand(rest.remove());
            }
        }
        rest.poll();
        rest.forEach(arguments::takeOperand);
        if (!arguments.hasAllOperands()) {
            throw new UsageException(arguments.operandNames.get(arguments.operands.size()) + " is missing; expected "
                    + Help.synopsis(command));
        }
        return arguments;
    }

    /** Messages about memory advise {@code -Xmx}, which is easily put in the wrong place. */
    static void refuseJvmOption(String word) {
        if (word.startsWith("-X") || word.startsWith("-Dgnn4j.")) {
            throw new UsageException(word + " is an option of java; put it before -jar");
        }
    }

    /** Where a command registers the files that it reads or writes, beyond those that these words name. */
    Overwrites files() {
        return files;
    }

    String operand(String name) {
        return operands.get(operandNames.indexOf(name));
    }

    boolean hasOperand(String name) {
        return operandNames.contains(name);
    }

    boolean has(Option option) {
        return values.containsKey(option.name());
    }

    List<String> all(Option option) {
        return values.getOrDefault(option.name(), List.of());
    }

    /** Returns the value given last. */
    String text(Option option, String fallback) {
        List<String> given = all(option);
        return given.isEmpty() ? fallback : given.get(given.size() - 1);
    }

    String text(Option option) {
        return text(option, "");
    }

    Optional<Path> path(Option option) {
        return has(option) ? Optional.of(Path.of(text(option))) : Optional.empty();
    }

    /** Returns all values, which spaces or commas may part. */
    String[] list(Option option) {
        return has(option) ? String.join(",", all(option)).split(",", -1) : new String[0];
    }

    /** Returns the values of an option that takes {@code NAME=VALUE...}. */
    Map<String, String> assignments(Option option, String example) {
        Map<String, String> assignments = new LinkedHashMap<>();
        for (String assignment : all(option)) {
            String[] nameAndValue = assignment.split("=", 2);
            if (nameAndValue.length < 2) {
                throw new UsageException(
                        option.name() + " has '" + assignment + "'; expected NAME=VALUE, as in " + example);
            }
            assignments.put(nameAndValue[0], nameAndValue[1]);
        }
        return assignments;
    }

    /** Returns the file that the option names, or else the fallback, having checked its suffix and that it can be written. */
    Path output(Option option, String fallback, String... suffixes) throws IOException {
        // The suffix also keeps a forgotten value, as in "--report nodes.csv", from overwriting the data.
        String name = text(option, fallback);
        Path file = Path.of(name);
        if (Stream.of(suffixes).noneMatch(name.toLowerCase(Locale.ROOT)::endsWith)
                && !Destination.of(file).isStream()) {
            throw refusal(option, "a file name that ends in " + suffixes[0]);
        }
        OutputFile.at(file);
        return file;
    }

    long number(Option option, long fallback) {
        try {
            return has(option) ? Long.parseLong(text(option)) : fallback;
        } catch (NumberFormatException e) {
            throw refusal(option, "a whole number");
        }
    }

    int count(Option option, int fallback, int most) {
        long count = number(option, fallback);
        if (count < 1 || count > most) {
            throw refusal(option, "a whole number from 1 to " + most);
        }
        return (int) count;
    }

    UsageException refusal(Option option, String expected) {
        return new UsageException(option.name() + " is '" + text(option) + "'; expected " + expected);
    }

    private void takeOperand(String word) {
        if (hasAllOperands()) {
            throw new UsageException("unexpected argument '" + word + "'; expected " + Help.synopsis(command)
                    + (operandNames.equals(command.operands) ? "" : ", where --nodes and --edges replace DATA"));
        }
        operands.add(word);
    }

    private void takeOption(Deque<String> rest) {
        String[] nameAndValue = rest.remove().split("=", 2);
        Option option = find(nameAndValue[0]);
        List<String> given = values.computeIfAbsent(option.name(), name -> new ArrayList<>());
        if (option.isFlag()) {
            if (nameAndValue.length > 1) {
                throw new UsageException(option.name() + " takes no value, but has '" + nameAndValue[1] + "'");
            }
            return;
        }
        if (nameAndValue.length == 1 && !startsWithValue(rest)) {
            throw new UsageException(option.name() + " has no value; expected " + Help.synopsis(option));
        }
        given.add(nameAndValue.length > 1 ? nameAndValue[1] : rest.remove());
        // A shell turns a glob into many words. They are this option's, unless an operand is still to come.
        while (option.takesSeveral() && hasAllOperands() && startsWithValue(rest)) {
            given.add(rest.remove());
        }
    }

    private Option find(String name) {

        List<Option> options = new ArrayList<>(command.options);
        if (command.readsGraph()) {
            options.addAll(DataOption.ALL);
        }
        for (Option option : options) {
            if (option.name().equals(name)) {
                return option;
            }
        }
        refuseJvmOption(name);
        List<String> names = options.stream().map(Option::name).toList();
        throw new UsageException(command.name + " has no option " + name + "; "
                + Typos.suggestion(name, names, "see " + command.name + " --help"));
    }

    private boolean hasAllOperands() {
        return operands.size() == operandNames.size();
    }

    /** A value may start with one dash, as a negative number does. */
    private static boolean startsWithValue(Deque<String> rest) {
        return !rest.isEmpty() && !rest.element().startsWith("--");
    }
}
