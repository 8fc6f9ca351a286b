package org.gnn4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.MergeCounts;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphReading;
import org.gnn4j.matrix.CsrMatrix;

/** The facts of a graph as it was read. */
final class GraphSummary implements Summary {
    private static final int MOST_CLASSES_SHOWN = 20;

    private final GraphReading reading;
    private final Graph graph;
    private final List<FeatureEncoding.Reading> columns;

    GraphSummary(GraphReading reading) {
        this.reading = reading;
        this.graph = reading.graph();
        this.columns = DataNotes.readings(graph);
    }

    @Override
    public Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("nodes", graph.nodeCount());
        json.put("edges", graph.edgeCount());
        json.put("features", featureCount());
        json.put("sparseFeatures", graph.features() instanceof CsrMatrix);
        json.put("classes", graph.classNames().size());
        json.put("labelled", graph.labelledCount());
        json.put("classSizes", classSizes());
        List<Object> splits = new ArrayList<>();
        for (Split split : graph.splits()) {
            splits.add(SplitSizes.of(split).json());
        }
        json.put("splits", splits);
        MergeCounts counts = graph.merged();
        Map<String, Object> merged = new LinkedHashMap<>();
        merged.put("repeats", counts.repeats());
        merged.put("selfLoops", counts.selfLoops());
        merged.put("zeroWeights", counts.zeroWeights());
        merged.put("undeclaredNodes", counts.undeclaredNodes());
        json.put("merged", merged);
        json.put("sameLabelShare", sameLabelShare());
        json.put("columns", columnsAsJson());
        json.put("notRead", unread());
        json.put("notes", DataNotes.of(reading));
        return json;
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
        double same = sameLabelShare();
        if (!Double.isNaN(same)) {
            table.row("neighbours", "share a label on " + percent(same) + " of edges; by chance " + percent(chance()));
        }
        table.row("splits", splits());
        for (String file : unread()) {
            table.row("not read", file);
        }
        for (String note : DataNotes.of(reading)) {
            table.row("note", note);
        }
        return table;
    }

    private List<Object> columnsAsJson() {
        List<Object> all = new ArrayList<>();
        for (FeatureEncoding.Reading column : columns) {
            Map<String, Object> json = new LinkedHashMap<>();
            json.put("name", column.name());
            json.put("reading", column.description());
            json.put("width", column.width());
            json.put("missing", column.missing());
            all.add(json);
        }
        return all;
    }

    private List<String> unread() {
        List<String> names = new ArrayList<>();
        for (Path file : reading.unread()) {
            names.add(file.getFileName().toString());
        }
        return names;
    }

    /** Of the edges between labelled nodes, the share within one class; NaN if there are none. */
    private double sameLabelShare() {
        CsrMatrix adjacency = graph.adjacency();
        int same = 0;
        int labelled = 0;
        for (int node = 0; node < graph.nodeCount(); node++) {
            int label = graph.label(node);
            for (int i = adjacency.rowStart(node); label != Graph.UNLABELLED && i < adjacency.rowEnd(node); i++) {
                int other = graph.label(adjacency.columnAt(i));
                labelled += other == Graph.UNLABELLED ? 0 : 1;
                same += other == label ? 1 : 0;
            }
        }
        return (double) same / labelled;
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
        int count = graph.features().columns();
        for (FeatureEncoding.Reading column : columns) {
            count += column.width();
        }
        return count;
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
        return splits.size()
                + (splits.size() == 1 ? ": " : ", the first: ")
                + SplitSizes.of(splits.get(0)).text();
    }

    private Map<String, Integer> classSizes() {
        int[] counts = new int[graph.classNames().size()];
        for (int label : graph.labels()) {
            if (label != Graph.UNLABELLED) {
                counts[label]++;
            }
        }
        Map<String, Integer> sizes = new LinkedHashMap<>();
        for (int label = 0; label < counts.length; label++) {
            sizes.put(graph.classNames().get(label), counts[label]);
        }
        return sizes;
    }
}
