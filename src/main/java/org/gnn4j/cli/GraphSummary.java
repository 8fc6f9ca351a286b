package org.gnn4j.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.MergeCounts;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.CsrMatrix;

/** The facts of a graph as it was read. */
record GraphSummary(Graph graph) implements Summary {
    private static final int MOST_CLASSES_SHOWN = 20;

    @Override
    public Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("nodes", graph.nodeCount());
        json.put("edges", graph.edgeCount());
        json.put("features", graph.features().columns());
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
        table.row("features", features())
                .row("labelled", graph.labelledCount())
                .row("classes", graph.classNames().size());
        List<Map.Entry<String, Integer>> classes = new ArrayList<>(classSizes().entrySet());
        for (Map.Entry<String, Integer> size : classes.subList(0, Math.min(classes.size(), MOST_CLASSES_SHOWN))) {
            table.row("", size.getValue() + " in class " + size.getKey());
        }
        detail(table, classes.size() - MOST_CLASSES_SHOWN, "more classes; --json lists them all");
        return table.row("splits", splits());
    }

    private static void detail(Table table, int count, String what) {
        if (count > 0) {
            table.row("", count + " " + what);
        }
    }

    private String features() {
        int columns = graph.features().columns();
        return columns == 0 ? "none" : columns + (graph.features() instanceof CsrMatrix ? ", sparse" : ", dense");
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
