package org.gnn4j.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.inspect.FeatureNames;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.Explanation.Feature;
import org.gnn4j.train.Explanation.Link;
import org.gnn4j.train.Explanation.Node;

/** Chooses and names what an explanation shows. Rows are those of the neighbourhood; row 0 is the explained node. */
final class Explainer {
    private final Classifier classifier;
    private final GraphView graph;
    private final int[] nodes;
    private final CsrMatrix edges;
    private final Attribution weights;
    private final int[] hops;

    /** For each row, the heaviest of its neighbours that are one hop nearer; -1 if there is none. */
    private final int[] via;

    private Explainer(Classifier classifier, GraphView graph, String id, Workers workers) {
        Neighbourhood around = classifier.network.around(graph, new int[] {graph.indexOf(id)});
        this.classifier = classifier;
        this.graph = graph;
        this.nodes = around.nodes();
        this.edges = around.normalised(1).matrix(0);
        this.weights = new Attribution(classifier, around, workers);
        this.hops = new int[nodes.length];
        this.via = new int[nodes.length];
        findPaths();
    }

    static Explanation explain(Classifier classifier, GraphView graph, String id, int most, Workers workers) {
        if (most < 1) {
            throw new IllegalArgumentException("asked for " + most + " nodes and features; expected at least 1");
        }
        return new Explainer(classifier, graph, id, workers).explanation(id, most, workers);
    }

    private Explanation explanation(String id, int most, Workers workers) {
        int[] rows = listedRows(most), position = new int[nodes.length];
        Arrays.fill(position, -1);
        List<String> ids = new ArrayList<>();
        for (int row : rows) {
            position[row] = ids.size();
            ids.add(graph.id(nodes[row]));
        }
        Predictions predictions = classifier.predict(graph, ids, workers);
        List<Node> listed = new ArrayList<>();
        for (int row : rows) {
            String name = ids.get(position[row]);
            int next = via[row] < 0 ? -1 : position[via[row]];
            listed.add(new Node(name, hops[row], predictions.label(name), weights.byRow[row], next));
        }
        return new Explanation(
                id,
                predictions.label(id),
                predictions.confidence(id),
                weights.logOdds,
                Arrays.stream(weights.byRow).sum(),
                nodes.length,
                listed,
                links(rows, position),
                features(most));
    }

    private void findPaths() {
        Arrays.fill(hops, Node.UNCONNECTED);
        Arrays.fill(via, -1);
        hops[0] = 0;
        int[] queue = new int[nodes.length];
        for (int head = 0, tail = 1; head < tail; head++) {
            int near = queue[head];
            for (int p = edges.rowStart(near), end = edges.rowEnd(near); p < end; p++) {
                int far = edges.columnAt(p);
                if (hops[far] == Node.UNCONNECTED) {
                    hops[far] = hops[near] + 1;
                    via[far] = near;
                    queue[tail++] = far;
                } else if (hops[far] > hops[near]
                        && Math.abs(weights.byRow[near]) > Math.abs(weights.byRow[via[far]])) {
                    via[far] = near;
                }
            }
        }
    }

    private int[] listedRows(int most) {
        int[] ranked = heaviestFirst(weights.byRow);
        BitSet listed = new BitSet();
        listed.set(0);
        for (int i = 0; i < Math.min(most, ranked.length); i++) {
            for (int row = ranked[i]; row >= 0 && !listed.get(row); row = via[row]) {
                listed.set(row);
            }
        }
        return Arrays.stream(ranked).filter(listed::get).toArray();
    }

    private List<Link> links(int[] rows, int[] position) {
        List<Link> links = new ArrayList<>();
        for (int row : rows) {
            for (int p = edges.rowStart(row), end = edges.rowEnd(row); p < end; p++) {
                if (position[edges.columnAt(p)] > position[row]) {
                    links.add(new Link(position[row], position[edges.columnAt(p)]));
                }
            }
        }
        return links;
    }

    private List<Feature> features(int most) {
        int[] columns = Arrays.stream(heaviestFirst(weights.byColumn))
                .filter(column -> weights.byColumn[column] != 0)
                .limit(most)
                .toArray();
        // A hashed feature is named after what falls into it, and heavy nodes have the first say.
        int[] sources = Arrays.stream(heaviestFirst(weights.byRow))
                .map(row -> nodes[row])
                .toArray();
        FeatureNames names = new FeatureNames(classifier.encoding(), graph, sources);
        List<Feature> features = new ArrayList<>();
        for (int column : columns) {
            features.add(new Feature(column, names.of(column), weights.byColumn[column], weights.inFirstRow[column]));
        }
        return features;
    }

    private static int[] heaviestFirst(double[] weights) {
        return IntStream.range(0, weights.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -Math.abs(weights[i])))
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
