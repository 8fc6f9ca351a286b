package org.gnn4j.experiment;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.gnn4j.train.Classifier;

/**
 * What an {@link Experiment} measured. Scores are from 0 to 1, and NaN where a split has no such nodes.
 *
 * @param runs one or more runs, in order
 * @param classifier the first run's, where {@link Experiment#run} gave these results
 */
public record Results(List<Run> runs, Optional<Classifier> classifier) {
    /** Copies the runs. */
    public Results {
        runs = List.copyOf(runs);
    }

    /** Figures without a classifier. */
    public Results(List<Run> runs) {
        this(runs, Optional.empty());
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
}
