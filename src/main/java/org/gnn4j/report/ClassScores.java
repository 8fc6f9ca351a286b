package org.gnn4j.report;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.train.Metrics;
import org.gnn4j.train.task.LabelCounts;

/** Where a classifier is right and wrong on one part of the split: by class, by pair of classes, and by node. */
final class ClassScores {
    private static final int MOST_ROWS = 1000;
    private static final int MOST_MISTAKES = 10;
    private static final int LONGEST_CELL = 60;

    /** The ink keeps its contrast on a cell of at most this opacity, on a light or a dark ground. */
    private static final double DARKEST = 0.62;

    private final Graph graph;
    private final Classes classes;
    private final String part;
    private final int[] nodes;
    private final Metrics metrics;

    /** The metrics are of these nodes, in this order. */
    ClassScores(Graph graph, Classes classes, String part, int[] nodes, Metrics metrics) {
        this.graph = graph;
        this.classes = classes;
        this.part = part;
        this.nodes = nodes;
        this.metrics = metrics;
    }

    void addTo(Page page) {
        String scored = "On the " + Numbers.count(nodes.length) + " " + part + " nodes. ";
        if (metrics.positive().isPresent() && !Double.isNaN(metrics.rocAuc())) {
            new Thresholds(LabelCounts.labels(graph, nodes), metrics).addTo(page, scored);
        }
        page.heading("Confusion matrix")
                .note(scored
                        + "A row is an actual class, a column a predicted one, and shading is the share of the row."
                        + (classes.areFew() ? "" : " The largest classes come first.")
                        + (classes.count() > classes.shown()
                                ? " Those after the first " + classes.shown() + " are pooled."
                                : ""))
                .add(confusion());
        page.heading("Precision and recall")
                .note(scored + "Precision is the share of a class's predictions that are right, and recall the share"
                        + " of its nodes that were found."
                        + (classes.count() > MOST_ROWS ? " The largest " + MOST_ROWS + " classes are listed." : ""))
                .add(byClass());
        List<List<String>> mistakes = surestMistakes();
        if (!mistakes.isEmpty()) {
            page.heading("Surest mistakes")
                    .note("The wrong predictions with the highest probability. Check these labels first.")
                    .table(List.of("node", "label", "predicted", "probability"), mistakes);
        }
    }

    private Markup confusion() {
        int slots = Math.min(classes.count(), classes.shown() + 1);
        int[][] counts = new int[slots][slots];
        int[] totals = new int[slots];
        for (int i = 0; i < nodes.length; i++) {
            int actual = classes.slot(graph.label(nodes[i]));
            counts[actual][classes.slot(metrics.predicted(i))]++;
            totals[actual]++;
        }
        Markup out = Page.scrolling().open("table", "class", classes.areFew() ? "confusion" : "confusion dense");
        out.open("thead").open("tr").element("th", "");
        for (int slot = 0; slot < slots; slot++) {
            out.element("th", slot < classes.shown() ? classes.key(slot) : "rest", "scope", "col");
        }
        out.close().close().open("tbody");
        for (int actual = 0; actual < slots; actual++) {
            out.open("tr").open("th", "scope", "row").open("div");
            (actual < classes.shown() ? classes.write(out, actual) : out.text("rest"))
                    .close()
                    .close();
            for (int predicted = 0; predicted < slots; predicted++) {
                String kind = actual != predicted ? "wrong" : actual < classes.shown() ? "right" : "mixed";
                cell(out, counts[actual][predicted], totals[actual], kind);
            }
            out.close();
        }
        return out.close().close().close();
    }

    private static void cell(Markup out, int count, int total, String kind) {
        if (count == 0 && !kind.equals("right")) {
            out.element("td", "");
        } else {
            // The root keeps a small share visible.
            String shade = "--shade:" + Numbers.brief(DARKEST * Math.sqrt((double) count / Math.max(1, total)));
            out.element("td", Integer.toString(count), "class", kind, "style", shade);
        }
    }

    private Markup byClass() {
        LabelCounts members = LabelCounts.of(graph, nodes);
        Markup out =
                Page.scrolling().open("table", "class", "classes").open("thead").open("tr");
        out.element("th", "class");
        for (String name : List.of("nodes", "precision", "recall")) {
            out.element("th", name, "class", "number");
        }
        out.close().close().open("tbody");
        for (int rank = 0; rank < Math.min(MOST_ROWS, classes.count()); rank++) {
            int label = classes.label(rank);
            classes.writeWithMarker(out.open("tr").open("td"), rank).close();
            out.element("td", Numbers.count(members.count(label)), "class", "number");
            for (double share : new double[] {metrics.precision(label), metrics.recall(label)}) {
                String bar = "--share:" + (share > 0 ? Numbers.percent(share) : "0%");
                out.element("td", Numbers.percent(share), "class", "number bar", "style", bar);
            }
            out.close();
        }
        return out.close().close().close();
    }

    private List<List<String>> surestMistakes() {
        return IntStream.range(0, nodes.length)
                .filter(i -> metrics.predicted(i) != graph.label(nodes[i]))
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -metrics.confidence(i)))
                .limit(MOST_MISTAKES)
                .map(i -> List.of(
                        Captions.shortened(graph.id(nodes[i]), LONGEST_CELL),
                        Captions.shortened(graph.classNames().get(graph.label(nodes[i])), LONGEST_CELL),
                        Captions.shortened(graph.classNames().get(metrics.predicted(i)), LONGEST_CELL),
                        Numbers.percent(metrics.confidence(i))))
                .toList();
    }
}
