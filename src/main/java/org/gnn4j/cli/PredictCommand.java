package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.PredictionFile;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.Classifier;

/** {@code predict MODEL DATA}. */
final class PredictCommand extends Command {
    private static final Option OUT = new Option("--out", "FILE", "Write the CSV here (default: standard output)");
    private static final Option IDS = new Option("--ids", "ID...", "Label only these nodes (default: all)");
    private static final Option PROBABILITIES =
            new Option("--probabilities", "", "Add a column with each class's probability");

    PredictCommand() {
        super(
                "predict",
                "Label nodes with a classifier that train --out saved, as CSV",
                List.of(SavedModel.OPERAND, Data.OPERAND),
                List.of(OUT, IDS, PROBABILITIES, TrainingOptions.THREADS));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
        int threads = TrainingOptions.threads(arguments);
        PredictionFile file = arguments.has(OUT)
                ? PredictionFile.at(Path.of(arguments.text(OUT)))
                : PredictionFile.to(terminal.out());
        Classifier classifier = SavedModel.classifier(arguments);
        Graph graph = Data.readFor(classifier, false, arguments, terminal);

        // A bar would run into rows that go to the same screen.
        try (StatusLine line = new StatusLine(arguments.has(OUT) ? terminal : terminal.withoutProgress());
                Workers workers = Workers.of(threads).onPhase(line::showPhase)) {
            if (arguments.has(IDS)) {
                List<String> ids = chosenIds(arguments, graph);
                file.write(classifier.predict(graph, ids, workers), ids, arguments.has(PROBABILITIES));
            } else {
                file.write(classifier, graph, workers, arguments.has(PROBABILITIES));
            }
        }
    }

    /** Commas part ids, unless they are part of one. */
    private static List<String> chosenIds(Arguments arguments, Graph graph) {
        List<String> ids = new ArrayList<>();
        for (String word : arguments.all(IDS)) {
            ids.addAll(graph.contains(word) ? List.of(word) : List.of(word.split(",", -1)));
        }
        return ids;
    }
}
