package org.gnn4j.io;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Repeats;
import org.gnn4j.train.TrainedModel;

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
    private final Path place;
    private final TableFiles files = new TableFiles();
    private final TableOptions options = new TableOptions();

    private Tables(Path place) {
        this.place = place;
    }

    /** Starts with no files. */
    public static Tables create() {
        return new Tables(null);
    }

    /**
     * Starts with an edge list, or with a folder whose tables are told apart by their headers and names. GraphML may
     * stand in for both; only the label, the weight, repeats, directions and how columns are read then apply.
     */
    public static Tables at(Path place) {
        return new Tables(Objects.requireNonNull(place, "place"));
    }

    /** Adds a table with a row for each node. Columns with no other use become features. */
    public Tables nodes(Path file) {
        return nodes(file, "");
    }

    /** Adds a table of nodes with ids of their own. Among several spaces, a node's id is {@code space:id}. */
    public Tables nodes(Path file, String space) {
        files.nodes.add(new TableFiles.Nodes(file, space));
        return this;
    }

    /** Adds a table with a row for each edge. */
    public Tables edges(Path file) {
        return edges(file, "", "");
    }

    /** Adds a table of edges from one id space to another. */
    public Tables edges(Path file, String sourceSpace, String targetSpace) {
        files.edges.add(new TableFiles.Edges(file, sourceSpace, targetSpace));
        return this;
    }

    /** Adds a table of ids and labels, and perhaps the split. Its other columns are not read. */
    public Tables labels(Path file) {
        files.labels.add(file);
        return this;
    }

    /** Adds sparse features: rows of id, feature number and value, or a JSON object of id to feature numbers. */
    public Tables features(Path file) {
        files.features.add(file);
        return this;
    }

    /** Names the column of node ids. The default is one named like {@code id}, or else the first. */
    public Tables id(String column) {
        options.id = column;
        return this;
    }

    /** Names the column where edges start. The default is one named like {@code source} or {@code from}. */
    public Tables source(String column) {
        options.source = column;
        return this;
    }

    /** Names the column where edges end. The default is one named like {@code target} or {@code to}. */
    public Tables target(String column) {
        options.target = column;
        return this;
    }

    /** Names the column of edge weights. Without this every edge weighs 1. */
    public Tables weight(String column) {
        options.weight = column;
        return this;
    }

    /** Chooses how repeated edges merge. */
    public Tables repeats(Repeats rule) {
        options.repeats = Objects.requireNonNull(rule, "rule");
        return this;
    }

    /** Names the column to predict. The default is {@code label}, {@code class} or {@code target}, if there is one. */
    public Tables label(String column) {
        options.label = column;
        return this;
    }

    /** Names the column that says train, validation or test. The default is {@code split}, if there is one. */
    public Tables split(String column) {
        options.split = column;
        return this;
    }

    /** Leaves columns of the node tables unread. */
    public Tables ignore(String... columns) {
        options.ignored.addAll(List.of(columns));
        return this;
    }

    /** Says what a column holds, instead of leaving that to its cells. */
    public Tables type(String column, Column.Kind kind) {
        options.kinds.put(column, Objects.requireNonNull(kind, "kind"));
        return this;
    }

    /** Makes features of each node's incoming and outgoing edges and weights, before direction is dropped. */
    public Tables countDirections(boolean count) {
        options.countDirections = count;
        return this;
    }

    /** Keeps only nodes of these types, and the edges between them. */
    public Tables nodeTypes(String... types) {
        options.nodeTypes.addAll(List.of(types));
        return this;
    }

    /** Keeps only edges of these types. */
    public Tables edgeTypes(String... types) {
        options.edgeTypes.addAll(List.of(types));
        return this;
    }

    /** Names the files' encoding. The default is UTF-8. */
    public Tables encoding(Charset encoding) {
        options.encoding = Objects.requireNonNull(encoding, "encoding");
        return this;
    }

    /** Settles what parts the cells. A space stands for any run of spaces and tabs. */
    public Tables separator(char separator) {
        if (separator == '"' || (separator < ' ' && separator != '\t')) {
            throw new IllegalArgumentException("a quote or a control character other than tab cannot part cells");
        }
        options.separator = separator;
        return this;
    }

    /** Settles whether the tables have a row that names their columns. */
    public Tables header(boolean present) {
        options.header = present;
        return this;
    }

    /** Settles whether {@code 1,234} is a fraction. */
    public Tables decimalComma(boolean comma) {
        options.decimalMark = comma ? ',' : '.';
        return this;
    }

    /** Settles whether {@code 01/02/2024} is in February. */
    public Tables dayFirst(boolean dayFirst) {
        options.dayFirst = dayFirst;
        return this;
    }

    /**
     * Reads the tables for a trained model. It settles cells that can be read two ways and the number of sparse
     * features, and columns to ignore may be absent.
     */
    public Tables forModel(TrainedModel model) {
        options.trained = model.encoding();
        return this;
    }

    /** Reads no labels and no split, whichever columns were named for them and whether or not they are there. */
    public Tables withoutLabels() {
        options.readsLabels = false;
        return this;
    }

    /**
     * Reads the files.
     *
     * @throws InputException if one is missing, damaged or can be read two ways
     * @throws IllegalStateException if no nodes or edges were named
     */
    public GraphReading read() throws InputException {
        if (place == null && files.nodes.isEmpty() && files.edges.isEmpty()) {
            throw new IllegalStateException("no table of nodes or edges was named; call nodes or edges first");
        }
        try {
            if (place != null && files.edges.isEmpty() && !GraphFiles.holdsTables(place)) {
                return GraphFiles.read(place, options);
            }
            return new TableGraph(place == null ? files : files.completedFrom(place, options), options).read();
        } catch (IOException | IllegalArgumentException failure) {
            throw InputException.in(blamed(), failure);
        }
    }

    /** Returns the file to name for a fault of the whole. */
    private Path blamed() {
        if (place != null) {
            return place;
        }
        return files.edges.isEmpty()
                ? files.nodes.get(0).file()
                : files.edges.get(0).file();
    }
}
