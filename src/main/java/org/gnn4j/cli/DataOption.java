package org.gnn4j.cli;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Repeats;
import org.gnn4j.io.Tables;
import org.gnn4j.support.Enums;

/** The options that say how tables are read. Every command that takes a graph has them. */
enum DataOption {
    NODES("--nodes", "[SPACE=]FILE...", "Tables with a row for each node"),
    EDGES("--edges", "[SPACE:SPACE=]FILE...", "Tables with a row for each edge"),
    LABEL("--label", "COLUMN", "What to predict (default: label, class or target)"),
    LABELS("--labels", "[SPACE=]FILE", "A table of ids and labels"),
    FEATURES("--features", "[SPACE=]FILE", "Sparse features: node,feature,value rows, or JSON of id to features"),
    ID("--id", "COLUMN", "The nodes' ids (default: id, else the first)"),
    SOURCE("--source", "COLUMN", "Where edges start (default: source, from)"),
    TARGET("--target", "COLUMN", "Where edges end (default: target, to)"),
    WEIGHT("--weight", "COLUMN", "The edges' weights (default: none)"),
    REPEATS("--repeats", "RULE", "How repeated edges merge: sum, max or count (default: sum)"),
    DIRECTIONS("--directions", "", "Make features of each node's incoming and outgoing edges"),
    SPLIT("--split-column", "COLUMN", "What says train, validation or test (default: split)"),
    IGNORE("--ignore", "COLUMN...", "Columns to leave unread"),
    TYPE("--type", "COLUMN=KIND...", "Read a column as number, boolean, category, date, tags, text or vector"),
    NODE_TYPES("--node-types", "TYPE...", "Keep only nodes of these types"),
    EDGE_TYPES("--edge-types", "TYPE...", "Keep only edges of these types"),
    UNLABELLED("--unlabelled", "MARK...", "Labels that mean no label, such as unknown"),
    KEEP_UNKNOWN("--keep-unknown", "", "Make nodes of ids that the node tables lack, however many"),
    ENCODING("--encoding", "NAME", "The tables' encoding, such as windows-1252 (default: UTF-8)"),
    SEPARATOR("--separator", "CHARACTER", "What parts cells: a character, tab or space"),
    QUOTES("--quotes", "STYLE", "How a cell holds a quote: doubled, backslash or none (default: doubled)"),
    HEADER("--header", "yes|no", "Whether a row names the columns"),
    DECIMAL("--decimal", "comma|point", "The decimal mark"),
    DATES("--dates", "day-first|month-first", "The order in dates such as 01/02/2024");

    static final List<Option> ALL = Stream.of(values()).map(data -> data.option).toList();

    @SuppressWarnings("ImmutableEnumChecker") // An Option is a record of strings.
    final Option option;

    DataOption(String name, String placeholder, String help) {
        this.option = new Option(name, placeholder, help);
    }

    static Tables applyAll(Arguments arguments, Tables tables) {
        for (DataOption data : values()) {
            if (arguments.has(data.option)) {
                data.apply(arguments, tables);
            }
        }
        return tables;
    }

    private void apply(Arguments arguments, Tables tables) {
        List<String> all = arguments.all(option);
        String last = arguments.text(option);
        switch (this) {
            case NODES -> all.forEach(value -> tables.nodes(file(value), spaces(value)));
            case EDGES -> all.forEach(value -> addEdges(value, tables));
            case LABEL -> tables.label(last);
            case LABELS -> all.forEach(value -> tables.labels(file(value), spaces(value)));
            case FEATURES -> all.forEach(value -> tables.features(file(value), spaces(value)));
            case ID -> tables.id(last);
            case SOURCE -> tables.source(last);
            case TARGET -> tables.target(last);
            case WEIGHT -> tables.weight(last);
            case REPEATS -> tables.repeats(constant(arguments, Repeats.class, last));
            case DIRECTIONS -> tables.countDirections(true);
            case SPLIT -> tables.split(last);
            case IGNORE -> all.forEach(tables::ignore);
            case TYPE -> setTypes(arguments, tables);
            case NODE_TYPES -> tables.nodeTypes(arguments.list(option));
            case EDGE_TYPES -> tables.edgeTypes(arguments.list(option));
            case UNLABELLED -> tables.unlabelled(arguments.list(option));
            case KEEP_UNKNOWN -> tables.keepUnknown();
            case ENCODING -> tables.encoding(encoding(arguments));
            case SEPARATOR -> tables.separator(separator(arguments));
            case QUOTES -> tables.quotes(constant(arguments, Tables.Quotes.class, last));
            case HEADER -> tables.header(isFirstOfTwo(arguments));
            case DECIMAL -> tables.decimalComma(isFirstOfTwo(arguments));
            case DATES -> tables.dayFirst(isFirstOfTwo(arguments));
        }
    }

    private static void addEdges(String value, Tables tables) {
        String[] spaces = spaces(value).split(":", 2);
        tables.edges(file(value), spaces[0], spaces[spaces.length - 1]);
    }

    private void setTypes(Arguments arguments, Tables tables) {
        for (String assignment : arguments.list(option)) {
            int equals = assignment.lastIndexOf('=');
            if (equals < 0) {
                throw arguments.refusal(option, "COLUMN=KIND, as in postcode=category");
            }
            Column.Kind kind = constant(arguments, Column.Kind.class, assignment.substring(equals + 1));
            tables.type(assignment.substring(0, equals), kind);
        }
    }

    private Charset encoding(Arguments arguments) {
        try {
            return Charset.forName(arguments.text(option));
        } catch (IllegalArgumentException unknown) {
            throw arguments.refusal(option, "an encoding such as UTF-8, UTF-16 or windows-1252");
        }
    }

    private char separator(Arguments arguments) {
        String value = arguments.text(option);
        String character = value.equals("tab") || value.equals("\\t") ? "\t" : value.equals("space") ? " " : value;
        if (character.length() != 1) {
            throw arguments.refusal(option, "one character, tab or space");
        }
        return character.charAt(0);
    }

    /** Reads an option whose placeholder lists its two values. */
    private boolean isFirstOfTwo(Arguments arguments) {
        List<String> choices = List.of(option.placeholder().split("\\|", -1));
        if (!choices.contains(arguments.text(option))) {
            throw arguments.refusal(option, String.join(" or ", choices));
        }
        return choices.get(0).equals(arguments.text(option));
    }

    private <T extends Enum<T>> T constant(Arguments arguments, Class<T> type, String name) {
        List<String> names =
                Stream.of(type.getEnumConstants()).map(Enums::spelling).toList();
        return Enums.find(type, name)
                .orElseThrow(() -> arguments.refusal(option, "one of " + String.join(", ", names)));
    }

    /** Returns what comes before the file, unless the equals sign is part of a file's path. */
    private static String spaces(String value) {
        int equals = value.indexOf('=');
        return equals < 0 || new File(value).exists() ? "" : value.substring(0, equals);
    }

    static Path file(String value) {
        String spaces = spaces(value);
        return Path.of(spaces.isEmpty() ? value : value.substring(spaces.length() + 1));
    }
}
