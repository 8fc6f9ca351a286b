package org.gnn4j.cli;

import java.io.IOException;
import java.util.List;
import org.gnn4j.experiment.Results;
import org.gnn4j.graph.Graph;

/** {@code train DATA}. */
final class TrainCommand implements Command {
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
        return TrainingOptions.after(ModelKind.CLASSIFIER.option());
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws UsageException, IOException {
        TrainingOptions options = TrainingOptions.parse(arguments, ModelKind.CLASSIFIER);
        Graph graph = Data.read(arguments);

        Results results;
        try (ProgressBar progress = new ProgressBar(terminal, options)) {
            results = options.experiment(progress).run(graph);
        }
        new TrainingSummary(options, results).print(arguments, terminal);
    }
}
