package org.gnn4j.cli;

import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.tune.Leaderboard;
import org.gnn4j.tune.Trial;
import org.gnn4j.tune.Tuning;

/** The outcome of a search: its leaderboard, and then the winner as {@code train} would show it. */
record TuningSummary(Tuning tuning, Duration budget, TrainingSummary winner) implements Summary {
    private static final int TOP = 10;

    @Override
    public Map<String, Object> json() {
        Map<String, Object> json = winner.json();
        json.put("budgetSeconds", budget.toMillis() / 1e3);
        json.put("seconds", tuning.elapsed().toMillis() / 1e3);
        json.put("cutShort", tuning.cutShort());
        List<Object> trials = new ArrayList<>();
        for (Trial trial : tuning.leaderboard()) {
            trials.add(json(trial));
        }
        json.put("leaderboard", trials);
        return json;
    }

    @Override
    public Table table() {
        return winner.table().row("search", search());
    }

    @Override
    public void print(Arguments arguments, Terminal terminal) {
        if (!arguments.has(Option.JSON)) {
            printLeaderboard(terminal.out());
        }
        Summary.super.print(arguments, terminal);
    }

    private void printLeaderboard(PrintStream out) {
        Leaderboard board = Leaderboard.of(tuning, TOP);
        List<List<String>> rows = new ArrayList<>(board.rows());
        rows.add(0, board.header());
        int[] widths = new int[board.header().size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length() + 2);
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                line.append(Text.padded(row.get(column), widths[column]));
            }
            out.println(line.toString().stripTrailing());
        }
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

    private Map<String, Object> json(Trial trial) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("trial", trial.number());
        json.put("model", trial.architecture().name());
        json.put("outcome", trial.outcome().toString());
        trial.failure().ifPresent(message -> json.put("failure", message));
        json.put("merit", trial.merit());
        json.put("validationScore", trial.score());
        json.put("epochs", trial.epochs());
        json.put("settings", SummaryParts.settings(trial.architecture()));
        return json;
    }
}
