package org.gnn4j.reproduce;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gnn4j.experiment.Statistic;

/** Lays out a section's scores on one data set: a row for each method, and a column for each step. */
final class SectionTable {
    /** More steps than this go down the rows, so that a line fits a terminal. */
    private static final int MOST_STEPS_ACROSS = 7;

    private static final String NOTHING = "-";

    private final Section section;
    private final String dataSet;
    private final List<Score> scores;
    private final List<Published> published;
    private final List<OptionalDouble> steps;

    SectionTable(Section section, String dataSet) {
        this.section = section;
        this.dataSet = dataSet;
        this.scores = section.scores(dataSet);
        this.published = section.published().stream()
                .filter(figure -> figure.dataSet().equals(dataSet))
                .toList();
        this.steps = scores.stream()
                .map(Score::step)
                .distinct()
                .sorted((a, b) -> Double.compare(a.orElse(0), b.orElse(0)))
                .toList();
    }

    Section.Table table() {
        boolean turned = steps.size() > MOST_STEPS_ACROSS;
        List<List<String>> lines = new ArrayList<>();
        lines.add(
                line(turned ? section.axis() : "method", steps.stream().map(step -> name(step, turned)), "published"));
        Stream.concat(scores.stream().map(Score::method), published.stream().map(Published::method))
                .distinct()
                .map(method -> line(method, steps.stream().map(step -> ours(method, step)), theirs(method)))
                .forEach(lines::add);
        List<List<String>> shown = turned ? transposed(lines) : lines;
        return new Section.Table(caption(), shown.get(0), shown.subList(1, shown.size()));
    }

    private List<String> line(String first, Stream<String> middle, String last) {
        List<String> line = new ArrayList<>(List.of(first));
        middle.forEach(line::add);
        if (!published.isEmpty()) {
            line.add(last);
        }
        return List.copyOf(line);
    }

    private String caption() {
        String splits = scores.stream().map(Score::split).distinct().collect(joining(" or "));
        int runs = scores.get(0).runs();
        return dataSet + ", " + splits + ", " + runs + (runs == 1 ? " run: " : " runs: ") + section.unit().caption;
    }

    private String name(OptionalDouble step, boolean bare) {
        return step.isEmpty() ? "ours" : (bare ? "" : section.axis() + " ") + plain(step.getAsDouble());
    }

    private String ours(String method, OptionalDouble step) {
        return scores.stream()
                .filter(score -> score.method().equals(method) && score.step().equals(step))
                .map(score -> score.failure().orElseGet(() -> meanAndDeviation(score)))
                .findFirst()
                .orElse(NOTHING);
    }

    private String meanAndDeviation(Score score) {
        Statistic value = score.value();
        return shown(value.mean()) + (score.runs() == 1 ? "" : " ± " + shown(value.deviation()));
    }

    private String shown(double figure) {
        return String.format(Locale.ROOT, "%.1f", section.unit().displayFactor * figure);
    }

    private String theirs(String method) {
        return published.stream()
                .filter(figure -> figure.method().equals(method))
                .map(figure -> Math.round(figure.accuracy() * 1e4) / 100.0 + figure.kind().mark)
                .findFirst()
                .orElse(NOTHING);
    }

    private static List<List<String>> transposed(List<List<String>> lines) {
        return IntStream.range(0, lines.get(0).size())
                .mapToObj(column -> lines.stream().map(line -> line.get(column)).toList())
                .toList();
    }

    /** As in 16 and 0.2. */
    static String plain(double step) {
        return BigDecimal.valueOf(step).stripTrailingZeros().toPlainString();
    }
}
