package org.gnn4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import org.gnn4j.train.Metrics;
import org.gnn4j.train.task.Ranking;
import org.gnn4j.train.task.Ranking.Cut;

/** What flagging the positive one of two classes gives at each threshold: the ROC and precision-recall curves, and a table. */
final class Thresholds {
    /** A curve moves by no more than one part in this many between its points, unless nodes tie. */
    private static final int STEPS = 200;

    /** They reach far down, since a rare class seldom gets a high probability. */
    private static final List<Double> ROUND = List.of(
            0.99, 0.95, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001, 0.0005,
            0.0002, 0.0001);

    private final Ranking ranking;
    private final double inUse;

    /** The labels are those that the metrics were taken on, and hold both classes. */
    Thresholds(int[] labels, Metrics metrics) {
        int positive = metrics.positive().orElseThrow();
        ranking = new Ranking(labels, positive, i -> metrics.probability(i, positive));
        inUse = metrics.threshold(positive);
    }

    void addTo(Page page, String scored) {
        List<Cut> cuts = ranking.curve(STEPS), flagging = cuts.subList(1, cuts.size());
        double[] ends = {0, 100};
        double share = 100 * ranking.at(0).precision();
        page.heading("Thresholds")
                .note(scored + "A node is flagged if its probability of the positive class is at least the threshold."
                        + " False alarms are the share of the other class that is flagged.")
                .charts(
                        LineChart.of("ROC curve", "false alarms, %", "recall, %")
                                .series("model", percent(cuts, Cut::falseAlarms), percent(cuts, Cut::recall))
                                .series("guessing", ends, ends),
                        LineChart.of("Precision-recall curve", "recall, %", "precision, %")
                                .series("model", percent(flagging, Cut::recall), percent(flagging, Cut::precision))
                                .series("guessing", ends, new double[] {share, share}))
                .table(List.of("threshold", "flagged", "precision", "recall", "F1", "false alarms"), rows())
                .note("* The threshold of the model's predictions.");
    }

    /** To one decimal, since the values of a short curve label its axis. */
    private static double[] percent(List<Cut> cuts, ToDoubleFunction<Cut> share) {
        return cuts.stream()
                .mapToDouble(share)
                .map(each -> Math.round(1000 * each) / 10.0)
                .toArray();
    }

    /** Leaves out a round threshold that flags no more than the one before, or comes after all were found. */
    private List<List<String>> rows() {
        TreeSet<Double> thresholds = new TreeSet<>(ROUND);
        thresholds.add(inUse);
        List<List<String>> rows = new ArrayList<>();
        Cut before = ranking.at(Double.POSITIVE_INFINITY);
        for (double threshold : thresholds.descendingSet()) {
            Cut cut = ranking.at(threshold);
            if (threshold == inUse || (cut.flagged() > before.flagged() && before.recall() < 1)) {
                rows.add(List.of(
                        (threshold == inUse ? "* " : "") + Numbers.significant(threshold, 4),
                        Numbers.count(cut.flagged()),
                        Numbers.percent(cut.precision()),
                        Numbers.percent(cut.recall()),
                        Numbers.percent(cut.f1()),
                        Numbers.percent(cut.falseAlarms())));
            }
            before = cut;
        }
        return rows;
    }
}
