package org.gnn4j.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.Run;
import org.gnn4j.experiment.Statistic;
import org.gnn4j.matrix.Workers;

/** The outcome of a command that trains. */
record TrainingSummary(TrainingOptions options, Results results) implements Summary {

    @Override
    public Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("model", options.architecture().name());
        json.put("testAccuracy", results.testAccuracy().mean());
        json.put("testAccuracyDeviation", results.testAccuracy().deviation());
        json.put("testMacroF1", results.testMacroF1().mean());
        json.put("validationAccuracy", results.validationAccuracy().mean());
        json.put("epochs", results.epochs().mean());
        json.put("epochMillis", results.epochMillis());
        json.put("kernels", Workers.kernels());
        json.put("threads", options.threads());
        json.put("settings", settings());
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
        StringJoiner settings = new StringJoiner(" ");
        for (Map.Entry<String, Object> setting : settings().entrySet()) {
            settings.add(setting.getKey() + "=" + setting.getValue());
        }
        String epochs = options.runs() == 1
                ? first.epochs() + ", best at " + first.bestEpoch()
                : Text.fixed(results.epochs().mean(), 1) + " on average over " + options.runs() + " runs";
        String time = Double.isNaN(results.epochMillis()) ? "none" : Text.fixed(results.epochMillis(), 2) + " ms";
        return new Table()
                .row("model", options.architecture().name())
                .row("settings", settings)
                .row("nodes", SplitSizes.of(first.split()).text() + (options.runs() > 1 ? " in the first run" : ""))
                .row("epochs", epochs)
                .row("epoch time", time + " (kernels: " + Workers.kernels() + ", threads: " + options.threads() + ")")
                .row("validation accuracy", score(results.validationAccuracy()))
                .row("test accuracy", score(results.testAccuracy()))
                .row("test macro-F1", score(results.testMacroF1()));
    }

    private static Map<String, Object> json(Run run) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("seed", run.seed());
        json.put("testAccuracy", run.test().accuracy());
        json.put("testMacroF1", run.test().macroF1());
        json.put("validationAccuracy", run.validation().accuracy());
        json.put("epochs", run.epochs());
        json.put("bestEpoch", run.bestEpoch());
        json.put("epochMillis", run.epochMillis());
        json.put("split", SplitSizes.of(run.split()).json());
        return json;
    }

    /** The settings, spelled as {@code --set} takes them. */
    private Map<String, Object> settings() {
        Map<String, Object> settings =
                new LinkedHashMap<>(options.architecture().settings());
        for (Map.Entry<String, Object> setting : settings.entrySet()) {
            if (setting.getValue() instanceof Enum<?> choice) {
                setting.setValue(choice.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            }
        }
        return settings;
    }

    private String score(Statistic score) {
        if (Double.isNaN(score.mean())) {
            return "none: the split has no such nodes";
        }
        return Text.fixed(score.mean(), 4) + (options.runs() > 1 ? " +/- " + Text.fixed(score.deviation(), 4) : "");
    }
}
