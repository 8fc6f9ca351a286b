package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.ModelFile;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.TrainedModel;

/** How commands name, load and save a model. */
final class SavedModel {
    static final String OPERAND = "MODEL";
    static final Option FROM = new Option(
            "--from", OPERAND, "Use a saved encoder, or the last hidden layer of a saved classifier, and train none");

    private SavedModel() {}

    static Classifier classifier(Arguments arguments) throws IOException {
        return ModelFile.loadClassifier(Path.of(arguments.operand(OPERAND)));
    }

    /** Returns where the option says to save a model, having checked that it can be written. */
    static Optional<Path> destination(Arguments arguments, Option option) throws IOException {
        Optional<Path> file = arguments.path(option);
        if (file.isPresent()) {
            ModelFile.requireWritable(file.get());
        }
        return file;
    }

    interface Use<T> {
        T of(TrainedModel model, Graph graph, Workers workers) throws IOException;
    }

    /** Runs the model in {@link #FROM} on the graph, and refuses the options that only training would heed. */
    static <T> T use(Command command, List<Option> own, Arguments arguments, Terminal terminal, Use<T> use)
            throws IOException {
        List<Option> heeded = List.of(FROM, TrainingOptions.THREADS, Option.JSON);
        for (Option option : command.options) {
            if (arguments.has(option) && !heeded.contains(option) && !own.contains(option)) {
                throw new UsageException(option.name() + " is for training, but --from trains nothing; leave one out");
            }
        }
        int threads = TrainingOptions.threads(arguments);
        TrainedModel model = ModelFile.load(Path.of(arguments.text(FROM)), List.of(), List.of());
        Graph graph = Data.readFor(model, false, arguments, terminal);
        try (StatusLine line = new StatusLine(terminal);
                Workers workers = Workers.of(threads).onPhase(line::showPhase)) {
            return use.of(model, graph, workers);
        }
    }
}
