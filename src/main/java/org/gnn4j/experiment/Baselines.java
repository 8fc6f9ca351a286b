package org.gnn4j.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.model.Metric;
import org.gnn4j.model.Mlp;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.report.Report;
import org.gnn4j.train.Epoch;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.task.LabelCounts;

/**
 * What can be had without the edges, on the splits of an {@link Experiment}. The graph helped if a model beats both.
 *
 * @param majorityAccuracy the test accuracy of always answering the commonest class of the training and validation
 *     nodes
 * @param mlp the runs of {@link Mlp}, for no more epochs than the model may take; empty if the graph has no features of its own
 */
public record Baselines(Statistic majorityAccuracy, Optional<Results> mlp) {
    static Baselines beside(Results results, Graph graph, Trainer trainer, Consumer<Epoch> listener) {
        Statistic majority = results.statistic(run -> majorityAccuracy(graph, run.split()));
        // Through features made from the edges, the perceptron would see the graph after all.
        if (FeatureEncoding.fit(graph, FeatureScaling.NONE).usesNeighbours()) {
            return new Baselines(majority, Optional.empty());
        }
        TrainingSettings model = trainer.architecture().training();
        int epochs = Math.min(model.epochs(), Mlp.defaults().training().epochs());
        Trainer mlp = Experiment.quiet(trainer)
                .architecture(Mlp.defaults()
                        .with("balance", model.balance())
                        .with("metric", model.metric())
                        .with("epochs", epochs))
                .listener(listener);
        List<Run> runs = new ArrayList<>();
        for (Run run : results.runs()) {
            runs.add(Run.of(run.seed(), run.split(), mlp.seed(run.seed()).fit(graph, run.split())));
        }
        return new Baselines(majority, Optional.of(new Results(runs)));
    }

    /** Gives the report of the first run, which had this split, that run's baselines. */
    void addTo(Report report, Graph graph, Split split) {
        double majority = majorityAccuracy(graph, split);
        report.baseline("majority class", metric -> metric == Metric.ACCURACY ? majority : Double.NaN);
        mlp.ifPresent(results ->
                report.baseline("features alone (mlp)", results.runs().get(0).test()::score));
    }

    /** Validation nodes count too, because a split with as many training nodes in each class shows no majority. */
    private static double majorityAccuracy(Graph graph, Split split) {
        int[] train = split.train(), validation = split.validation();
        int[] known = Arrays.copyOf(train, train.length + validation.length);
        System.arraycopy(validation, 0, known, train.length, validation.length);
        return LabelCounts.of(graph, split.test())
                .share(LabelCounts.of(graph, known).commonest());
    }
}
