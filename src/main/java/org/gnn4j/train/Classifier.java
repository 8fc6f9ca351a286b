package org.gnn4j.train;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;

/** A trained classifier. It is immutable and thread-safe, holds no graph, and works on any graph with the same features. */
public final class Classifier extends TrainedModel {
    private final List<String> classNames;
    final Objective objective;
    final Decision decision;

    Classifier(
            Network network,
            Optional<Provenance> provenance,
            List<String> classNames,
            Objective objective,
            Decision decision) {
        super(network, provenance);
        this.classNames = classNames;
        this.objective = objective;
        this.decision = decision;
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
        FeatureEncoding encoding = FeatureEncoding.asGiven(featureWidth);
        ModelSnapshot parts =
                new ModelSnapshot(architecture, weights, encoding, 1, classNames, Optional.empty(), Optional.empty());
        if (!(parts.restore() instanceof Classifier classifier)) {
            throw new IllegalArgumentException(architecture.name() + " learns embeddings, not classes");
        }
        return classifier;
    }

    Optional<ModelSnapshot.Balance> balance() {
        return objective instanceof Objective.Balanced balanced && decision instanceof Threshold threshold
                ? Optional.of(
                        new ModelSnapshot.Balance(balanced.weights.clone(), threshold.common(), threshold.least()))
                : Optional.empty();
    }

    public List<String> classNames() {
        return classNames;
    }

    /**
     * Present where the classes were balanced. A node then gets the commonest training class unless the others together
     * have at least this probability.
     */
    public OptionalDouble threshold() {
        return decision.threshold();
    }

    /** Classifies every node, on all cores. */
    public Predictions predict(Graph graph) {
        try (Workers workers = Network.allCores()) {
            return predict(graph, workers);
        }
    }

    /** Classifies every node, on the caller's threads. */
    public Predictions predict(Graph graph, Workers workers) {
        List<String> notes = notes(graph);
        DenseMatrix probabilities = network.infer(workers, graph, graph.nodes(), objective::probabilities);
        return new Predictions(graph, classNames, probabilities, decision, notes);
    }

    /**
     * Classifies these nodes, at a cost that follows their neighbourhood. Small work stays on the calling thread. Where
     * the neighbourhood is a large part of a {@link Graph}, all nodes are classified once, and the graph keeps the result.
     *
     * @throws IllegalArgumentException if there is no id, or one is unknown
     */
    public Predictions predict(GraphView graph, String... ids) {
        return predict(new Selection(graph, List.of(ids)), null);
    }

    /** As {@link #predict(GraphView, String...)}, on the caller's threads. */
    public Predictions predict(GraphView graph, Collection<String> ids, Workers workers) {
        return predict(new Selection(graph, ids), Objects.requireNonNull(workers, "workers"));
    }

    /**
     * The 20 nodes and the 20 features that weigh most in one node's prediction, on all cores.
     *
     * @throws IllegalArgumentException if the id is unknown
     */
    public Explanation explain(GraphView graph, String id) {
        try (Workers workers = Network.allCores()) {
            return explain(graph, id, Explanation.USUAL_SIZE, workers);
        }
    }

    /** As {@link #explain(GraphView, String)}, with this many nodes and features, on the caller's threads. */
    public Explanation explain(GraphView graph, String id, int most, Workers workers) {
        return Explainer.explain(this, graph, id, most, Objects.requireNonNull(workers, "workers"));
    }

    /** The last hidden layer, with a row for each of these node numbers. A model without one gives its logits. */
    public DenseMatrix hiddenLayer(Graph graph, int[] nodes, Workers workers) {
        return network.hidden(workers, graph, nodes);
    }

    private Predictions predict(Selection chosen, Workers workers) {
        List<String> notes = notes(chosen.graph);
        return new Predictions(
                chosen.asGraph(),
                classNames,
                chosen.infer(network, objective::probabilities, workers),
                decision,
                notes);
    }
}
