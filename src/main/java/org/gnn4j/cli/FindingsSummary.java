package org.gnn4j.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gnn4j.matrix.Workers;
import org.gnn4j.reproduce.Findings;
import org.gnn4j.reproduce.Published;
import org.gnn4j.reproduce.Score;
import org.gnn4j.reproduce.Section;
import org.gnn4j.support.Json;

/** What {@code reproduce} prints. */
record FindingsSummary(Findings findings, Path report, Path journal) {
    void print(Arguments arguments, Terminal terminal) {
        if (arguments.has(Option.JSON)) {
            terminal.out().println(Json.write(json()));
        } else {
            printText(terminal.out());
        }
    }

    private void printText(PrintStream out) {
        out.println(findings.title());
        for (Section section : findings.sections()) {
            out.println();
            out.println("== " + section.title() + " (" + section.part() + ")");
            out.println("The paper says: " + section.claim());
            section.sources().forEach(out::println);
            for (String dataSet : section.dataSets()) {
                out.println();
                print(section.table(dataSet), out);
            }
        }
        out.println();
        Table footer = new Table();
        findings.notes().forEach(note -> footer.row("note", note));
        findings.notFound().forEach((dataSet, advice) -> footer.row("not found", dataSet + ": " + advice));
        footer.row("runs", findings.runsMade() + " made, " + findings.runsResumed() + " resumed from " + journal)
                .row("report", report)
                .print(out);
    }

    private static void print(Section.Table table, PrintStream out) {
        List<List<String>> lines = new ArrayList<>(List.of(table.header()));
        lines.addAll(table.rows());
        int[] widths = new int[table.header().size()];
        for (List<String> line : lines) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], line.get(column).length());
            }
        }
        out.println(table.caption());
        for (List<String> line : lines) {
            StringBuilder text = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                text.append("  ").append(Text.padded(line.get(column), widths[column]));
            }
            out.println(text.toString().stripTrailing());
        }
    }

    private Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("paper", findings.paper());
        json.put(
                "parts", findings.sections().stream().map(FindingsSummary::json).toList());
        json.put("notFound", findings.notFound());
        json.put("notes", findings.notes());
        json.put("runsMade", findings.runsMade());
        json.put("runsResumed", findings.runsResumed());
        json.put("kernels", Workers.kernels());
        json.put("report", report.toString());
        json.put("journal", journal.toString());
        return json;
    }

    private static Map<String, Object> json(Section section) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("part", section.part());
        json.put("claim", section.claim());
        json.put("axis", section.axis().isEmpty() ? null : section.axis());
        json.put("unit", spelling(section.unit()));
        json.put("scores", section.scores().stream().map(FindingsSummary::json).toList());
        json.put(
                "published",
                section.published().stream().map(FindingsSummary::json).toList());
        return json;
    }

    private static Map<String, Object> json(Score score) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("dataSet", score.dataSet());
        json.put("method", score.method());
        json.put("step", score.step().orElse(Double.NaN));
        json.put("mean", score.value().mean());
        json.put("deviation", score.value().deviation());
        json.put("runs", score.runs());
        json.put("split", score.split());
        json.put("failure", score.failure().orElse(null));
        json.put("settings", score.settings());
        return json;
    }

    private static Map<String, Object> json(Published figure) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("dataSet", figure.dataSet());
        json.put("method", figure.method());
        json.put("accuracy", figure.accuracy());
        json.put("kind", spelling(figure.kind()));
        json.put("source", figure.source());
        return json;
    }

    private static String spelling(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
