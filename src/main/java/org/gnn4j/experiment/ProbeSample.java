package org.gnn4j.experiment;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.train.task.LabelCounts;

/** The labels and nodes that an experiment probes on. A probe takes time for each node and class, so both are limited. */
record ProbeSample(Graph graph, Split split) {
    /** Of each set of a split. This many test nodes pin an accuracy down to a fifth of a point. */
    private static final int MOST_NODES = 50_000;

    private static final int MOST_CLASSES = 100;

    static ProbeSample of(Graph graph, Split split, long seed) {
        if (split.train().length == 0) {
            throw new IllegalArgumentException("the split has no training nodes; give it a larger share");
        }
        if (graph.classNames().size() <= MOST_CLASSES) {
            return new ProbeSample(graph, split.sample(MOST_NODES, seed));
        }
        Graph fewer = withCommonestClasses(graph, split);
        return of(fewer, fewer.splits().get(0), seed);
    }

    /** The other nodes lose their labels, and with them their places in the split, which becomes the graph's own. */
    private static Graph withCommonestClasses(Graph graph, Split split) {
        LabelCounts counts = LabelCounts.of(graph, split.train());
        List<Integer> kept = IntStream.range(0, graph.classNames().size())
                .boxed()
                .sorted(Comparator.comparingInt(label -> -counts.count(label)))
                .limit(MOST_CLASSES)
                .toList();
        int[] labels = Arrays.stream(graph.labels())
                .map(label -> kept.contains(label) ? kept.indexOf(label) : Graph.UNLABELLED)
                .toArray();
        return graph.withLabels(
                        labels, kept.stream().map(graph.classNames()::get).toList())
                .withSplits(List.of(split));
    }
}
