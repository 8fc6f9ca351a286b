package org.gnn4j.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gnn4j.experiment.Baselines;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.Run;

/** The outcome of training classifiers. */
record TrainingSummary(TrainingOptions options, int classes, Results results, Optional<Baselines> baselines)
        implements Summary {
    private static final String NO_FEATURES =
            "none: the nodes have no features, so all that was learned came from the edges";

    @Override
    public Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("model", options.architecture().name());
        json.putAll(scores(results));
        json.put("epochs", results.epochs().mean());
        json.putAll(new SummaryParts(options).setup(results.epochMillis()));
        if (baselines.isPresent()) {
            json.put("majorityAccuracy", baselines.get().majorityAccuracy().mean());
            json.put("mlp", baselines.get().mlp().map(this::scores).orElse(null));
        }
        List<Object> runs = new ArrayList<>();
        for (Run run : results.runs()) {
            runs.add(json(run));
        }
        json.put("runs", runs);
        return json;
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
                .row("validation accuracy", parts.score(results.validationAccuracy()))
                .row("test accuracy", parts.score(results.testAccuracy()))
                .row("test macro-F1", parts.score(results.testMacroF1()));
        if (showsRanking()) {
            table.row("test ROC-AUC", parts.score(results.testRocAuc()))
                    .row("test average precision", parts.score(results.testAveragePrecision()));
        }
        if (results.isBalanced() && options.runs() == 1) {
            table.row("threshold", Text.fixed(first.threshold().orElseThrow(), 4));
        }
        if (baselines.isPresent()) {
            Optional<Results> mlp = baselines.get().mlp();
            table.row(
                            "majority class",
                            "test accuracy " + parts.score(baselines.get().majorityAccuracy()))
                    .row("features alone (mlp)", mlp.isPresent() ? inOneLine(mlp.get(), parts) : NO_FEATURES);
        }
        return table;
    }

    private boolean showsRanking() {
        return classes == 2 || results.isBalanced();
    }

    private String inOneLine(Results scored, SummaryParts parts) {
        String text = "test accuracy " + parts.score(scored.testAccuracy()) + ", macro-F1 "
                + parts.score(scored.testMacroF1());
        return showsRanking()
                ? text + ", ROC-AUC " + parts.score(scored.testRocAuc()) + ", average precision "
                        + parts.score(scored.testAveragePrecision())
                : text;
    }

    private Map<String, Object> scores(Results scored) {
        Map<String, Object> json = SummaryParts.scores(scored);
        if (showsRanking()) {
            json.put("testRocAuc", scored.testRocAuc().mean());
            json.put("testAveragePrecision", scored.testAveragePrecision().mean());
            json.put(
                    "validationAveragePrecision",
                    scored.validationAveragePrecision().mean());
        }
        return json;
    }

    private Map<String, Object> json(Run run) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("seed", run.seed());
        json.putAll(SummaryParts.scores(run));
        if (showsRanking()) {
            json.put("testRocAuc", run.test().rocAuc());
            json.put("testAveragePrecision", run.test().averagePrecision());
        }
        if (run.threshold().isPresent()) {
            json.put("threshold", run.threshold().getAsDouble());
        }
        json.put("epochs", run.epochs());
        json.put("bestEpoch", run.bestEpoch());
        json.put("epochMillis", run.epochMillis());
        json.put("split", SplitSizes.of(run.split()).json());
        return json;
    }
}
