package org.gnn4j.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import org.gnn4j.matrix.Workers;
import org.gnn4j.reproduce.Findings;
import org.gnn4j.reproduce.Published;
import org.gnn4j.reproduce.Score;
import org.gnn4j.reproduce.Section;
import org.gnn4j.support.Enums;

/** What {@code reproduce} prints. */
record FindingsSummary(Findings findings, Path report, Path journal) implements Summary {
    @Override
    public void printPreface(PrintStream out) {
        out.println(findings.title());
        for (Section section : findings.sections()) {
            out.println();
            out.println("== " + section.title() + " (" + section.part() + ")");
            out.println("The paper says: " + section.claim());
            section.sources().forEach(out::println);
            for (String dataSet : section.dataSets()) {
                out.println();
                Section.Table table = section.table(dataSet);
                out.println(table.caption());
                Table.lines(table.header(), table.rows()).forEach(line -> out.println("  " + line));
            }
        }
        out.println();
    }

    @Override
    public Table table() {
        Table footer = new Table();
        findings.notes().forEach(note -> footer.row("note", note));
        findings.notFound().forEach((dataSet, advice) -> footer.row("not found", dataSet + ": " + advice));
        return footer.row("runs", findings.runsMade() + " made, " + findings.runsResumed() + " resumed from " + journal)
                .row("report", report);
    }

    @Override
    public JsonObject json() {
        return new JsonObject()
                .with("paper", findings.paper())
                .withEach("parts", findings.sections(), FindingsSummary::json)
                .with("notFound", findings.notFound())
                .with("notes", findings.notes())
                .with("runsMade", findings.runsMade())
                .with("runsResumed", findings.runsResumed())
                .with("kernels", Workers.kernels())
                .with("report", report.toString())
                .with("journal", journal.toString());
    }

    private static JsonObject json(Section section) {
        return new JsonObject()
                .with("part", section.part())
                .with("claim", section.claim())
                .with("axis", section.axis().isEmpty() ? null : section.axis())
                .with("unit", Enums.spelling(section.unit()))
                .withEach("scores", section.scores(), FindingsSummary::json)
                .withEach("published", section.published(), FindingsSummary::json);
    }

    private static JsonObject json(Score score) {
        return new JsonObject()
                .with("dataSet", score.dataSet())
                .with("method", score.method())
                .with("step", score.step().orElse(Double.NaN))
                .with("mean", score.value().mean())
                .with("deviation", score.value().deviation())
                .with("runs", score.runs())
                .with("split", score.split())
                .with("failure", score.failure().orElse(null))
                .with("settings", score.settings());
    }

    private static JsonObject json(Published figure) {
        return new JsonObject()
                .with("dataSet", figure.dataSet())
                .with("method", figure.method())
                .with("accuracy", figure.accuracy())
                .with("kind", Enums.spelling(figure.kind()))
                .with("source", figure.source());
    }
}
