package org.gnn4j.cli;

import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.gnn4j.tune.Trial;
import org.gnn4j.tune.Tuning;

/** The outcome of a search: its leaderboard, and then the winner as {@code train} would show it. */
record TuningSummary(Tuning tuning, Optional<Duration> budget, TrainingSummary winner) implements Summary {
    private static final int TOP = 10;

    @Override
    public JsonObject json() {
        JsonObject json = winner.json();
        budget.ifPresent(time -> json.with("budgetSeconds", time.toMillis() / 1e3));
        return json.with("seconds", tuning.elapsed().toMillis() / 1e3)
                .with("cutShort", tuning.cutShort())
                .withEach("leaderboard", tuning.leaderboard(), TuningSummary::json);
    }

    @Override
    public Table table() {
        return winner.table().row("search", new SummaryParts(winner.options()).ofFirstRun(search()));
    }

    @Override
    public void printPreface(PrintStream out) {
        List<List<String>> rows = tuning.table(TOP);
        Table.lines(rows.get(0), rows.subList(1, rows.size())).forEach(out::println);
        out.println();
    }

    private String search() {
        long finished = tuning.leaderboard().stream()
                .filter(trial -> trial.outcome() == Trial.Outcome.FINISHED)
                .count();
        return finished + " of " + tuning.leaderboard().size() + " trials finished, in "
                + Text.fixed(tuning.elapsed().toMillis() / 1e3, 1) + " s"
                + (tuning.cutShort() ? "; the clock cut it short" : "");
    }

    private static JsonObject json(Trial trial) {
        JsonObject json = new JsonObject()
                .with("trial", trial.number())
                .with("model", trial.architecture().name())
                .with("outcome", trial.outcome().toString());
        trial.failure().ifPresent(message -> json.with("failure", message));
        return json.with("merit", trial.merit())
                .with("validationScore", trial.score())
                .with("epochs", trial.epochs())
                .with("settings", SummaryParts.settings(trial.architecture()));
    }
}
