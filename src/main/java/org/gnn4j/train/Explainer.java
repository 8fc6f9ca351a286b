package org.gnn4j.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.inspect.FeatureNames;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.Explanation.Feature;
import org.gnn4j.train.Explanation.Link;
import org.gnn4j.train.Explanation.Node;
import org.gnn4j.train.explain.Attribution;
import org.gnn4j.train.explain.Paths;

/** Chooses and names what an explanation shows. Rows are those of the neighbourhood; row 0 is the explained node. */
final class Explainer {
    private final Classifier classifier;
    private final GraphView graph;
    private final int[] nodes;
    private final CsrMatrix edges;
    private final Attribution weights;
    private final Paths paths;

    private Explainer(Classifier classifier, GraphView graph, String id, Workers workers) {
        Neighbourhood around = classifier.network.around(graph, new int[] {graph.indexOf(id)});
        this.classifier = classifier;
        this.graph = graph;
        this.nodes = around.nodes();
        this.edges = around.normalised(1).matrix(0);
        this.weights = new Attribution(classifier.network, classifier.classes, around, workers);
        this.paths = new Paths(edges, weights.byRow);
    }

    static Explanation explain(Classifier classifier, GraphView graph, String id, int most, Workers workers) {
        if (most < 1) {
            throw new IllegalArgumentException("asked for " + most + " nodes and features; expected at least 1");
        }
        return new Explainer(classifier, graph, id, workers).explanation(id, most, workers);
    }

    private Explanation explanation(String id, int most, Workers workers) {
        int[] rows = paths.heaviestRows(most), position = new int[nodes.length];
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
            int next = paths.via[row] < 0 ? -1 : position[paths.via[row]];
            listed.add(new Node(name, paths.hops[row], predictions.label(name), weights.byRow[row], next));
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
        int[] columns = Arrays.stream(Paths.heaviestFirst(weights.byColumn))
                .filter(column -> weights.byColumn[column] != 0)
                .limit(most)
                .toArray();
        // A hashed feature is named after what falls into it, and heavy nodes have the first say.
        int[] sources = Arrays.stream(Paths.heaviestFirst(weights.byRow))
                .map(row -> nodes[row])
                .toArray();
        FeatureNames names = new FeatureNames(classifier.encoding(), graph, sources);
        List<Feature> features = new ArrayList<>();
        for (int column : columns) {
            features.add(new Feature(column, names.of(column), weights.byColumn[column], weights.inFirstRow[column]));
        }
        return features;
    }
}
