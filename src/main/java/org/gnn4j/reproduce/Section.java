package org.gnn4j.reproduce;

import java.util.List;

/**
 * One table or figure of a paper, as measured here.
 *
 * @param part its name in {@link Reproduction#parts}
 * @param claim what the paper reads from its own version of it
 * @param axis what varies from step to step, such as the layers; empty if each method has one score
 * @param published what others report for the same data sets, also of methods that were not run
 */
public record Section(
        String part,
        String title,
        String claim,
        String axis,
        Unit unit,
        List<Score> scores,
        List<Published> published) {

    /** What the scores measure. */
    public enum Unit {
        /** The share of the test nodes that get their own label, from 0 to 1. Tables show it in percent. */
        ACCURACY("test accuracy in percent", 100),
        /** Live heap, in units of 2²⁰ bytes. */
        MEBIBYTES("peak live heap in MiB", 1);

        final String caption;
        final double displayFactor;

        Unit(String caption, double displayFactor) {
            this.caption = caption;
            this.displayFactor = displayFactor;
        }
    }

    /**
     * Scores as text, with mean ± deviation beside the published figure.
     *
     * @param caption the data, the split, the runs and the unit
     */
    public record Table(String caption, List<String> header, List<List<String>> rows) {}

    /** Copies the lists. */
    public Section {
        scores = List.copyOf(scores);
        published = List.copyOf(published);
    }

    /** Returns the data sets that have scores, in order. */
    public List<String> dataSets() {
        return scores.stream().map(Score::dataSet).distinct().toList();
    }

    /** Returns the scores on one data set. */
    public List<Score> scores(String dataSet) {
        return scores.stream().filter(score -> score.dataSet().equals(dataSet)).toList();
    }

    /** Returns the table of one of the {@link #dataSets}. */
    public Table table(String dataSet) {
        return new SectionTable(this, dataSet).table();
    }

    /** Returns a sentence for each source of published figures. */
    public List<String> sources() {
        return published.stream()
                .map(figure -> "Published" + figure.kind().mark + ": " + figure.source() + ".")
                .distinct()
                .toList();
    }
}
