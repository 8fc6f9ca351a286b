package org.gnn4j.cli;

import java.io.IOException;
import java.util.List;
import org.gnn4j.experiment.Experiment;
import org.gnn4j.experiment.Results;
import org.gnn4j.graph.Graph;
import org.gnn4j.model.Architectures;
import org.gnn4j.train.Trainer;

/** {@code train DATA}. */
final class TrainCommand implements Command {
    private static final String DEFAULT_MODEL = "two-order";
    private static final Option MODEL = new Option(
            "--model",
            "NAME",
            "One of " + String.join(", ", Architectures.names()) + " (default: " + DEFAULT_MODEL + ")");

    @Override
    public String name() {
        return "train";
    }

    @Override
    public String summary() {
        return "Train a node classifier and score it on the test nodes";
    }

    @Override
    public List<String> operands() {
        return List.of(Data.OPERAND);
    }

    @Override
    public List<Option> options() {
        return TrainingOptions.after(MODEL);
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws UsageException, IOException {
        String model = arguments.text(MODEL, DEFAULT_MODEL);
        if (!Architectures.names().contains(model)) {
            throw arguments.refusal(MODEL, "one of " + String.join(", ", Architectures.names()));
        }
        TrainingOptions options = TrainingOptions.parse(arguments, model);
        Graph graph = Data.read(arguments);

        Results results;
        try (ProgressBar progress = new ProgressBar(terminal, options)) {
            Trainer trainer = Trainer.of(options.architecture())
                    .threads(options.threads())
                    .listener(progress);
            results = Experiment.of(trainer)
                    .split(options.split())
                    .runs(options.runs())
                    .seed(options.seed())
                    .run(graph);
        }
        new TrainingSummary(options, results).print(arguments, terminal);
    }
}
