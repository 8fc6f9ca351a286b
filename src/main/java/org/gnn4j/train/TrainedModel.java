package org.gnn4j.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Reductions;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Head;
import org.gnn4j.support.Snapshot;
import org.gnn4j.train.network.Inference;
import org.gnn4j.train.network.Network;
import org.gnn4j.train.task.ClassHead;
import org.gnn4j.train.task.SelfSupervision;

/**
 * An architecture and the weights that it learned, for any task. It is immutable and thread-safe, holds no graph, and works
 * on any graph with the same features.
 */
public sealed class TrainedModel permits Classifier, Encoder {
    final Network network;
    final Inference predictions;
    /** What to know of the run that has just made the model. */
    final List<String> trainingNotes;

    private final Inference vectors;
    private final Optional<Provenance> provenance;

    TrainedModel(Network network, Optional<Provenance> provenance, List<String> trainingNotes) {
        this.network = network;
        this.predictions = Inference.ofPredictions(network);
        this.trainingNotes = trainingNotes;
        this.vectors = Inference.ofVectors(network);
        this.provenance = provenance;
    }

    /** The model in the class that suits its head. */
    static TrainedModel of(Network network, Optional<Provenance> provenance, List<String> notes) {
        if (network.head instanceof ClassHead) {
            return new Classifier(network, provenance, notes);
        }
        return network.head instanceof SelfSupervision
                ? new Encoder(network, provenance, notes)
                : new TrainedModel(network, provenance, notes);
    }

    /**
     * Puts a model together from its {@link #description} and weights, which it takes over.
     *
     * @param own architectures and heads that are not built in. They are found by name, and given the saved settings
     * @throws IllegalArgumentException if the parts do not fit each other
     */
    public static TrainedModel restore(
            Map<String, ?> description, Map<String, DenseMatrix> weights, List<Architecture> own, List<Head> ownHeads) {
        return Description.restore(Snapshot.of("the model", description), weights, own, ownHeads);
    }

    TrainedModel withHead(Head head) {
        return of(
                new Network(
                        network.architecture,
                        head,
                        network.encoding,
                        network.edgeWeightScale,
                        network.relations(),
                        network.weights,
                        Network.Source.TRAINED),
                provenance,
                trainingNotes);
    }

    /** All of the model but its weights, as maps, lists, texts, numbers and booleans. */
    public final Map<String, Object> description() {
        return Description.of(this).toMap();
    }

    /** What the model's outputs mean. */
    public final Head head() {
        return network.head;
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

    /** What the {@link #head} predicts, with a row for each of these node numbers. */
    public final DenseMatrix predictions(GraphView graph, int[] nodes, Workers workers) {
        return finite(predictions.rows(graph, nodes, workers));
    }

    /** The vectors of {@link #embed}, with a row for each of these node numbers. */
    public final DenseMatrix hiddenLayer(Graph graph, int[] nodes, Workers workers) {
        return finite(vectors.rows(graph, nodes, workers));
    }

    /** Embeds every node, on all cores. A vector is the last hidden layer or, where the model marks none, its output. */
    public final Embeddings embed(Graph graph) {
        try (Workers workers = Inference.allCores()) {
            return embed(graph, workers);
        }
    }

    /** Embeds every node, on the caller's threads. */
    public final Embeddings embed(Graph graph, Workers workers) {
        List<String> notes = notes(graph);
        return new Embeddings(graph, hiddenLayer(graph, graph.nodes(), workers), notes);
    }

    /**
     * Embeds these nodes, at the cost that {@link Classifier#predict(GraphView, String...)} describes. The result's graph
     * holds these nodes alone, without edges.
     */
    public final Embeddings embed(GraphView graph, String... ids) {
        return lookUp(vectors, graph, List.of(ids), null, Embeddings::new);
    }

    /** As {@link #embed(GraphView, String...)}, on the caller's threads. */
    public final Embeddings embed(GraphView graph, Collection<String> ids, Workers workers) {
        return lookUp(vectors, graph, ids, Objects.requireNonNull(workers, "workers"), Embeddings::new);
    }

    /**
     * Embeds every node, and hands the vectors over in the nodes' order, a band at a time, on the calling thread. A large
     * graph's are never all in memory. The consumer may keep a band, whose graph need hold no more than its ids.
     *
     * @return an even sample of the nodes, on which {@link Embeddings#isCollapsed} and {@link Embeddings#isCrowded} say what they would on all
     */
    public final Embeddings embedInBands(Graph graph, Workers workers, Consumer<Embeddings> consumer) {
        int[] sample = Embeddings.sample(graph.nodeCount());
        List<float[]> sampled = new ArrayList<>();
        List<String> notes = notes(graph);
        inBands(vectors, graph, workers, (band, first) -> {
            while (sampled.size() < sample.length && sample[sampled.size()] < first + band.rows()) {
                sampled.add(band.row(sample[sampled.size()] - first));
            }
            consumer.accept(new Embeddings(idsOf(graph, IntStream.range(first, first + band.rows())), band, notes));
        });
        return new Embeddings(
                idsOf(graph, Arrays.stream(sample)), DenseMatrix.of(sampled.toArray(float[][]::new)), notes);
    }

    /** The consumer gets a checked copy of each band, and its first node. */
    static void inBands(Inference inference, Graph graph, Workers workers, ObjIntConsumer<DenseMatrix> consumer) {
        Objects.requireNonNull(workers, "workers");
        inference.inBands(
                graph, workers, (band, first) -> consumer.accept(finite(band).copy(), first));
    }

    /** A graph of these nodes alone. */
    static Graph idsOf(Graph graph, IntStream nodes) {
        List<String> ids = nodes.mapToObj(graph::id).toList();
        return Graph.builder(ids.size()).ids(ids).build();
    }

    /** Makes a result from a graph of the chosen nodes alone, a row for each, and the notes on their graph. */
    interface Result<T> {
        T of(Graph chosen, DenseMatrix rows, List<String> notes);
    }

    final <T> T lookUp(
            Inference inference, GraphView graph, Collection<String> chosen, Workers workers, Result<T> result) {
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("no node was chosen; give at least one id");
        }
        List<String> ids = List.copyOf(new LinkedHashSet<>(chosen));
        int[] nodes = new int[ids.size()];
        Arrays.setAll(nodes, i -> graph.indexOf(ids.get(i)));
        List<String> notes = notes(graph);
        return result.of(
                Graph.builder(nodes.length).ids(ids).build(), finite(inference.lookUp(graph, nodes, workers)), notes);
    }

    static DenseMatrix finite(DenseMatrix outputs) {
        if (!Double.isFinite(Reductions.dot(Workers.serial(), outputs, outputs))) {
            throw new DivergedException(
                    "the model's output overflowed; are the features on the scale it was trained on?");
        }
        return outputs;
    }

    /** For example {@code two-order for classes, on 1433 features}. */
    @Override
    public final String toString() {
        return architecture().name() + " for " + head().name() + ", on "
                + encoding().width() + " features";
    }
}
