package org.gnn4j.tune;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.gnn4j.experiment.Results;
import org.gnn4j.experiment.Run;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.Workers;
import org.gnn4j.report.Page;
import org.gnn4j.report.Report;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Training;

/**
 * What a {@link Tuner} found.
 *
 * @param leaderboard every trial: the finished ones by merit, and then the others
 * @param training the winner's, with the only score that was taken on the test nodes
 * @param split the nodes that it used
 * @param seed the seed of every trial
 * @param elapsed the time of the search and the final score
 * @param cutShort whether the clock stopped the search before its work was done. Another run may then choose otherwise
 */
public record Tuning(
        List<Trial> leaderboard, Training training, Split split, long seed, Duration elapsed, boolean cutShort) {
    /** Copies the leaderboard. */
    public Tuning {
        leaderboard = List.copyOf(leaderboard);
    }

    /** Returns the first trial of the leaderboard. */
    public Trial winner() {
        return leaderboard.get(0);
    }

    /** Returns the winner's classifier. */
    public Classifier classifier() {
        return training.classifier();
    }

    /** Returns the winner's figures as those of an experiment with one run. */
    public Results results() {
        return new Results(List.of(Run.of(seed, split, training)), Optional.of(classifier()), training.epochs());
    }

    /** Returns what a reader of the winner's scores must know. */
    public String note() {
        return "The winner of " + leaderboard.size() + " trials is "
                + winner().architecture().name()
                + ". It was chosen on the validation nodes, so only its test scores are unbiased."
                + (cutShort ? " The clock cut the search short." : "");
    }

    /** Returns a header, the {@code top} trials and the best of each other model, as text. */
    public List<List<String>> table(int top) {
        return Leaderboard.of(this, top);
    }

    /** Returns the winner's {@link Report} on the graph that was tuned on, followed by the whole leaderboard. */
    public Page page(Graph graph, String title, Workers workers) {
        Report report = Report.of(graph, split, training).title(title);
        addTo(report);
        return report.page(workers);
    }

    /** Adds the {@link #note} and the whole leaderboard to a report of the winner. */
    public void addTo(Report report) {
        List<List<String>> rows = table(leaderboard.size());
        report.note(note()).append(Page.titled("Leaderboard").table(rows.get(0), rows.subList(1, rows.size())));
    }

    @Override
    public String toString() {
        return training + "; the best of " + leaderboard.size() + " trials";
    }
}
