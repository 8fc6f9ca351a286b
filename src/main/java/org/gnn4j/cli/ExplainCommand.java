package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.Workers;
import org.gnn4j.report.ExplanationDrawing;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Explanation;

/** {@code explain MODEL DATA NODE}. */
final class ExplainCommand extends Command {
    private static final String NODE = "NODE";
    private static final Option OUT = new Option("--out", "FILE.svg", "Also draw the neighbourhood, shaded by weight");
    private static final Option COUNT =
            new Option("--count", "N", "How many nodes and features to list (default: " + Explanation.USUAL_SIZE + ")");

    ExplainCommand() {
        super(
                "explain",
                "Show the neighbours and features that weigh most in the prediction for the id NODE",
                List.of(SavedModel.OPERAND, Data.OPERAND, NODE),
                List.of(OUT, COUNT, TrainingOptions.THREADS, Option.JSON));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
        int threads = TrainingOptions.threads(arguments);
        int count = arguments.count(COUNT, Explanation.USUAL_SIZE, Integer.MAX_VALUE);
        Optional<Path> drawing = arguments.has(OUT) ? Optional.of(arguments.output(OUT, "", ".svg")) : Optional.empty();
        Classifier classifier = SavedModel.classifier(arguments);
        Graph graph = Data.readFor(classifier, false, arguments, terminal);

        try (Workers workers = Workers.of(threads)) {
            Explanation explanation = classifier.explain(graph, arguments.operand(NODE), count, workers);
            if (drawing.isPresent()) {
                ExplanationDrawing.of(explanation).write(drawing.get());
            }
            new ExplanationSummary(explanation).print(arguments, terminal);
        }
    }
}
