package org.gnn4j.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.gnn4j.experiment.EmbeddingResults;
import org.gnn4j.experiment.EncoderRun;
import org.gnn4j.experiment.Probe;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.Run;
import org.gnn4j.experiment.Statistic;
import org.gnn4j.train.Embeddings;

/** The outcome of training encoders. */
record EmbeddingSummary(TrainingOptions options, EmbeddingResults results) implements Summary {

    @Override
    public Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("model", options.architecture().name());
        // Present without a probe too, as null.
        json.put("testAccuracy", null);
        json.put("validationAccuracy", null);
        json.put("untrained", null);
        results.probes().ifPresent(probes -> {
            json.putAll(SummaryParts.scores(probes.trained()));
            json.put("untrained", SummaryParts.scores(probes.untrained()));
            json.put("probedClasses", probes.classes());
        });
        EncoderRun first = results.runs().get(0);
        json.put("nodes", results.embeddings().graph().nodeCount());
        json.put("dimension", results.embeddings().dimension());
        json.put("collapsed", results.collapsedRuns() > 0);
        json.put("lossTerms", first.lossTerms());
        json.put("epochs", first.epochs());
        json.putAll(new SummaryParts(options).setup(results.epochMillis()));
        json.put(
                "runs",
                IntStream.range(0, results.runs().size()).mapToObj(this::json).toList());
        return json;
    }

    @Override
    public Table table() {
        SummaryParts parts = new SummaryParts(options);
        Embeddings embeddings = results.embeddings();
        EncoderRun first = results.runs().get(0);
        Table table = parts.table()
                .row(
                        "embeddings",
                        embeddings.graph().nodeCount() + " nodes, " + embeddings.dimension() + " dimensions"
                                + (results.collapsedRuns() > 0 ? ", COLLAPSED" : ""))
                .row("epochs", first.epochs() + (options.runs() > 1 ? " in each of " + options.runs() + " runs" : ""))
                .row("epoch time", parts.epochTime(results.epochMillis()));
        if (!first.lossTerms().isEmpty()) {
            table.row("last losses", parts.ofFirstRun(Text.named(first.lossTerms(), 4)));
        }
        if (results.probes().isEmpty()) {
            return table.row(
                    "probe",
                    Probe.isPossibleOn(embeddings.graph())
                            ? "skipped"
                            : "none: it needs labels of two classes or more");
        }
        Results trained = results.probes().get().trained(),
                untrained = results.probes().get().untrained();
        int probed = results.probes().get().classes(),
                classes = embeddings.graph().classNames().size();
        if (probed < classes) {
            table.row("probe classes", "the " + probed + " commonest of " + classes);
        }
        return table.row("probe nodes", parts.splitSizes(trained))
                .row(
                        "validation accuracy",
                        compared(parts, trained.validationAccuracy(), untrained.validationAccuracy()))
                .row("test accuracy", compared(parts, trained.testAccuracy(), untrained.testAccuracy()))
                .row("test macro-F1", compared(parts, trained.testMacroF1(), untrained.testMacroF1()));
    }

    private Map<String, Object> json(int index) {
        EncoderRun run = results.runs().get(index);
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("seed", run.seed());
        results.probes().ifPresent(probes -> {
            Run trained = probes.trained().runs().get(index);
            json.putAll(SummaryParts.scores(trained));
            json.put("untrained", SummaryParts.scores(probes.untrained().runs().get(index)));
            json.put("split", SplitSizes.of(trained.split()).json());
        });
        json.put("epochMillis", run.epochMillis());
        json.put("collapsed", run.collapsed());
        json.put("lossTerms", run.lossTerms());
        return json;
    }

    private static String compared(SummaryParts parts, Statistic trained, Statistic untrained) {
        return parts.score(trained)
                + (Double.isNaN(trained.mean()) ? "" : " (untrained encoder: " + parts.score(untrained) + ")");
    }
}
