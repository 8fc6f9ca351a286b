package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.ModelFile;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Evaluation;
import org.gnn4j.train.Metrics;
import org.gnn4j.train.Provenance;

/** {@code evaluate MODEL DATA}. */
final class EvaluateCommand implements Command {
    private static final Option SPLIT = new Option(
            "--split",
            "SPLIT",
            "all, or a split as for train, whose test nodes are scored (default: public, else all)");

    @Override
    public String name() {
        return "evaluate";
    }

    @Override
    public String summary() {
        return "Score a saved classifier on labelled nodes";
    }

    @Override
    public List<String> operands() {
        return List.of(SavedModel.OPERAND, Data.OPERAND);
    }

    @Override
    public List<Option> options() {
        return List.of(SPLIT, TrainingOptions.THREADS, Option.JSON);
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws UsageException, IOException {
        int threads = TrainingOptions.threads(arguments);
        Classifier classifier = ModelFile.loadClassifier(Path.of(arguments.operand(SavedModel.OPERAND)));
        Graph graph = SavedModel.graphFor(classifier, true, arguments, terminal);
        if (graph.labelledCount() == 0) {
            throw new IOException("no node has a label to be scored against; name their column with --label");
        }
        boolean all = arguments.has(SPLIT)
                ? arguments.text(SPLIT, "").equals("all")
                : graph.splits().isEmpty();
        int[] nodes = all ? labelledNodes(graph) : testNodes(classifier, graph, arguments);

        Evaluation evaluation;
        try (Workers workers = Workers.of(threads)) {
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
    private static int[] testNodes(Classifier classifier, Graph graph, Arguments arguments)
            throws UsageException, IOException {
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
        public Map<String, Object> json() {
            Map<String, Object> json = new LinkedHashMap<>();
            json.put("model", classifier.architecture().name());
            json.put("scored", all ? "all" : "test");
            json.put("nodes", metrics.count());
            json.put("accuracy", metrics.accuracy());
            json.put("macroF1", metrics.macroF1());
            if (showsRanking()) {
                json.put("rocAuc", metrics.rocAuc());
                json.put("averagePrecision", metrics.averagePrecision());
            }
            return json;
        }

        @Override
        public Table table() {
            Table table = new Table()
                    .row("model", classifier.architecture().name())
                    .row("nodes", metrics.count() + (all ? " labelled, including any that it was trained on" : " test"))
                    .row("accuracy", Text.fixed(metrics.accuracy(), 4))
                    .row("macro-F1", Text.fixed(metrics.macroF1(), 4));
            if (showsRanking()) {
                table.row("ROC-AUC", Text.fixed(metrics.rocAuc(), 4))
                        .row("average precision", Text.fixed(metrics.averagePrecision(), 4));
            }
            return table;
        }

        private boolean showsRanking() {
            return classifier.classNames().size() == 2 || classifier.threshold().isPresent();
        }
    }
}
