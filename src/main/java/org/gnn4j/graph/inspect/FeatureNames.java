package org.gnn4j.graph.inspect;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.cell.Tokens;
import org.gnn4j.graph.encode.CategoryEncoder;
import org.gnn4j.graph.encode.CellEncoder;
import org.gnn4j.graph.encode.DateEncoder;
import org.gnn4j.graph.encode.FittedColumn;
import org.gnn4j.graph.encode.Internals;
import org.gnn4j.graph.encode.Layout;
import org.gnn4j.graph.encode.NeighbourEncoder;
import org.gnn4j.graph.encode.Nodes;
import org.gnn4j.graph.encode.RowWriter;
import org.gnn4j.graph.encode.TagEncoder;
import org.gnn4j.graph.encode.VectorEncoder;
import org.gnn4j.graph.encode.WordEncoder;

/**
 * Names the columns of {@code X} in the user's words. An encoding keeps no hashed word or id, so such a feature is named
 * after what some given nodes put into it. Not thread-safe.
 */
public final class FeatureNames {
    /** So many of the texts that share a hashed feature are named. */
    private static final int MOST_TEXTS = 3;

    private final Layout layout;
    private final Nodes graph;
    private final int[] nodes;

    /** For each hashed part of {@code X} that was asked about, the first texts in each bucket. */
    private final Map<Object, Map<Integer, Set<String>>> hashed = new HashMap<>();

    /**
     * The names of an encoding's features.
     *
     * @param nodes those whose words and neighbours name the hashed features, the most telling first
     */
    public FeatureNames(FeatureEncoding encoding, GraphView graph, int[] nodes) {
        this.layout = Internals.layoutOf(encoding);
        this.graph = Internals.nodesOf(graph);
        this.nodes = nodes.clone();
    }

    /** For example {@code age}, {@code city = Oslo} or, for a column of a ready matrix, {@code feature 12}. */
    public String of(int feature) {
        int at = Objects.checkIndex(feature, layout.width());
        for (FittedColumn column : layout.columns()) {
            if (at < column.width()) {
                return column.name() + qualifier(column, at);
            }
            at -= column.width();
        }
        NeighbourEncoder neighbours = layout.neighbours();
        if (neighbours == null || at >= neighbours.width()) {
            return "feature " + (at - (neighbours == null ? 0 : neighbours.width()));
        }
        return at == neighbours.buckets()
                ? "degree"
                : "is or links to " + texts(neighbours, neighbours.buckets(), at, graph::idsAround);
    }

    private String qualifier(FittedColumn column, int at) {
        CellEncoder encoder = column.encoder();
        if (at == encoder.width()) {
            return column.flag() == FittedColumn.Flag.MISSING ? " is missing" : " is given";
        }
        if (encoder instanceof CategoryEncoder category) {
            return " = " + category.categories().values().get(at);
        }
        if (encoder instanceof TagEncoder list) {
            return " has " + list.tags().values().get(at);
        }
        if (encoder instanceof VectorEncoder) {
            return "[" + at + "]";
        }
        if (encoder instanceof WordEncoder) {
            IntFunction<String> cell =
                    node -> graph.dataOf(node).require(column.name()).cell(graph.rowOf(node));
            return " has " + texts(column.name(), encoder.width(), at, node -> Tokens.words(cell.apply(node)));
        }
        if (encoder instanceof DateEncoder date && at > 0) {
            double days = date.periods().get((at - 1) / 2);
            String cycle = days == 1 ? "time of day" : days == 7 ? "day of week" : "time of year";
            return ", " + cycle + (at % 2 == 1 ? " (sine)" : " (cosine)");
        }
        return "";
    }

    private String texts(Object part, int buckets, int bucket, IntFunction<List<String>> textsOfNode) {
        Set<String> found = hashed.computeIfAbsent(part, key -> byBucket(buckets, textsOfNode))
                .get(bucket);
        if (found == null) {
            return "something hashed to " + bucket;
        }
        return String.join(" or ", found.stream().limit(MOST_TEXTS).toList())
                + (found.size() > MOST_TEXTS ? " or others" : "");
    }

    private Map<Integer, Set<String>> byBucket(int buckets, IntFunction<List<String>> textsOfNode) {
        Map<Integer, Set<String>> byBucket = new HashMap<>();
        for (int node : nodes) {
            for (String text : textsOfNode.apply(node)) {
                Set<String> texts =
                        byBucket.computeIfAbsent(RowWriter.bucket(text, buckets), key -> new LinkedHashSet<>());
                if (texts.size() <= MOST_TEXTS) {
                    texts.add(text);
                }
            }
        }
        return byBucket;
    }
}
