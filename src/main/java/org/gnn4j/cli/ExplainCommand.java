package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.ModelFile;
import org.gnn4j.io.text.Destination;
import org.gnn4j.io.text.OutputFile;
import org.gnn4j.matrix.Workers;
import org.gnn4j.report.ExplanationDrawing;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Explanation;

/** {@code explain MODEL DATA NODE}. */
final class ExplainCommand implements Command {
    private static final String NODE = "NODE";
    private static final Option OUT = new Option("--out", "FILE.svg", "Also draw the neighbourhood, shaded by weight");
    private static final Option COUNT =
            new Option("--count", "N", "How many nodes and features to list (default: " + Explanation.USUAL_SIZE + ")");

    @Override
    public String name() {
        return "explain";
    }

    @Override
    public String summary() {
        return "Show the neighbours and features that weigh most in the prediction for the id NODE";
    }

    @Override
    public List<String> operands() {
        return List.of(SavedModel.OPERAND, Data.OPERAND, NODE);
    }

    @Override
    public List<Option> options() {
        return List.of(OUT, COUNT, TrainingOptions.THREADS, Option.JSON);
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws UsageException, IOException {
        int threads = TrainingOptions.threads(arguments);
        int count = arguments.count(COUNT, Explanation.USUAL_SIZE, Integer.MAX_VALUE);
        Optional<Path> drawing = drawing(arguments);
        Classifier classifier = ModelFile.loadClassifier(Path.of(arguments.operand(SavedModel.OPERAND)));
        Graph graph = SavedModel.graphFor(classifier, false, arguments, terminal);

        try (Workers workers = Workers.of(threads)) {
            Explanation explanation = classifier.explain(graph, arguments.operand(NODE), count, workers);
            if (drawing.isPresent()) {
                ExplanationDrawing.of(explanation).write(drawing.get());
            }
            new ExplanationSummary(explanation).print(arguments, terminal);
        }
    }

    /** Where to draw, having checked that it can be written. */
    private static Optional<Path> drawing(Arguments arguments) throws UsageException, IOException {
        if (!arguments.has(OUT)) {
            return Optional.empty();
        }
        String name = arguments.text(OUT, "");
        if (!name.toLowerCase(Locale.ROOT).endsWith(".svg")
                && !Destination.of(Path.of(name)).isStream()) {
            throw arguments.refusal(OUT, "a file name that ends in .svg");
        }
        OutputFile.at(Path.of(name));
        return Optional.of(Path.of(name));
    }
}
