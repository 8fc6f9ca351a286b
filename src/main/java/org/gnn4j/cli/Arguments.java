package org.gnn4j.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
        this.operandNames = new ArrayList<>(command.operands());
        if (Data.isNamedIn(words)) {
            operandNames.remove(Data.OPERAND);
        }
    }

    static Arguments parse(Command command, List<String> words) throws UsageException {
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
        for (String operand : rest) {
            arguments.takeOperand(operand);
        }
        if (!arguments.hasAllOperands()) {
            throw new UsageException(arguments.operandNames.get(arguments.operands.size()) + " is missing; expected "
                    + Help.synopsis(command));
        }
        return arguments;
    }

    /** Messages about memory advise {@code -Xmx}, which is easily put in the wrong place. */
    static void refuseJvmOption(String word) throws UsageException {
        if (word.startsWith("-X") || word.startsWith("-Dgnn4j.")) {
            throw new UsageException(word + " is an option of java; put it before -jar");
        }
    }

    /** The ledger to tell of each file that the command reads or writes, beyond those that these words name. */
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

    long number(Option option, long fallback) throws UsageException {
        try {
            return has(option) ? Long.parseLong(text(option, "")) : fallback;
        } catch (NumberFormatException e) {
            throw refusal(option, "a whole number");
        }
    }

    int count(Option option, int fallback, int most) throws UsageException {
        long count = number(option, fallback);
        if (count < 1 || count > most) {
            throw refusal(option, "a whole number from 1 to " + most);
        }
        return (int) count;
    }

    UsageException refusal(Option option, String expected) {
        return new UsageException(option.name() + " is '" + text(option, "") + "'; expected " + expected);
    }

    private void takeOperand(String word) throws UsageException {
        if (hasAllOperands()) {
            throw new UsageException("unexpected argument '" + word + "'; expected " + Help.synopsis(command)
                    + (operandNames.equals(command.operands()) ? "" : ", where --nodes and --edges replace DATA"));
        }
        operands.add(word);
    }

    private void takeOption(Deque<String> rest) throws UsageException {
        String[] nameAndValue = rest.remove().split("=", 2);
        Option option = find(nameAndValue[0]);
        values.putIfAbsent(option.name(), new ArrayList<>());
        List<String> given = values.get(option.name());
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

    private Option find(String name) throws UsageException {
        List<String> names = new ArrayList<>();
        List<Option> options = new ArrayList<>(command.options());
        if (command.operands().contains(Data.OPERAND)) {
            options.addAll(DataOptions.ALL);
        }
        for (Option option : options) {
            if (option.name().equals(name)) {
                return option;
            }
            names.add(option.name());
        }
        refuseJvmOption(name);
        throw new UsageException(command.name() + " has no option " + name + "; "
                + Spelling.suggestion(name, names, "see " + command.name() + " --help"));
    }

    private boolean hasAllOperands() {
        return operands.size() == operandNames.size();
    }

    /** A value may start with one dash, as a negative number does. */
    private static boolean startsWithValue(Deque<String> rest) {
        return !rest.isEmpty() && !rest.element().startsWith("--");
    }
}
