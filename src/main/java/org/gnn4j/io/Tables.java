package org.gnn4j.io;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Repeats;
import org.gnn4j.io.format.AnyFormat;
import org.gnn4j.io.table.OptionException;
import org.gnn4j.io.table.TableOption;
import org.gnn4j.io.table.TableOptions;
import org.gnn4j.io.table.TableSet;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.Progress;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TextSource;
import org.gnn4j.matrix.Workers;
import org.gnn4j.support.Enums;
import org.gnn4j.train.TrainedModel;
import org.gnn4j.train.network.Inference;

/**
 * Reads a graph from tables of nodes and edges, as databases and spreadsheets save them. Not thread-safe.
 *
 * <pre>{@code
 * Graph graph = Tables.create()
 *         .nodes(Path.of("customers.csv"))
 *         .edges(Path.of("payments.csv"))
 *         .label("segment")
 *         .read()
 *         .graph();
 * }</pre>
 *
 * <p>Columns are named without regard to case, spaces or punctuation; in a file with no header, by their number from
 * 1. Messages name each setting by its command-line option.
 */
public final class Tables {
    /** How a cell holds a quote. */
    public enum Quotes {
        /** Twice, within quotes, as in RFC 4180. */
        DOUBLED,
        /** After a backslash, within quotes, as Spark writes it. */
        BACKSLASH,
        /** As plain text: no cell is in quotes, as in PostgreSQL's text format. */
        NONE
    }

    private final Path place;
    private final TableSet files = new TableSet();
    private final TableOptions options = new TableOptions();

    private Supplier<Workers> threads = Inference::allCores;
    private ObjDoubleConsumer<String> listener = (phase, share) -> {};

    private Tables(Path place) {
        this.place = place;
    }

    /** Starts with no files. */
    public static Tables create() {
        return new Tables(null);
    }

    /**
     * Starts with an edge list, a folder whose tables are told apart by their headers and names, or anything else that
     * {@link GraphFiles#read} takes. GraphML is read as tables are; other formats take only the options for labels.
     */
    public static Tables at(Path place) {
        return new Tables(Objects.requireNonNull(place, "place"));
    }

    /** Adds a table with a row for each node, or a folder of its parts. Columns with no other use become features. */
    public Tables nodes(Path file) {
        return nodes(file, "");
    }

    /** Adds a table of nodes with ids of their own. Among several spaces, a node's id is {@code space:id}. */
    public Tables nodes(Path file, String space) {
        return add(TableSet.Role.NODES, file, space, "");
    }

    /** Adds a table with a row for each edge. */
    public Tables edges(Path file) {
        return edges(file, "", "");
    }

    /** Adds a table of edges from one id space to another. */
    public Tables edges(Path file, String sourceSpace, String targetSpace) {
        return add(TableSet.Role.EDGES, file, sourceSpace, targetSpace);
    }

    /** Adds a table of ids and labels, and perhaps the split. Its other columns are not read. */
    public Tables labels(Path file) {
        return labels(file, "");
    }

    /** Adds labels for the nodes of one id space. */
    public Tables labels(Path file, String space) {
        return add(TableSet.Role.LABELS, file, space, "");
    }

    /** Adds sparse features: rows of id, feature number and value, or a JSON object of id to feature numbers. */
    public Tables features(Path file) {
        return features(file, "");
    }

    /** Adds sparse features for the nodes of one id space. */
    public Tables features(Path file, String space) {
        return add(TableSet.Role.FEATURES, file, space, "");
    }

    /** Names the column of node ids. The default is one named like {@code id}, or else the first. */
    public Tables id(String column) {
        return set(TableOption.ID, column);
    }

    /** Names the column where edges start. The default is one named like {@code source} or {@code from}. */
    public Tables source(String column) {
        return set(TableOption.SOURCE, column);
    }

    /** Names the column where edges end. The default is one named like {@code target} or {@code to}. */
    public Tables target(String column) {
        return set(TableOption.TARGET, column);
    }

    /** Names the column of edge weights. Without this every edge weighs 1. */
    public Tables weight(String column) {
        return set(TableOption.WEIGHT, column);
    }

    /** Chooses how repeated edges merge. */
    public Tables repeats(Repeats rule) {
        options.setIf(rule != Repeats.SUM, TableOption.REPEATS, Enums.spelling(rule));
        return this;
    }

    /** Names the column to predict. The default is {@code label}, {@code class} or {@code target}, if there is one. */
    public Tables label(String column) {
        return set(TableOption.LABEL, column);
    }

    /** Names the column that says train, validation or test. The default is {@code split}, if there is one. */
    public Tables split(String column) {
        return set(TableOption.SPLIT_COLUMN, column);
    }

    /** Leaves columns unread, by the names that {@code inspect} shows. */
    public Tables ignore(String... columns) {
        options.add(TableOption.IGNORE, columns);
        return this;
    }

    /** Says what a column holds, instead of leaving that to its cells. Labels that are a category are all classes. */
    public Tables type(String column, Column.Kind kind) {
        options.add(TableOption.TYPE, column + "=" + Enums.spelling(kind));
        return this;
    }

    /** Names labels that mean no label, beside the empty cell and the marks that exporters write for null. */
    public Tables unlabelled(String... marks) {
        options.add(TableOption.UNLABELLED, marks);
        return this;
    }

    /** Makes a node without features of every id that the tables of nodes lack, however many there are. */
    public Tables keepUnknown() {
        return set(TableOption.KEEP_UNKNOWN, TableOptions.YES);
    }

    /** Makes features of each node's incoming and outgoing edges and weights, before direction is dropped. */
    public Tables countDirections(boolean count) {
        options.setIf(count, TableOption.DIRECTIONS, TableOptions.YES);
        return this;
    }

    /** Keeps only nodes of these types, and the edges between them. */
    public Tables nodeTypes(String... types) {
        options.add(TableOption.NODE_TYPES, types);
        return this;
    }

    /** Keeps only edges of these types. */
    public Tables edgeTypes(String... types) {
        options.add(TableOption.EDGE_TYPES, types);
        return this;
    }

    /** Names the files' encoding. The default is UTF-8. */
    public Tables encoding(Charset encoding) {
        return set(TableOption.ENCODING, encoding.name());
    }

    /** Settles what parts the cells. A space stands for any run of spaces and tabs. */
    public Tables separator(char separator) {
        if (separator == '"' || (separator < ' ' && separator != '\t')) {
            throw new IllegalArgumentException("a quote or a control character other than tab cannot part cells");
        }
        return set(TableOption.SEPARATOR, String.valueOf(separator));
    }

    /** Settles how a cell holds a quote. */
    public Tables quotes(Quotes style) {
        return set(TableOption.QUOTES, Enums.spelling(style));
    }

    /** Settles whether the tables have a row that names their columns. */
    public Tables header(boolean present) {
        return set(TableOption.HEADER, present ? TableOptions.YES : "no");
    }

    /** Settles whether {@code 1,234} is a fraction. */
    public Tables decimalComma(boolean comma) {
        return set(TableOption.DECIMAL, comma ? "," : ".");
    }

    /** Settles whether {@code 01/02/2024} is in February. */
    public Tables dayFirst(boolean dayFirst) {
        return set(TableOption.DATES, dayFirst ? "day-first" : "month-first");
    }

    /**
     * Reads the tables for a trained model, with the options that its training data was read with. It also settles cells
     * that can be read two ways, the number of sparse features and the spelling of classes.
     */
    public Tables forModel(TrainedModel model) {
        options.model = Objects.requireNonNull(model, "model");
        return this;
    }

    /** Reads no labels and no split, whichever columns were named for them and whether or not they are there. */
    public Tables withoutLabels() {
        options.labels = TableOptions.Labels.UNREAD;
        return this;
    }

    /** Leaves out, with a note, labels that are not classes, instead of refusing them. */
    public Tables labelsIfClasses() {
        options.labels = TableOptions.Labels.IF_CLASSES;
        return this;
    }

    /** Uses this many threads, the caller's included, instead of one for each core. The graph is the same on any number. */
    public Tables threads(int count) {
        Workers.of(count).close(); // Refuses a wrong count now, and starts no thread.
        threads = () -> Workers.of(count);
        return this;
    }

    /** Uses the caller's thread and this pool, as many threads in all as its parallelism. */
    public Tables pool(ForkJoinPool pool) {
        Objects.requireNonNull(pool, "pool");
        threads = () -> Workers.on(pool);
        return this;
    }

    /**
     * Is told often, on the thread that called {@link #read}, of a phase such as {@code reading edges.csv} and of the
     * share of it that is done, which is NaN if not known. Files of less than a megabyte go untold.
     */
    public Tables listener(ObjDoubleConsumer<String> newListener) {
        listener = Objects.requireNonNull(newListener, "listener");
        return this;
    }

    /**
     * Reads the files. Threads start only for large ones, and end before this returns.
     *
     * @throws InputException if one is missing, damaged or can be read two ways, or the thread is interrupted
     * @throws IllegalArgumentException if an option is not for these files, or contradicts the model
     * @throws IllegalStateException if no nodes or edges were named
     */
    public GraphReading read() throws InputException {
        if (place == null
                && files.of(TableSet.Role.NODES).isEmpty()
                && files.of(TableSet.Role.EDGES).isEmpty()) {
            throw new IllegalStateException("no table of nodes or edges was named; call nodes or edges first");
        }
        Notes notes = new Notes();
        try (Workers workers = threads.get()) {
            options.progress = new Progress(workers.onPhase(listener));
            Graph graph = AnyFormat.read(place, files, options, notes);
            return new GraphReading(graph, notes.filesRead(), notes.filesUnread());
        } catch (OptionException misuse) {
            throw misuse;
        } catch (CancellationException interrupted) {
            throw InputException.in(blamed(), TextSource.interruption());
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(blamed(), failure);
        }
    }

    /** Returns the file to name for a fault that belongs to no one file. */
    private Path blamed() {
        if (place != null) {
            return place;
        }
        List<TableSet.Entry> edges = files.of(TableSet.Role.EDGES);
        return (edges.isEmpty() ? files.all() : edges).get(0).path();
    }

    private Tables add(TableSet.Role role, Path file, String space, String targetSpace) {
        files.add(new TableSet.Entry(role, TableFile.at(file), space, targetSpace));
        return this;
    }

    private Tables set(TableOption option, String value) {
        options.set(option, value);
        return this;
    }
}
