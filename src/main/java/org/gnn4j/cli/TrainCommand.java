package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.gnn4j.experiment.Baselines;
import org.gnn4j.experiment.Experiment;
import org.gnn4j.experiment.Results;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.ModelFile;
import org.gnn4j.model.Architecture;
import org.gnn4j.report.Report;
import org.gnn4j.tune.Tuning;

/** {@code train DATA}. */
final class TrainCommand extends Command {
    /** Past this, the baselines take minutes that nobody asked for. */
    private static final int MOST_NODES_FOR_BASELINES = 100_000;

    private static final Option OUT =
            new Option("--out", SavedModel.OPERAND, "Save the first run's classifier, for predict and evaluate");
    private static final Option BASELINES = new Option(
            "--baselines", "", "Score the majority class and mlp too (default: one run, small graph, no --json)");

    TrainCommand() {
        super(
                "train",
                "Train a node classifier and score it on the test nodes",
                List.of(Data.OPERAND),
                TrainingOptions.with(
                        ModelKind.CLASSIFIER.option(), TrainingOptions.METRIC, OUT, ReportFile.OPTION, BASELINES));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
        TrainingOptions asked = TrainingOptions.parse(arguments, ModelKind.CLASSIFIER, terminal);
        Optional<Path> file = SavedModel.destination(arguments, OUT);
        Optional<ReportFile> page = ReportFile.of(arguments, ReportFile.OPTION);
        Graph graph = Data.readLabelled(arguments, terminal);
        TrainingOptions options = asked.on(graph, arguments);

        Results results;
        Optional<Tuning> search;
        Optional<Baselines> baselines = Optional.empty();
        boolean printsBaselines = arguments.has(BASELINES) || (options.runs() == 1 && !arguments.has(Option.JSON));
        try (ProgressBar progress = new ProgressBar(terminal, options)) {
            Experiment experiment = options.experiment(progress);
            AutoRuns searches = new AutoRuns(options, graph, progress);
            results = options.auto().isEmpty() ? experiment.run(graph) : experiment.run(graph, searches);
            search = Optional.ofNullable(searches.first);
            if (file.isPresent()) {
                ModelFile.save(results.classifier().orElseThrow(), file.get());
            }
            boolean affordable = hasTestNodes(results) && graph.nodeCount() <= MOST_NODES_FOR_BASELINES;
            if (arguments.has(BASELINES) || (affordable && (printsBaselines || page.isPresent()))) {
                // The page shows only the first run.
                Results compared =
                        printsBaselines ? results : new Results(results.runs().subList(0, 1));
                baselines = Optional.of(experiment.baselines(graph, compared, progress::acceptBaseline));
            }
        }
        Architecture trained = results.classifier().orElseThrow().architecture();
        List<String> notes = TrainingNotes.of(graph, results);
        notes.forEach(terminal::warn);
        if (page.isPresent()) {
            Report report = baselines.isPresent() ? results.report(graph, baselines.get()) : results.report(graph);
            notes.forEach(note -> report.note("Note: " + note + "."));
            search.ifPresent(tuning -> tuning.addTo(report));
            page.get().write(report, trained.name(), options.threads());
        }
        TrainingSummary summary = new TrainingSummary(
                options.having(trained), graph, results, printsBaselines ? baselines : Optional.empty());
        search.<Summary>map(tuning -> new TuningSummary(tuning, Optional.empty(), summary))
                .orElse(summary)
                .print(arguments, terminal);
    }

    private static boolean hasTestNodes(Results results) {
        return results.runs().get(0).test().count() > 0;
    }
}
