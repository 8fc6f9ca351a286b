package org.gnn4j.cli;

import java.io.IOException;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.GraphReading;
import org.gnn4j.io.Tables;
import org.gnn4j.io.table.OptionException;
import org.gnn4j.train.TrainedModel;

/** How a command names its graph. */
final class Data {
    static final String OPERAND = "DATA";
    static final String HELP = OPERAND + " is a graph's file, a Planetoid prefix such as data/ind.cora, or a folder "
            + "that holds one graph.\nLeave it out to name tables with --nodes and --edges.";

    private Data() {}

    /** Reads a graph to embed, whose labels serve only a probe, and prints what its user should know. */
    static Graph read(Arguments arguments, Terminal terminal) throws IOException {
        return beforeTraining(read(tables(arguments, terminal).labelsIfClasses(), arguments, terminal), terminal);
    }

    /** The same, for a command that learns from labels. */
    static Graph readLabelled(Arguments arguments, Terminal terminal) throws IOException {
        Graph graph = beforeTraining(readSilently(arguments, terminal), terminal);
        if (graph.labelledCount() == 0) {
            throw new IllegalArgumentException(
                    "no node is labelled; name the column of labels with --label or their table with --labels, or use embed, which needs none");
        }
        return graph;
    }

    static GraphReading readSilently(Arguments arguments, Terminal terminal) throws IOException {
        return read(tables(arguments, terminal), arguments, terminal);
    }

    /** Reads a graph for a trained model, and prints where it differs from what the model knew. */
    static Graph readFor(TrainedModel model, boolean withLabels, Arguments arguments, Terminal terminal)
            throws IOException {
        Tables tables = tables(arguments, terminal).forModel(model);
        GraphReading reading = read(withLabels ? tables : tables.withoutLabels(), arguments, terminal);
        reading.notes().forEach(terminal::warn);
        model.notes(reading.graph()).forEach(terminal::warn);
        return reading.graph();
    }

    private static Graph beforeTraining(GraphReading reading, Terminal terminal) {
        DataNotes.beforeTraining(reading).forEach(terminal::warn);
        return reading.graph();
    }

    private static Tables tables(Arguments arguments, Terminal terminal) throws IOException {
        return arguments.hasOperand(OPERAND)
                ? Tables.at(Download.pathOf(arguments.operand(OPERAND), terminal))
                : Tables.create();
    }

    private static GraphReading read(Tables tables, Arguments arguments, Terminal terminal) throws IOException {
        try (StatusLine line = new StatusLine(terminal)) {
            GraphReading reading = DataOption.applyAll(arguments, tables)
                    .threads(TrainingOptions.threads(arguments))
                    .listener(line::showPhase)
                    .read();
            arguments.files().reads(reading.files(), "a file of the graph");
            return reading;
        } catch (OptionException misuse) {
            throw new UsageException(misuse.getMessage());
        }
    }

    /** Tells whether these words name tables, which then take the place of the operand. */
    static boolean isNamedIn(List<String> words) {
        List<String> names = List.of(DataOption.NODES.option.name(), DataOption.EDGES.option.name());
        return words.stream().anyMatch(word -> names.contains(word.split("=", 2)[0]));
    }
}
