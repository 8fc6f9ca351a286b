package org.gnn4j.experiment;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.gnn4j.graph.Graph;
import org.gnn4j.model.Metric;
import org.gnn4j.report.Report;
import org.gnn4j.report.score.ShownMetrics;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Training;

/**
 * What an {@link Experiment} measured. Scores are from 0 to 1, and NaN where a split has no such nodes.
 *
 * @param runs one or more runs, in order
 * @param classifier the first run's, where {@link Experiment#run} gave these results
 * @param history the first run's epochs, where there is a classifier
 */
public record Results(List<Run> runs, Optional<Classifier> classifier, List<Epoch> history) {
    /** Copies the lists. */
    public Results {
        runs = List.copyOf(runs);
        history = List.copyOf(history);
    }

    /** Figures without a classifier. */
    public Results(List<Run> runs) {
        this(runs, Optional.empty(), List.of());
    }

    /**
     * Returns the report of the first run, which was trained on this graph.
     *
     * @throws IllegalStateException if these results hold no classifier
     */
    public Report report(Graph graph) {
        if (classifier.isEmpty()) {
            throw new IllegalStateException("these results hold no classifier; use those that Experiment.run gives");
        }
        Run first = runs.get(0);
        Training training =
                new Training(classifier.get(), history, first.bestEpoch(), first.validation(), first.test());
        Report report = Report.of(graph, first.split(), training);
        return runs.size() > 1 ? report.note(firstOfRuns(runs.size()) + spread()) : report;
    }

    /** Returns the same with the first run's baselines. */
    public Report report(Graph graph, Baselines baselines) {
        Report report = report(graph);
        baselines.addTo(report, graph, runs.get(0).split());
        return report;
    }

    static String firstOfRuns(int count) {
        return "This page shows the first of " + count + " runs.";
    }

    /** A sentence to follow {@link #firstOfRuns}, or nothing if there are no test nodes. */
    String spread() {
        Metric metric = classifier.map(ShownMetrics::picking).orElse(Metric.ACCURACY);
        Statistic score = statistic(run -> run.test().score(metric));
        return Double.isNaN(score.mean())
                ? ""
                : String.format(
                        Locale.ROOT,
                        " Their test %s is %.1f%% ± %.1f (mean ± standard deviation).",
                        metric.title(),
                        100 * score.mean(),
                        100 * score.deviation());
    }

    /** Returns the accuracy on the test nodes. */
    public Statistic testAccuracy() {
        return statistic(run -> run.test().accuracy());
    }

    /** Returns the macro-averaged F1 score on the test nodes. */
    public Statistic testMacroF1() {
        return statistic(run -> run.test().macroF1());
    }

    /** Returns the {@linkplain org.gnn4j.train.Metrics#rocAuc() ROC-AUC} on the test nodes. */
    public Statistic testRocAuc() {
        return statistic(run -> run.test().rocAuc());
    }

    /** Returns the {@linkplain org.gnn4j.train.Metrics#averagePrecision() average precision} on the test nodes. */
    public Statistic testAveragePrecision() {
        return statistic(run -> run.test().averagePrecision());
    }

    /** Returns the average precision on the validation nodes: the figure to choose by where a class is rare. */
    public Statistic validationAveragePrecision() {
        return statistic(run -> run.validation().averagePrecision());
    }

    /** Tells whether any run balanced its classes. */
    public boolean isBalanced() {
        for (Run run : runs) {
            if (run.threshold().isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the accuracy on the validation nodes: the figure to choose settings by. */
    public Statistic validationAccuracy() {
        return statistic(run -> run.validation().accuracy());
    }

    /** Returns the number of epochs that a run took. */
    public Statistic epochs() {
        return statistic(Run::epochs);
    }

    /** Returns the median of the runs' {@link Run#epochMillis}. */
    public double epochMillis() {
        return Statistic.median(values(Run::epochMillis));
    }

    /** Summarises any other figure of the runs. */
    public Statistic statistic(ToDoubleFunction<Run> figure) {
        return Statistic.of(values(figure));
    }

    private double[] values(ToDoubleFunction<Run> figure) {
        double[] values = new double[runs.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = figure.applyAsDouble(runs.get(i));
        }
        return values;
    }

    @Override
    public String toString() {
        return runs.size() + " runs, test accuracy " + testAccuracy();
    }
}
