package org.gnn4j.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Metric;
import org.gnn4j.report.score.ShownMetrics;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Evaluation;
import org.gnn4j.train.Metrics;
import org.gnn4j.train.Provenance;

/** {@code evaluate MODEL DATA}. */
final class EvaluateCommand extends Command {
    private static final Option SPLIT = new Option(
            "--split",
            "SPLIT",
            "all, or a split as for train, whose test nodes are scored (default: public, else all)");

    EvaluateCommand() {
        super(
                "evaluate",
                "Score a saved classifier on labelled nodes",
                List.of(SavedModel.OPERAND, Data.OPERAND),
                List.of(SPLIT, TrainingOptions.THREADS, Option.JSON));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
        int threads = TrainingOptions.threads(arguments);
        Classifier classifier = SavedModel.classifier(arguments);
        Graph graph = Data.readFor(classifier, true, arguments, terminal);
        if (graph.labelledCount() == 0) {
            throw new IOException("no node has a label to be scored against; name their column with --label");
        }
        boolean all = arguments.has(SPLIT)
                ? arguments.text(SPLIT).equals("all")
                : graph.splits().isEmpty();
        int[] nodes = all ? labelledNodes(graph) : testNodes(classifier, graph, arguments);

        Evaluation evaluation;
        try (StatusLine line = new StatusLine(terminal);
                Workers workers = Workers.of(threads).onPhase(line::showPhase)) {
            evaluation = Evaluation.of(classifier, graph, nodes, workers);
        }
        int known = classifier.classNames().size(),
                unknown = evaluation.classNames().size() - known;
        if (unknown > 0) {
            terminal.warn("the model does not know " + unknown + " of these classes, such as '"
                    + evaluation.classNames().get(known) + "'; their nodes count as mistakes");
        }
        new Scores(classifier, all, evaluation.metrics()).print(arguments, terminal);
    }

    private static int[] labelledNodes(Graph graph) {
        return IntStream.range(0, graph.nodeCount())
                .filter(node -> graph.label(node) != Graph.UNLABELLED)
                .toArray();
    }

    /** The model's own seed draws a random split, so that on its training graph these are the nodes it never saw. */
    private static int[] testNodes(Classifier classifier, Graph graph, Arguments arguments) throws IOException {
        long seed = classifier.provenance().map(Provenance::seed).orElse(0L);
        int[] test =
                TrainingOptions.split(arguments).splits(graph, 1, seed).get(0).test();
        if (test.length == 0) {
            throw new IOException("the split has no test nodes; score every labelled node with --split all");
        }
        return test;
    }

    private record Scores(Classifier classifier, boolean all, Metrics metrics) implements Summary {
        @Override
        public JsonObject json() {
            JsonObject json = new JsonObject()
                    .with("model", classifier.architecture().name())
                    .with("scored", all ? "all" : "test")
                    .with("nodes", metrics.count());
            shown().forEach(metric -> json.with(metric.key(), metrics.score(metric)));
            json.with("calibrationError", metrics.calibrationError());
            positiveClass().ifPresent(name -> json.with("positiveClass", name));
            return json;
        }

        @Override
        public Table table() {
            Table table = new Table()
                    .row("model", classifier.architecture().name())
                    .row(
                            "nodes",
                            metrics.count() + (all ? " labelled, including any that it was trained on" : " test"));
            positiveClass().ifPresent(name -> table.row("positive class", name));
            shown().forEach(metric -> table.row(metric.title(), Text.fixed(metrics.score(metric), 4)));
            return table.row("calibration error", Text.fixed(metrics.calibrationError(), 4));
        }

        private Optional<String> positiveClass() {
            return ShownMetrics.positiveClass(metrics, classifier.classNames());
        }

        private List<Metric> shown() {
            return ShownMetrics.of(classifier);
        }
    }
}
