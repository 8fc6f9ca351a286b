package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.ModelFile;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Encoder;
import org.gnn4j.train.TrainedModel;

/** How commands name the file of a model, and read a graph for it. */
final class SavedModel {
    static final String OPERAND = "MODEL";
    static final Option FROM = new Option("--from", OPERAND, "Use an encoder that embed --save saved, and train none");

    private SavedModel() {}

    /** Returns where the option says to save a model, having checked that it can be written. */
    static Optional<Path> destination(Arguments arguments, Option option) throws IOException {
        if (!arguments.has(option)) {
            return Optional.empty();
        }
        Path file = Path.of(arguments.text(option, ""));
        ModelFile.requireWritable(file);
        return Optional.of(file);
    }

    /** Reads the graph that a model is to run on, and prints where it is not what the model knew. */
    static Graph graphFor(TrainedModel model, boolean withLabels, Arguments arguments, Terminal terminal)
            throws UsageException, IOException {
        Graph graph = Data.readFor(model, withLabels, arguments, terminal);
        model.notes(graph).forEach(terminal::warn);
        return graph;
    }

    /** Embeds the graph with the encoder in {@link #FROM}, and refuses the options that only training would heed. */
    static Embeddings embed(Command command, Option own, Arguments arguments, Terminal terminal)
            throws UsageException, IOException {
        List<Option> heeded = List.of(own, FROM, TrainingOptions.THREADS, Option.JSON);
        for (Option option : command.options()) {
            if (arguments.has(option) && !heeded.contains(option)) {
                throw new UsageException(option.name() + " is for training, but --from trains nothing; leave one out");
            }
        }
        int threads = TrainingOptions.threads(arguments);
        Encoder encoder = ModelFile.loadEncoder(Path.of(arguments.text(FROM, "")));
        Graph graph = graphFor(encoder, false, arguments, terminal);
        try (Workers workers = Workers.of(threads)) {
            return encoder.embed(graph, workers);
        }
    }
}
