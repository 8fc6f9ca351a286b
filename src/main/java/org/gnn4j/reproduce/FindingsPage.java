package org.gnn4j.reproduce;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.gnn4j.report.LineChart;
import org.gnn4j.report.Page;

/** The report of a {@link Reproduction}: each section's tables, and curves where it has an axis. */
final class FindingsPage {
    private FindingsPage() {}

    static Page of(Findings findings) {
        Page page = Page.titled("Reproducing " + findings.paper())
                .paragraph("The experiments of “" + findings.title()
                        + "”. Scores are the mean ± the standard deviation over runs.");
        findings.notes().forEach(page::note);
        findings.sections().forEach(section -> add(section, page));
        if (!findings.notFound().isEmpty()) {
            page.heading("Data sets not found");
            findings.notFound().forEach((dataSet, advice) -> page.paragraph(dataSet + ": " + advice));
        }
        return page;
    }

    private static void add(Section section, Page page) {
        page.heading(section.title()).paragraph("The paper says: " + section.claim());
        if (!section.axis().isEmpty()) {
            page.charts(section.dataSets().stream()
                    .map(dataSet -> chart(section, dataSet))
                    .toArray(LineChart[]::new));
        }
        for (String dataSet : section.dataSets()) {
            Section.Table table = section.table(dataSet);
            page.paragraph(table.caption()).table(table.header(), table.rows());
        }
        section.sources().forEach(page::note);
    }

    private static LineChart chart(Section section, String dataSet) {
        LineChart chart = LineChart.of(dataSet, section.axis(), section.unit().caption);
        double times = section.unit().displayFactor;
        section.scores(dataSet).stream()
                .collect(groupingBy(Score::method, LinkedHashMap::new, toList()))
                .forEach((method, scores) -> chart.series(
                        method,
                        each(scores, score -> score.step().orElseThrow()),
                        each(scores, score -> times * score.value().mean()),
                        each(scores, score -> times * score.value().deviation())));
        return section.axis().equals(DynamicDeepPaper.LAYERS) ? chart.logarithmicX() : chart;
    }

    private static double[] each(List<Score> scores, ToDoubleFunction<Score> figure) {
        return scores.stream().mapToDouble(figure).toArray();
    }
}
