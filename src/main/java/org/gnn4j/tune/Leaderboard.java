package org.gnn4j.tune;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Architectures;
import org.gnn4j.model.Preset;
import org.gnn4j.report.score.ShownMetrics;

/** The trials of a search as a table of text. */
final class Leaderboard {
    private Leaderboard() {}

    static List<List<String>> of(Tuning tuning, int top) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "rank",
                "trial",
                "model",
                "merit",
                ShownMetrics.heading(ShownMetrics.picking(tuning.classifier())),
                "epochs",
                "outcome",
                "changes"));
        Set<String> models = new HashSet<>();
        int rank = 0;
        for (Trial trial : tuning.leaderboard()) {
            boolean isModelsBest = models.add(trial.start().name());
            if (++rank <= top || isModelsBest) {
                rows.add(row(rank, trial));
            }
        }
        return rows;
    }

    private static List<String> row(int rank, Trial trial) {
        StringJoiner changes = new StringJoiner(" ");
        trial.changes().forEach((name, value) -> changes.add(name + "=" + value));
        trial.failure().ifPresent(message -> changes.add("(" + message + ")"));
        return List.of(
                Integer.toString(rank),
                Integer.toString(trial.number()),
                trial.start().name() + (isPaperPreset(trial.start()) ? " (paper)" : ""),
                figure(trial.merit()),
                figure(trial.score()),
                Integer.toString(trial.epochs()),
                trial.outcome().toString(),
                changes.toString());
    }

    private static boolean isPaperPreset(Architecture start) {
        return Architectures.names().contains(start.name())
                && start.equals(Architectures.of(start.name(), Preset.PAPER));
    }

    private static String figure(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.4f", value);
    }
}
