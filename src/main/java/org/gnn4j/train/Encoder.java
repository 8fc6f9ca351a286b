package org.gnn4j.train;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.matrix.Workers;

/** A trained encoder. It is immutable and thread-safe, holds no graph, and embeds any graph with the same features. */
public final class Encoder extends TrainedModel {
    Encoder(Network network, Optional<Provenance> provenance) {
        super(network, provenance);
    }

    /** Embeds every node, on all cores. */
    public Embeddings embed(Graph graph) {
        try (Workers workers = Network.allCores()) {
            return embed(graph, workers);
        }
    }

    /** Embeds every node, on the caller's threads. */
    public Embeddings embed(Graph graph, Workers workers) {
        List<String> notes = notes(graph);
        return new Embeddings(graph, network.infer(workers, graph, graph.nodes(), UnaryOperator.identity()), notes);
    }

    /**
     * Embeds these nodes, at the cost that {@link Classifier#predict(GraphView, String...)} describes. The result's graph
     * holds these nodes alone, without edges.
     */
    public Embeddings embed(GraphView graph, String... ids) {
        return embed(new Selection(graph, List.of(ids)), null);
    }

    /** As {@link #embed(GraphView, String...)}, on the caller's threads. */
    public Embeddings embed(GraphView graph, Collection<String> ids, Workers workers) {
        return embed(new Selection(graph, ids), Objects.requireNonNull(workers, "workers"));
    }

    private Embeddings embed(Selection chosen, Workers workers) {
        List<String> notes = notes(chosen.graph);
        return new Embeddings(chosen.asGraph(), chosen.infer(network, UnaryOperator.identity(), workers), notes);
    }
}
