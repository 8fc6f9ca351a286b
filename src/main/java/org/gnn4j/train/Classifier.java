package org.gnn4j.train;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.propagate.KnownRelations;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.SelfSupervised;
import org.gnn4j.train.network.Inference;
import org.gnn4j.train.network.Network;
import org.gnn4j.train.task.ClassHead;

/** A model that gives each node a class. */
public final class Classifier extends TrainedModel {
    final ClassHead classes;

    Classifier(Network network, Optional<Provenance> provenance, List<String> notes) {
        super(network, provenance, notes);
        this.classes = (ClassHead) network.head;
    }

    /**
     * A classifier with weights that were trained elsewhere. It takes features and edge weights as given, unscaled.
     *
     * @param weights by the names that the architecture declares; they are copied
     * @param featureWidth the number of columns of the feature matrix
     * @throws IllegalArgumentException if a weight is missing, unused or of another shape
     */
    public static Classifier of(
            Architecture architecture, Map<String, DenseMatrix> weights, List<String> classNames, int featureWidth) {
        if (architecture instanceof SelfSupervised) {
            throw new IllegalArgumentException(architecture.name() + " learns embeddings, not classes");
        }
        Map<String, DenseMatrix> copies = new LinkedHashMap<>();
        weights.forEach((name, weight) -> copies.put(name, weight.copy()));
        Network network = new Network(
                architecture,
                new ClassHead(classNames),
                FeatureEncoding.asGiven(featureWidth),
                1,
                KnownRelations.PLAIN,
                copies,
                Network.Source.IMPORTED);
        return new Classifier(network, Optional.empty(), List.of());
    }

    public List<String> classNames() {
        return classes.names();
    }

    /**
     * Present where the classes were balanced. A node then gets the commonest training class unless the others together
     * have at least this probability.
     */
    public OptionalDouble threshold() {
        return classes.threshold();
    }

    /** Classifies every node, on all cores. */
    public Predictions predict(Graph graph) {
        try (Workers workers = Inference.allCores()) {
            return predict(graph, workers);
        }
    }

    /** Classifies every node, on the caller's threads. */
    public Predictions predict(Graph graph, Workers workers) {
        List<String> notes = notes(graph);
        return result(graph, predictions(graph, graph.nodes(), workers), notes);
    }

    /**
     * Classifies every node, and hands the results over in the nodes' order, a band at a time, on the calling thread. A
     * large graph's are never all in memory. The consumer may keep a band.
     */
    public void predictInBands(Graph graph, Workers workers, Consumer<Predictions> consumer) {
        List<String> notes = notes(graph);
        inBands(
                predictions,
                graph,
                workers,
                (band, first) -> consumer.accept(result(
                        idsOf(graph, IntStream.range(first, first + band.rows())), band, notes)));
    }

    /**
     * Classifies these nodes, at a cost that follows their neighbourhood. Small work stays on the calling thread. Where
     * the neighbourhood is a large part of a {@link Graph}, all nodes are classified once, and the graph keeps the result.
     *
     * @throws IllegalArgumentException if there is no id, or one is unknown
     */
    public Predictions predict(GraphView graph, String... ids) {
        return lookUp(predictions, graph, List.of(ids), null, this::result);
    }

    /** As {@link #predict(GraphView, String...)}, on the caller's threads. */
    public Predictions predict(GraphView graph, Collection<String> ids, Workers workers) {
        return lookUp(predictions, graph, ids, Objects.requireNonNull(workers, "workers"), this::result);
    }

    /**
     * The 20 nodes and the 20 features that weigh most in one node's prediction, on all cores.
     *
     * @throws IllegalArgumentException if the id is unknown
     */
    public Explanation explain(GraphView graph, String id) {
        try (Workers workers = Inference.allCores()) {
            return explain(graph, id, Explanation.USUAL_SIZE, workers);
        }
    }

    /** As {@link #explain(GraphView, String)}, with this many nodes and features, on the caller's threads. */
    public Explanation explain(GraphView graph, String id, int most, Workers workers) {
        return Explainer.explain(this, graph, id, most, Objects.requireNonNull(workers, "workers"));
    }

    private Predictions result(Graph graph, DenseMatrix probabilities, List<String> notes) {
        return new Predictions(graph, classes, probabilities, notes);
    }
}
