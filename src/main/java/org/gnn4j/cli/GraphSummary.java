package org.gnn4j.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.MergeCounts;
import org.gnn4j.graph.Split;
import org.gnn4j.graph.inspect.LabelFacts;
import org.gnn4j.io.GraphReading;
import org.gnn4j.matrix.CsrMatrix;

/** The facts of a graph as it was read. */
record GraphSummary(GraphReading reading, Graph graph, List<FeatureEncoding.Reading> columns) implements Summary {
    private static final int MOST_CLASSES_SHOWN = 20;

    GraphSummary(GraphReading reading) {
        this(reading, reading.graph(), DataNotes.readings(reading.graph()));
    }

    @Override
    public JsonObject json() {
        return new JsonObject()
                .with("nodes", graph.nodeCount())
                .with("edges", graph.edgeCount())
                .with("features", featureCount())
                .with("sparseFeatures", graph.features() instanceof CsrMatrix)
                .with("classes", graph.classNames().size())
                .with("labelled", graph.labelledCount())
                .with("classSizes", classSizes())
                .withEach("splits", graph.splits(), SummaryParts::sizes)
                .with("merged", json(graph.merged()))
                .with("sameLabelShare", LabelFacts.sameLabelShare(graph))
                .withEach("columns", columns, GraphSummary::json)
                .with("notRead", unread())
                .with("notes", DataNotes.of(reading));
    }

    @Override
    public Table table() {
        MergeCounts merged = graph.merged();
        Table table = new Table().row("nodes", graph.nodeCount());
        detail(table, merged.undeclaredNodes(), "added because edges name them");
        table.row("edges", graph.edgeCount() + " undirected");
        detail(table, merged.repeats(), "repeated or reversed edges merged");
        detail(table, merged.selfLoops(), "self-loops dropped");
        detail(table, merged.zeroWeights(), "edges of weight 0 dropped");
        table.row("features", features());
        for (FeatureEncoding.Reading column : columns) {
            String missing = column.missing() > 0 ? "; " + column.missing() + " missing" : "";
            table.row(
                    "", column.name() + (column.leftOut() ? " is left out: " : ": ") + column.description() + missing);
        }
        table.row("labelled", graph.labelledCount())
                .row("classes", graph.classNames().size());
        List<Map.Entry<String, Integer>> classes = new ArrayList<>(classSizes().entrySet());
        for (Map.Entry<String, Integer> size : classes.subList(0, Math.min(classes.size(), MOST_CLASSES_SHOWN))) {
            table.row("", size.getValue() + " in class " + size.getKey());
        }
        detail(table, classes.size() - MOST_CLASSES_SHOWN, "more classes; --json lists them all");
        double same = LabelFacts.sameLabelShare(graph);
        if (!Double.isNaN(same)) {
            table.row("neighbours", "share a label on " + percent(same) + " of edges; by chance " + percent(chance()));
        }
        table.row("splits", splits());
        unread().forEach(file -> table.row("not read", file));
        DataNotes.of(reading).forEach(note -> table.row("note", note));
        return table;
    }

    private static JsonObject json(MergeCounts merged) {
        return new JsonObject()
                .with("repeats", merged.repeats())
                .with("selfLoops", merged.selfLoops())
                .with("zeroWeights", merged.zeroWeights())
                .with("undeclaredNodes", merged.undeclaredNodes());
    }

    private static JsonObject json(FeatureEncoding.Reading column) {
        return new JsonObject()
                .with("name", column.name())
                .with("reading", column.description())
                .with("width", column.width())
                .with("missing", column.missing());
    }

    private List<String> unread() {
        return reading.unread().stream()
                .map(file -> file.getFileName().toString())
                .toList();
    }

    /** How often two labelled nodes drawn at random are of one class. */
    private double chance() {
        double sum = 0;
        for (int size : classSizes().values()) {
            sum += Math.pow((double) size / graph.labelledCount(), 2);
        }
        return sum;
    }

    private static String percent(double share) {
        return Text.fixed(100 * share, 1) + "%";
    }

    private int featureCount() {
        int encoded = columns.stream().mapToInt(FeatureEncoding.Reading::width).sum();
        return graph.features().columns() + encoded;
    }

    private static void detail(Table table, int count, String what) {
        if (count > 0) {
            table.row("", count + " " + what);
        }
    }

    private String features() {
        int count = featureCount();
        if (!columns.isEmpty()) {
            return count + ", with these columns:";
        }
        return count == 0 ? "none" : count + (graph.features() instanceof CsrMatrix ? ", sparse" : ", dense");
    }

    private String splits() {
        List<Split> splits = graph.splits();
        if (splits.isEmpty()) {
            return "none of its own";
        }
        return splits.size() + (splits.size() == 1 ? ": " : ", the first: ") + SummaryParts.sizesAsText(splits.get(0));
    }

    private Map<String, Integer> classSizes() {
        int[] counts = LabelFacts.classSizes(graph);
        Map<String, Integer> sizes = new LinkedHashMap<>();
        for (int label = 0; label < counts.length; label++) {
            sizes.put(graph.classNames().get(label), counts[label]);
        }
        return sizes;
    }
}
