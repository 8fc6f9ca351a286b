package org.gnn4j.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.Run;
import org.gnn4j.experiment.Statistic;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Metric;
import org.gnn4j.support.Enums;
import org.gnn4j.train.Plan;

/** What the summaries of all commands that train have in common. */
record SummaryParts(TrainingOptions options) {
    /** Starts a table with the model and its settings. */
    Table table() {
        StringJoiner settings = new StringJoiner(" ");
        settings(options.architecture()).forEach((name, value) -> settings.add(name + "=" + value));
        Table table = new Table().row("model", options.architecture().name()).row("settings", settings);
        options.largeRun().plan().ifPresent(plan -> table.row("trained on", plan));
        return table;
    }

    /** The members that say how the runs were made. */
    JsonObject setup(double epochMillis) {
        JsonObject json = new JsonObject()
                .with("epochMillis", epochMillis)
                .with("kernels", Workers.kernels())
                .with("threads", options.threads());
        Optional<Plan> plan = options.largeRun().plan();
        if (plan.isPresent()) {
            json.with("batches", plan.get().batches())
                    .with("estimatedMegabytes", plan.get().bytes() >> 20);
        }
        return json.with("settings", settings(options.architecture()));
    }

    /** The scores that every summary has, followed by any further ones among these. */
    static JsonObject scores(Results results, List<Metric> metrics) {
        JsonObject json = new JsonObject()
                .with("testAccuracy", results.testAccuracy().mean())
                .with("testAccuracyDeviation", results.testAccuracy().deviation())
                .with("testMacroF1", results.testMacroF1().mean())
                .with("validationAccuracy", results.validationAccuracy().mean());
        metrics.forEach(
                metric -> json.with(metric.key("test"), onTest(results, metric).mean()));
        if (metrics.contains(Metric.AVERAGE_PRECISION)) {
            json.with(
                    "validationRocAuc",
                    results.statistic(run -> run.validation().rocAuc()).mean());
            json.with(
                    "validationAveragePrecision",
                    results.validationAveragePrecision().mean());
        }
        return json;
    }

    /** The same for one run. */
    static JsonObject scores(Run run, List<Metric> metrics) {
        JsonObject json = new JsonObject()
                .with("testAccuracy", run.test().accuracy())
                .with("testMacroF1", run.test().macroF1())
                .with("validationAccuracy", run.validation().accuracy());
        metrics.forEach(metric -> json.with(metric.key("test"), run.test().score(metric)));
        return json;
    }

    static Statistic onTest(Results results, Metric metric) {
        return results.statistic(run -> run.test().score(metric));
    }

    static JsonObject sizes(Split split) {
        return new JsonObject()
                .with("train", split.train().length)
                .with("validation", split.validation().length)
                .with("test", split.test().length);
    }

    static String sizesAsText(Split split) {
        return split.train().length + " train, " + split.validation().length + " validation, " + split.test().length
                + " test";
    }

    String splitSizes(Results results) {
        return ofFirstRun(sizesAsText(results.runs().get(0).split()));
    }

    String ofFirstRun(String figure) {
        return figure + (options.runs() > 1 ? " in the first run" : "");
    }

    String epochTime(double millis) {
        return (Double.isNaN(millis) ? "none" : Text.fixed(millis, 2) + " ms") + " (kernels: " + Workers.kernels()
                + ", threads: " + options.threads() + ")";
    }

    String score(Statistic score) {
        if (Double.isNaN(score.mean())) {
            return "none: the split has no such nodes";
        }
        return Text.fixed(score.mean(), 4) + (options.runs() > 1 ? " +/- " + Text.fixed(score.deviation(), 4) : "");
    }

    /** The settings, spelled as {@code --set} takes them. */
    static Map<String, Object> settings(Architecture architecture) {
        Map<String, Object> settings = new LinkedHashMap<>(architecture.settings());
        settings.replaceAll((name, value) -> value instanceof Enum<?> choice ? Enums.spelling(choice) : value);
        return settings;
    }
}
