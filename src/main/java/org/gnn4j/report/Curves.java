package org.gnn4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.gnn4j.report.score.ShownMetrics;
import org.gnn4j.train.Epoch;

/** The learning curves of one run. A figure that was not measured has no line, and a chart without lines is left out. */
final class Curves {
    /** More epochs than this are thinned out evenly. */
    private static final int MOST_POINTS = 1000;

    private Curves() {}

    static void addTo(Page page, List<Epoch> all, int keptEpoch) {
        page.heading("Learning curves");
        if (all.isEmpty()) {
            page.note("No epoch ran.");
            return;
        }
        int count = Math.min(MOST_POINTS, all.size());
        List<Epoch> epochs = LongStream.range(0, count)
                .mapToObj(i -> all.get((int) (i * (all.size() - 1) / Math.max(1, count - 1))))
                .toList();
        double[] x = each(epochs, Epoch::number);
        List<LineChart> charts = new ArrayList<>();
        charts.add(LineChart.of("Loss", "epoch", "without weight decay")
                .series("training", x, each(epochs, Epoch::loss))
                .series("validation", x, each(epochs, Epoch::validationLoss)));
        if (!Double.isNaN(all.get(0).score())) {
            String score = ShownMetrics.picking(all.get(0)).title();
            charts.add(LineChart.of("Validation " + score, "epoch", "%")
                    .series(score, x, each(epochs, epoch -> 100 * epoch.score())));
            charts.forEach(chart -> chart.mark("kept epoch " + keptEpoch, keptEpoch));
        }
        // Terms can differ a thousandfold, so each gets an axis of its own.
        for (String name : all.get(0).lossTerms().keySet()) {
            double[] term = each(epochs, epoch -> epoch.lossTerms().getOrDefault(name, Double.NaN));
            charts.add(LineChart.of("Loss term: " + name, "epoch", "value").series(name, x, term));
        }
        page.charts(charts.toArray(new LineChart[0]));
    }

    private static double[] each(List<Epoch> epochs, ToDoubleFunction<Epoch> figure) {
        return epochs.stream().mapToDouble(figure).toArray();
    }
}
