package org.gnn4j.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.Run;

/** The outcome of training classifiers. */
record TrainingSummary(TrainingOptions options, Results results) implements Summary {

    @Override
    public Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("model", options.architecture().name());
        json.putAll(SummaryParts.scores(results));
        json.put("epochs", results.epochs().mean());
        json.putAll(new SummaryParts(options).setup(results.epochMillis()));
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
        return parts.table()
                .row("nodes", parts.splitSizes(results))
                .row("epochs", epochs)
                .row("epoch time", parts.epochTime(results.epochMillis()))
                .row("validation accuracy", parts.score(results.validationAccuracy()))
                .row("test accuracy", parts.score(results.testAccuracy()))
                .row("test macro-F1", parts.score(results.testMacroF1()));
    }

    private static Map<String, Object> json(Run run) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("seed", run.seed());
        json.putAll(SummaryParts.scores(run));
        json.put("epochs", run.epochs());
        json.put("bestEpoch", run.bestEpoch());
        json.put("epochMillis", run.epochMillis());
        json.put("split", SplitSizes.of(run.split()).json());
        return json;
    }
}
