package org.gnn4j.cli;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Repeats;
import org.gnn4j.io.Tables;

/** The options that say how tables are read. Every command that takes a graph has them. */
final class DataOptions {
    static final Option NODES = new Option("--nodes", "[SPACE=]FILE...", "Tables with a row for each node");
    static final Option EDGES = new Option("--edges", "[SPACE:SPACE=]FILE...", "Tables with a row for each edge");

    private static final Option LABEL =
            new Option("--label", "COLUMN", "What to predict (default: label, class or target)");
    static final Option LABELS = new Option("--labels", "[SPACE=]FILE", "A table of ids and labels");
    static final Option FEATURES = new Option(
            "--features", "[SPACE=]FILE", "Sparse features: node,feature,value rows, or JSON of id to features");
    private static final Option ID = new Option("--id", "COLUMN", "The nodes' ids (default: id, else the first)");
    private static final Option SOURCE = new Option("--source", "COLUMN", "Where edges start (default: source, from)");
    private static final Option TARGET = new Option("--target", "COLUMN", "Where edges end (default: target, to)");
    static final Option WEIGHT = new Option("--weight", "COLUMN", "The edges' weights (default: none)");
    static final Option REPEATS =
            new Option("--repeats", "RULE", "How repeated edges merge: sum, max or count (default: sum)");
    private static final Option DIRECTIONS =
            new Option("--directions", "", "Make features of each node's incoming and outgoing edges");
    private static final Option SPLIT =
            new Option("--split-column", "COLUMN", "What says train, validation or test (default: split)");
    private static final Option IGNORE = new Option("--ignore", "COLUMN...", "Columns to leave unread");
    private static final Option TYPE = new Option(
            "--type", "COLUMN=KIND...", "Read a column as number, boolean, category, date, tags, text or vector");
    private static final Option NODE_TYPES = new Option("--node-types", "TYPE...", "Keep only nodes of these types");
    private static final Option EDGE_TYPES = new Option("--edge-types", "TYPE...", "Keep only edges of these types");
    private static final Option UNLABELLED =
            new Option("--unlabelled", "MARK...", "Labels that mean no label, such as unknown");
    private static final Option KEEP_UNKNOWN =
            new Option("--keep-unknown", "", "Make nodes of ids that the node tables lack, however many");
    private static final Option QUOTES =
            new Option("--quotes", "STYLE", "How a cell holds a quote: doubled, backslash or none (default: doubled)");
    private static final Option ENCODING =
            new Option("--encoding", "NAME", "The tables' encoding, such as windows-1252 (default: UTF-8)");
    private static final Option SEPARATOR =
            new Option("--separator", "CHARACTER", "What parts cells: a character, tab or space");
    private static final Option HEADER = new Option("--header", "yes|no", "Whether a row names the columns");
    private static final Option DECIMAL = new Option("--decimal", "comma|point", "The decimal mark");
    private static final Option DATES =
            new Option("--dates", "day-first|month-first", "The order in dates such as 01/02/2024");

    static final List<Option> ALL = List.of(
            NODES,
            EDGES,
            LABEL,
            LABELS,
            FEATURES,
            ID,
            SOURCE,
            TARGET,
            WEIGHT,
            REPEATS,
            DIRECTIONS,
            SPLIT,
            IGNORE,
            TYPE,
            NODE_TYPES,
            EDGE_TYPES,
            UNLABELLED,
            KEEP_UNKNOWN,
            ENCODING,
            SEPARATOR,
            QUOTES,
            HEADER,
            DECIMAL,
            DATES);

    private final Arguments arguments;
    private final Tables tables;

    private DataOptions(Arguments arguments, Tables tables) {
        this.arguments = arguments;
        this.tables = tables;
    }

    static Tables apply(Arguments arguments, Tables tables) throws UsageException {
        DataOptions options = new DataOptions(arguments, tables);
        options.nameFiles();
        options.nameColumns();
        options.settleDialect();
        return tables;
    }

    private void nameFiles() {
        for (String value : arguments.all(NODES)) {
            tables.nodes(file(value), spaces(value));
        }
        for (String value : arguments.all(EDGES)) {
            String[] spaces = spaces(value).split(":", 2);
            tables.edges(file(value), spaces[0], spaces[spaces.length - 1]);
        }
        for (String value : arguments.all(LABELS)) {
            tables.labels(file(value), spaces(value));
        }
        for (String value : arguments.all(FEATURES)) {
            tables.features(file(value), spaces(value));
        }
    }

    private void nameColumns() throws UsageException {
        tables.id(arguments.text(ID, null))
                .source(arguments.text(SOURCE, null))
                .target(arguments.text(TARGET, null))
                .weight(arguments.text(WEIGHT, null))
                .label(arguments.text(LABEL, null))
                .split(arguments.text(SPLIT, null))
                .ignore(arguments.all(IGNORE).toArray(new String[0]))
                .unlabelled(list(UNLABELLED))
                .nodeTypes(list(NODE_TYPES))
                .edgeTypes(list(EDGE_TYPES));
        if (arguments.has(DIRECTIONS)) {
            tables.countDirections(true);
        }
        if (arguments.has(KEEP_UNKNOWN)) {
            tables.keepUnknown();
        }
        if (arguments.has(REPEATS)) {
            tables.repeats(choice(REPEATS, arguments.text(REPEATS, ""), Repeats.values()));
        }
        for (String assignment : list(TYPE)) {
            int equals = assignment.lastIndexOf('=');
            if (equals < 0) {
                throw arguments.refusal(TYPE, "COLUMN=KIND, as in postcode=category");
            }
            tables.type(
                    assignment.substring(0, equals),
                    choice(TYPE, assignment.substring(equals + 1), Column.Kind.values()));
        }
    }

    private void settleDialect() throws UsageException {
        if (arguments.has(ENCODING)) {
            try {
                tables.encoding(Charset.forName(arguments.text(ENCODING, "")));
            } catch (IllegalArgumentException unknown) {
                throw arguments.refusal(ENCODING, "an encoding such as UTF-8, UTF-16 or windows-1252");
            }
        }
        if (arguments.has(SEPARATOR)) {
            tables.separator(separator());
        }
        if (arguments.has(QUOTES)) {
            tables.quotes(choice(QUOTES, arguments.text(QUOTES, ""), Tables.Quotes.values()));
        }
        if (arguments.has(HEADER)) {
            tables.header(isFirstOfTwo(HEADER));
        }
        if (arguments.has(DECIMAL)) {
            tables.decimalComma(isFirstOfTwo(DECIMAL));
        }
        if (arguments.has(DATES)) {
            tables.dayFirst(isFirstOfTwo(DATES));
        }
    }

    private char separator() throws UsageException {
        String value = arguments.text(SEPARATOR, "");
        String character = value.equals("tab") || value.equals("\\t") ? "\t" : value.equals("space") ? " " : value;
        if (character.length() != 1) {
            throw arguments.refusal(SEPARATOR, "one character, tab or space");
        }
        return character.charAt(0);
    }

    /** Reads an option whose placeholder lists its two values. */
    private boolean isFirstOfTwo(Option option) throws UsageException {
        List<String> choices = List.of(option.placeholder().split("\\|", -1));
        if (!choices.contains(arguments.text(option, ""))) {
            throw arguments.refusal(option, String.join(" or ", choices));
        }
        return choices.get(0).equals(arguments.text(option, ""));
    }

    private <T extends Enum<T>> T choice(Option option, String name, T[] choices) throws UsageException {
        StringJoiner names = new StringJoiner(", ", "one of ", "");
        for (T choice : choices) {
            if (choice.name().equalsIgnoreCase(name)) {
                return choice;
            }
            names.add(choice.name().toLowerCase(Locale.ROOT));
        }
        throw arguments.refusal(option, names.toString());
    }

    /** Returns an option's values, which spaces or commas may part. */
    private String[] list(Option option) {
        return arguments.has(option) ? String.join(",", arguments.all(option)).split(",", -1) : new String[0];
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
