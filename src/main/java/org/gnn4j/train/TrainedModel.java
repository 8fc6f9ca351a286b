package org.gnn4j.train;

import java.util.List;
import java.util.Optional;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.GraphView;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;

/** What classifiers and encoders share: an architecture, and the weights that it learned. */
public abstract sealed class TrainedModel permits Classifier, Encoder {
    final Network network;
    private final Optional<Provenance> provenance;

    TrainedModel(Network network, Optional<Provenance> provenance) {
        this.provenance = provenance;
        this.network = network;
    }

    public final Architecture architecture() {
        return network.architecture;
    }

    /** How the model reads a graph's features. */
    public final FeatureEncoding encoding() {
        return network.encoding;
    }

    /** The training graph's typical edge weight. Every other graph's weights are read in this unit. */
    public final double edgeWeightScale() {
        return network.edgeWeightScale;
    }

    /**
     * What to know before trusting the model on this graph, a sentence each: where the graph is plainly not what it was
     * trained on, and whether it ignores the edges' weights. Predictions and embeddings carry the same notes.
     *
     * @throws IllegalArgumentException if the graph has no feature that the model knows
     */
    public final List<String> notes(GraphView graph) {
        return network.notes(graph);
    }

    /** The run that made the model; absent if its weights were trained elsewhere. */
    public final Optional<Provenance> provenance() {
        return provenance;
    }

    /** The names of the learned matrices. */
    public final List<String> weightNames() {
        return List.copyOf(network.weights.keySet());
    }

    /** A copy of one learned matrix. */
    public final DenseMatrix weight(String name) {
        DenseMatrix weight = network.weights.get(name);
        if (weight == null) {
            throw new IllegalArgumentException("there is no weight '" + name + "'; choose from " + weightNames());
        }
        return weight.copy();
    }
}
