package org.gnn4j.cli;

import java.util.Objects;
import java.util.function.BiFunction;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.gnn4j.tune.Trial;
import org.gnn4j.tune.Tuning;

/** Runs {@code auto} for each run of an experiment, and keeps the first search to show. */
final class AutoRuns implements BiFunction<Trainer, Split, Training> {
    private final TrainingOptions options;
    private final Graph graph;
    private final ProgressBar progress;
    private Trial leader;

    /** Null until a search has ended. */
    Tuning first;

    AutoRuns(TrainingOptions options, Graph graph, ProgressBar progress) {
        this.options = options;
        this.graph = graph;
        this.progress = progress;
    }

    @Override
    public Training apply(Trainer seeded, Split split) {
        progress.startSearch();
        Tuning tuning = options.largeRun()
                .applyTo(options.auto().orElseThrow())
                .trainer(seeded)
                .listener(this::ended)
                .tune(graph, split);
        first = Objects.requireNonNullElse(first, tuning);
        return tuning.training();
    }

    private void ended(Trial trial) {
        progress.endTrial();
        if (first == null && trial.beats(leader)) {
            leader = trial;
            options.largeRun().showLatest();
        }
    }
}
