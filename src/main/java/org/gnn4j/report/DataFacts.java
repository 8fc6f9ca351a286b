package org.gnn4j.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.graph.inspect.LabelFacts;
import org.gnn4j.matrix.CsrMatrix;

/** What a model was trained on. */
final class DataFacts {
    private static final int MOST_COLUMNS = 50;
    private static final int LONGEST_CELL = 120;

    private DataFacts() {}

    /** The split is null where there was none. */
    static void addTo(Page page, Graph graph, Split split, FeatureEncoding encoding) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("nodes", Numbers.count(graph.nodeCount()));
        facts.put("edges", Numbers.count(graph.edgeCount()));
        facts.put("isolated nodes", Numbers.count(isolatedNodes(graph)));
        double sameLabel = LabelFacts.sameLabelShare(graph);
        if (!Double.isNaN(sameLabel)) {
            facts.put("edges within a class", Numbers.percent(sameLabel));
        }
        facts.put("features", Numbers.count(encoding.width()));
        facts.put("classes", Numbers.count(graph.classNames().size()));
        facts.put("labelled nodes", Numbers.count(graph.labelledCount()));
        if (split != null) {
            facts.put("training nodes", Numbers.count(split.train().length));
            facts.put("validation nodes", Numbers.count(split.validation().length));
            facts.put("test nodes", Numbers.count(split.test().length));
        }
        page.heading("Data").facts(facts);
        if (!graph.columns().isEmpty()) {
            addColumns(page, encoding.readings());
        }
    }

    private static long isolatedNodes(Graph graph) {
        CsrMatrix adjacency = graph.adjacency();
        return IntStream.range(0, graph.nodeCount())
                .filter(node -> adjacency.rowStart(node) == adjacency.rowEnd(node))
                .count();
    }

    private static void addColumns(Page page, List<FeatureEncoding.Reading> readings) {
        List<List<String>> rows = new ArrayList<>();
        for (FeatureEncoding.Reading reading : readings.subList(0, Math.min(MOST_COLUMNS, readings.size()))) {
            rows.add(List.of(
                    Captions.shortened(reading.name(), LONGEST_CELL),
                    Captions.shortened(reading.description(), LONGEST_CELL),
                    Numbers.count(reading.width()),
                    Numbers.count(reading.missing())));
        }
        page.table(List.of("column", "read as", "features", "missing"), rows);
        if (readings.size() > rows.size()) {
            page.note("These are the first " + rows.size() + " of " + Numbers.count(readings.size()) + " columns.");
        }
    }
}
