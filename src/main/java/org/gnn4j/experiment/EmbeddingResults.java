package org.gnn4j.experiment;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gnn4j.report.Report;
import org.gnn4j.train.Embeddings;
import org.gnn4j.train.Encoder;
import org.gnn4j.train.EncoderTraining;
import org.gnn4j.train.Epoch;

/**
 * What {@link Experiment#embed} gave.
 *
 * @param encoder that of the first run
 * @param embeddings those of the first run
 * @param runs one or more runs, in order
 * @param probes the scores of the same runs; empty if they were not probed
 * @param history the first run's epochs
 */
public record EmbeddingResults(
        Encoder encoder, Embeddings embeddings, List<EncoderRun> runs, Optional<Probes> probes, List<Epoch> history) {
    /**
     * The linear probe's runs. The gap between the two is what training added.
     *
     * @param trained on each run's embeddings
     * @param untrained on those of the same encoder before its first epoch, with the same split
     */
    public record Probes(Results trained, Results untrained) {
        /** How many classes were probed: all, or the 100 with the most training nodes, numbered in that order. */
        public int classes() {
            return trained.runs().get(0).test().classCount();
        }
    }

    /** Copies the lists. */
    public EmbeddingResults {
        runs = List.copyOf(runs);
        history = List.copyOf(history);
    }

    /** Returns the report of the first run, with its probe if it had one. */
    public Report report() {
        Report report = Report.of(embeddings, new EncoderTraining(encoder, history));
        if (probes.isPresent()) {
            Run probe = probes.get().trained().runs().get(0);
            if (probes.get().classes() == embeddings.graph().classNames().size()) {
                report.scores(probe.split(), probe.validation(), probe.test());
            } else if (probe.test().count() > 0) {
                report.note(String.format(
                        Locale.ROOT,
                        "On the %d commonest classes, the probe's test accuracy is %.1f%%.",
                        probes.get().classes(),
                        100 * probe.test().accuracy()));
            }
        }
        if (runs.size() > 1) {
            report.note(Results.firstOfRuns(runs.size())
                    + (probes.isPresent() ? probes.get().trained().spread() : ""));
        }
        if (runs.get(0).collapsed()) {
            report.note("The embeddings collapsed to nearly one point or line, so they say little about the nodes.");
        }
        return report;
    }

    /** Returns the median of the runs' {@link EncoderRun#epochMillis}. */
    public double epochMillis() {
        return Statistic.median(
                runs.stream().mapToDouble(EncoderRun::epochMillis).toArray());
    }

    /** Returns the number of runs whose embeddings collapsed. */
    public int collapsedRuns() {
        return (int) runs.stream().filter(EncoderRun::collapsed).count();
    }
}
