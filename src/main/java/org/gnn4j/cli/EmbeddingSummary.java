package org.gnn4j.cli;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.gnn4j.experiment.EmbeddingResults;
import org.gnn4j.experiment.EncoderRun;
import org.gnn4j.experiment.Probe;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.Run;
import org.gnn4j.experiment.Statistic;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.report.score.ShownMetrics;
import org.gnn4j.train.Embeddings;

/** The outcome of training encoders. */
record EmbeddingSummary(TrainingOptions options, EmbeddingResults results) implements Summary {

    @Override
    public JsonObject json() {
        // The probe's members are present without a probe too, as null.
        JsonObject json = new JsonObject()
                .with("model", options.architecture().name())
                .with("testAccuracy", null)
                .with("validationAccuracy", null)
                .with("untrained", null);
        results.probes()
                .ifPresent(probes -> json.withAll(SummaryParts.scores(probes.trained(), ShownMetrics.USUAL))
                        .with("untrained", SummaryParts.scores(probes.untrained(), ShownMetrics.USUAL))
                        .with("probedClasses", probes.classes()));
        EncoderRun first = results.runs().get(0);
        return json.with("nodes", results.embeddings().graph().nodeCount())
                .with("dimension", results.embeddings().dimension())
                .with("collapsed", results.collapsedRuns() > 0)
                .with("lossTerms", first.lossTerms())
                .with("epochs", first.epochs())
                .withAll(new SummaryParts(options).setup(results.epochMillis()))
                .with(
                        "runs",
                        IntStream.range(0, results.runs().size())
                                .mapToObj(this::json)
                                .toList());
    }

    @Override
    public Table table() {
        SummaryParts parts = new SummaryParts(options);
        Embeddings embeddings = results.embeddings();
        EncoderRun first = results.runs().get(0);
        String shape = embeddings.graph().nodeCount() + " nodes, " + embeddings.dimension() + " dimensions";
        Table table = parts.table().row("embeddings", shape + (results.collapsedRuns() > 0 ? ", COLLAPSED" : ""));
        if (learns()) {
            table.row("epochs", first.epochs() + (options.runs() > 1 ? " in each of " + options.runs() + " runs" : ""))
                    .row("epoch time", parts.epochTime(results.epochMillis()));
        }
        if (!first.lossTerms().isEmpty()) {
            table.row("last losses", parts.ofFirstRun(Text.named(first.lossTerms(), 4)));
        }
        if (results.probes().isEmpty()) {
            boolean skipped = Probe.isPossibleOn(embeddings.graph());
            return table.row("probe", skipped ? "skipped" : "none: it needs labels of two classes or more");
        }
        EmbeddingResults.Probes probes = results.probes().get();
        int classes = embeddings.graph().classNames().size();
        if (probes.classes() < classes) {
            table.row("probe classes", "the " + probes.classes() + " commonest of " + classes);
        }
        return table.row("probe nodes", parts.splitSizes(probes.trained()))
                .row("validation accuracy", compared(parts, probes, Results::validationAccuracy))
                .row("test accuracy", compared(parts, probes, Results::testAccuracy))
                .row("test macro-F1", compared(parts, probes, Results::testMacroF1));
    }

    private JsonObject json(int index) {
        EncoderRun run = results.runs().get(index);
        JsonObject json = new JsonObject().with("seed", run.seed());
        results.probes().ifPresent(probes -> {
            Run trained = probes.trained().runs().get(index);
            json.withAll(SummaryParts.scores(trained, ShownMetrics.USUAL))
                    .with(
                            "untrained",
                            SummaryParts.scores(probes.untrained().runs().get(index), ShownMetrics.USUAL))
                    .with("split", SummaryParts.sizes(trained.split()));
        });
        return json.with("epochMillis", run.epochMillis())
                .with("collapsed", run.collapsed())
                .with("lossTerms", run.lossTerms());
    }

    private boolean learns() {
        return ((SelfSupervised) options.architecture()).learns();
    }

    private String compared(SummaryParts parts, EmbeddingResults.Probes probes, Function<Results, Statistic> score) {
        Statistic trained = score.apply(probes.trained()), untrained = score.apply(probes.untrained());
        return parts.score(trained)
                + (Double.isNaN(trained.mean()) || !learns()
                        ? ""
                        : " (untrained encoder: " + parts.score(untrained) + ")");
    }
}
