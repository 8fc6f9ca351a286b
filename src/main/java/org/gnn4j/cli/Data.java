package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.io.GraphReading;
import org.gnn4j.io.Tables;
import org.gnn4j.train.TrainedModel;

/** How a command names its graph. */
final class Data {
    static final String OPERAND = "DATA";
    static final String HELP = OPERAND + " is a graph's file, a Planetoid prefix such as data/ind.cora, or a folder "
            + "that holds one graph.\nLeave it out to name tables with --nodes and --edges.";

    private Data() {}

    /** Reads the graph, and prints what its user should know before training on it. */
    static Graph read(Arguments arguments, Terminal terminal) throws UsageException, IOException {
        GraphReading reading = readSilently(arguments, terminal);
        for (String note : DataNotes.beforeTraining(reading)) {
            terminal.warn(note);
        }
        return reading.graph();
    }

    /** The same, for a command that learns from labels. */
    static Graph readLabelled(Arguments arguments, Terminal terminal) throws UsageException, IOException {
        Graph graph = read(arguments, terminal);
        if (graph.labelledCount() == 0) {
            throw new IllegalArgumentException("no node is labelled; name the column of labels with --label or their "
                    + "table with --labels, or use embed, which needs none");
        }
        return graph;
    }

    static GraphReading readSilently(Arguments arguments, Terminal terminal) throws UsageException, IOException {
        return read(arguments, terminal, null, true);
    }

    /** Reads a graph for a trained model, and prints the reader's notes. */
    static Graph readFor(TrainedModel model, boolean withLabels, Arguments arguments, Terminal terminal)
            throws UsageException, IOException {
        GraphReading reading = read(arguments, terminal, model, withLabels);
        for (String note : DataNotes.beforePrediction(reading)) {
            terminal.warn(note);
        }
        if (model.edgeWeightScale() != 1
                && reading.graph().weightScale() == 1
                && !arguments.has(DataOptions.WEIGHT)
                && !arguments.has(DataOptions.REPEATS)
                && reading.graph().edgeCount() > 0) {
            throw new UsageException(
                    "the model was trained on weighted edges, but these have no weights; give --weight or --repeats as in training");
        }
        return reading.graph();
    }

    /** The model is null if one is yet to be trained. */
    private static GraphReading read(Arguments arguments, Terminal terminal, TrainedModel model, boolean withLabels)
            throws UsageException, IOException {
        Path path = arguments.hasOperand(OPERAND) ? Download.pathOf(arguments.operand(OPERAND), terminal) : null;
        if (path == null || GraphFiles.holdsTables(path)) {
            Tables tables = DataOptions.apply(arguments, path == null ? Tables.create() : Tables.at(path));
            if (model != null) {
                tables.forModel(model);
            }
            return (withLabels ? tables : tables.withoutLabels()).read();
        }
        boolean graphMl = GraphFiles.holdsGraphMl(path);
        GraphReading reading = graphMl
                ? DataOptions.apply(arguments, Tables.at(path)).read()
                : Tables.at(path).read();
        for (Option option : DataOptions.ALL) {
            if (arguments.has(option) && !(graphMl && DataOptions.FOR_GRAPHML.contains(option))) {
                throw new UsageException(option.name() + " is for tables, but " + path + " is in another format");
            }
        }
        return reading;
    }

    /** Tells whether these words name tables, which then take the place of the operand. */
    static boolean isNamedIn(List<String> words) {
        for (String word : words) {
            String name = word.split("=", 2)[0];
            if (name.equals(DataOptions.NODES.name()) || name.equals(DataOptions.EDGES.name())) {
                return true;
            }
        }
        return false;
    }
}
