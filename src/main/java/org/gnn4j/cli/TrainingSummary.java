package org.gnn4j.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gnn4j.experiment.Baselines;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.Run;
import org.gnn4j.graph.Graph;
import org.gnn4j.model.Metric;
import org.gnn4j.report.score.ShownMetrics;
import org.gnn4j.support.Enums;
import org.gnn4j.train.Metrics;

/** The outcome of training classifiers. */
record TrainingSummary(TrainingOptions options, Graph graph, Results results, Optional<Baselines> baselines)
        implements Summary {
    private static final String NO_FEATURES =
            "none: the nodes have no features, so all that was learned came from the edges";

    @Override
    public JsonObject json() {
        JsonObject json = new JsonObject()
                .with("model", options.architecture().name())
                .withAll(scores(results))
                .with(
                        "testCalibrationError",
                        results.statistic(run -> run.test().calibrationError()).mean())
                .with("metric", Enums.spelling(picking()))
                .with("epochs", results.epochs().mean())
                .withAll(new SummaryParts(options).setup(results.epochMillis()));
        positiveClass().ifPresent(name -> json.with("positiveClass", name));
        if (baselines.isPresent()) {
            json.with("majorityAccuracy", baselines.get().majorityAccuracy().mean());
            json.with("mlp", baselines.get().mlp().map(this::scores).orElse(null));
        }
        return json.withEach("runs", results.runs(), this::json);
    }

    @Override
    public Table table() {
        Run first = results.runs().get(0);
        String epochs = options.runs() == 1
                ? first.epochs() + ", best at " + first.bestEpoch()
                : Text.fixed(results.epochs().mean(), 1) + " on average over " + options.runs() + " runs";
        SummaryParts parts = new SummaryParts(options);
        Table table = parts.table()
                .row("nodes", parts.splitSizes(results))
                .row("epochs", epochs)
                .row("epoch time", parts.epochTime(results.epochMillis()))
                .row("validation accuracy", parts.score(results.validationAccuracy()));
        if (picking() != Metric.ACCURACY) {
            table.row(
                    "validation " + picking().title(),
                    parts.score(results.statistic(run -> run.validation().score(picking()))));
        }
        positiveClass().ifPresent(name -> table.row("positive class", name));
        for (Metric metric : shown()) {
            table.row("test " + metric.title(), parts.score(SummaryParts.onTest(results, metric)));
        }
        if (results.isBalanced() && options.runs() == 1) {
            table.row("threshold", Text.fixed(first.threshold().orElseThrow(), 4));
        }
        if (baselines.isPresent()) {
            Baselines others = baselines.get();
            table.row("majority class", "test accuracy " + parts.score(others.majorityAccuracy()));
            table.row(
                    "features alone (mlp)",
                    others.mlp().map(mlp -> inOneLine(mlp, parts)).orElse(NO_FEATURES));
        }
        return table;
    }

    private Metric picking() {
        return ShownMetrics.picking(results.classifier().orElseThrow());
    }

    /** Of two classes, the one that the first run's test scores are about. */
    private Optional<String> positiveClass() {
        Run first = results.runs().get(0);
        Metrics scored = first.test().count() > 0 ? first.test() : first.validation();
        return ShownMetrics.positiveClass(scored, graph.classNames());
    }

    private List<Metric> shown() {
        return results.isBalanced()
                ? ShownMetrics.ALL
                : ShownMetrics.of(results.classifier().orElseThrow());
    }

    private String inOneLine(Results scored, SummaryParts parts) {
        return shown().stream()
                .map(metric -> metric.title() + " " + parts.score(SummaryParts.onTest(scored, metric)))
                .collect(Collectors.joining(", ", "test ", ""));
    }

    private JsonObject scores(Results scored) {
        return SummaryParts.scores(scored, shown());
    }

    private JsonObject json(Run run) {
        JsonObject json = new JsonObject().with("seed", run.seed()).withAll(SummaryParts.scores(run, shown()));
        run.threshold().ifPresent(threshold -> json.with("threshold", threshold));
        return json.with("model", run.model())
                .with("epochs", run.epochs())
                .with("bestEpoch", run.bestEpoch())
                .with("epochMillis", run.epochMillis())
                .with("split", SummaryParts.sizes(run.split()));
    }
}
