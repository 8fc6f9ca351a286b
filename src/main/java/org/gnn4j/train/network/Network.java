package org.gnn4j.train.network;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.inspect.Familiarity;
import org.gnn4j.graph.propagate.KnownRelations;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Context;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Head;
import org.gnn4j.model.Parameter;
import org.gnn4j.model.Sage;
import org.gnn4j.model.SelfSupervised;

/** An architecture with its feature encoding, its head and its weights: all that is needed to run it on a graph. */
public final class Network {
    public final Architecture architecture;
    public final Head head;
    public final FeatureEncoding encoding;
    public final Map<String, DenseMatrix> weights;
    /** The edge weight that the model knows as 1: the training graph's typical one. */
    public final double edgeWeightScale;
    /** Whether the output for one node reads all nodes, as a sum over them does. */
    public final boolean needsWholeGraph;

    /** Whether it reads the edges through {@code Context.hopsTimes} alone. */
    public final boolean readsOnlyHops;

    public final boolean hasStartingScales;

    private final KnownRelations relations;
    private final boolean readsRelations;
    private final boolean readsEdgeWeights;
    private final Familiarity familiarity;
    private final Source source;
    private final long seed;

    /** Where the weights come from. */
    public enum Source {
        /** They come into being, at their starting values, as the forward function names them. */
        FRESH,
        TRAINED,
        /** Another program trained them, which may have read self-loops. */
        IMPORTED
    }

    /** An untrained network for this graph. */
    public Network(Architecture architecture, Head head, Graph graph, long seed) {
        this(
                architecture,
                head,
                FeatureEncoding.fit(
                        graph,
                        architecture.training().scaling(),
                        architecture.training().structure()),
                graph.typicalWeight(),
                KnownRelations.fit(graph),
                new LinkedHashMap<>(),
                Source.FRESH,
                seed);
    }

    /** A network with these weights, which must be those that the forward function names. */
    public Network(
            Architecture architecture,
            Head head,
            FeatureEncoding encoding,
            double edgeWeightScale,
            KnownRelations relations,
            Map<String, DenseMatrix> weights,
            Source source) {
        this(architecture, head, encoding, edgeWeightScale, relations, weights, source, 0);
    }

    private Network(
            Architecture architecture,
            Head head,
            FeatureEncoding encoding,
            double edgeWeightScale,
            KnownRelations relations,
            Map<String, DenseMatrix> weights,
            Source source,
            long seed) {
        this.architecture = architecture;
        this.head = head;
        this.encoding = encoding;
        this.edgeWeightScale = edgeWeightScale;
        this.relations = relations;
        this.weights = weights;
        this.source = source;
        this.seed = seed;
        GraphContext trace = trace();
        this.needsWholeGraph = trace.tape().mixesAllNodes();
        this.hasStartingScales = !architecture.startingScales(trace).isEmpty();
        this.readsOnlyHops = trace.readsOnlyHops();
        this.readsRelations = trace.readsRelations();
        this.readsEdgeWeights = trace.readsEdgeWeights();
        this.familiarity = new Familiarity(encoding, readsEdgeWeights ? edgeWeightScale : 1);
    }

    /** Records the model on a graph of two nodes, without running it, to check it and to see what it reads. */
    private GraphContext trace() {
        Neighbourhood pair = Neighbourhood.whole(Graph.builder(2).build(), new int[0]);
        Matrix features = CsrMatrix.wrap(2, encoding.width(), new int[3], new int[0], new float[0]);
        GraphContext context = new Inputs(this, pair, features, List.of()).context(Tape.forTraining(Workers.serial()));
        int width = architecture.forward(context).columns();
        if (width != head.width().orElse(width)) {
            throw new IllegalArgumentException(architecture.name() + " gives " + width
                    + " outputs for a node; expected " + context.classes() + " for its " + head.name());
        }
        Set<String> unused = new TreeSet<>(weights.keySet());
        context.learned().forEach(learned -> unused.remove(learned.parameter().name()));
        // An encoder may have weights that only its loss reads.
        if (!unused.isEmpty() && !(architecture instanceof SelfSupervised)) {
            throw new IllegalArgumentException(architecture.name() + " has no use for the weights " + unused);
        }
        return context;
    }

    /** {@code PLAIN} unless the forward function tells relations apart. */
    public KnownRelations relations() {
        return readsRelations ? relations : KnownRelations.PLAIN;
    }

    public GraphContext context(Neighbourhood around, Tensor features) {
        return new GraphContext(around, features, head.width().orElse(0), relations, this::weight);
    }

    private DenseMatrix weight(Parameter parameter) {
        if (source == Source.FRESH) {
            return weights.computeIfAbsent(parameter.name(), name -> parameter.start(seed));
        }
        DenseMatrix weight = weights.get(parameter.name());
        if (weight == null) {
            throw new IllegalArgumentException(architecture.name() + " needs a weight '" + parameter.name()
                    + "', but there are only " + weights.keySet());
        }
        return weight;
    }

    /** Where the graph is plainly not what the network was trained on, and then {@link #ignored}. */
    public List<String> notes(GraphView graph) {
        return Stream.of(familiarity.notes(graph), relationNotes(graph), directionNotes(graph.base()), ignored(graph))
                .flatMap(List::stream)
                .toList();
    }

    /** A list with fewer repeats than edges lacks the reverse of some. Whether PyG was given the reverses is not recorded. */
    private List<String> directionNotes(Graph graph) {
        return source == Source.IMPORTED && graph.merged().repeats() < graph.edgeCount()
                ? List.of(
                        "some edges are listed one way only, and the model reads each both ways; its results are PyTorch Geometric's after to_undirected")
                : List.of();
    }

    private List<String> relationNotes(GraphView graph) {
        return readsRelations ? relations.notes(graph.relations()) : List.of();
    }

    /** A sentence for each thing that the graph holds and the network does not read. */
    public List<String> ignored(GraphView graph) {
        return readsEdgeWeights || !graph.isWeighted()
                ? List.of()
                : List.of("the edges have weights, but " + architecture.name()
                        + " ignores them; train a model such as gcn or two-order to use them");
    }

    /** All that the targets depend on. They are its first nodes. */
    public Neighbourhood around(GraphView graph, int[] targets) {
        return needsWholeGraph
                ? whole(graph, targets)
                : Neighbourhood.around(view(graph), targets, architecture.hops());
    }

    /** As {@link #around}, followed by all other nodes. */
    public Neighbourhood whole(GraphView graph, int[] targets) {
        return Neighbourhood.whole(view(graph), targets, architecture.hops());
    }

    /** All that the targets depend on, unless that is the whole graph or more than this many edges. */
    Optional<Neighbourhood> within(GraphView graph, int[] targets, long mostEdges) {
        return needsWholeGraph
                ? Optional.empty()
                : Neighbourhood.within(view(graph), targets, architecture.hops(), mostEdges);
    }

    /** PyG's GraphSAGE counts a loop as a neighbour, and its GCN keeps a loop's weight. Its GAT drops loops too. */
    public GraphView view(GraphView graph) {
        boolean readsLoops = architecture instanceof Sage || (architecture instanceof Gcn && graph.isWeighted());
        if (source == Source.IMPORTED && readsLoops && graph.droppedLoops() > 0) {
            throw new IllegalArgumentException("the graph lists " + graph.droppedLoops() + " self-loops, which gnn4j"
                    + " drops but PyTorch Geometric's " + architecture.name() + " reads, so this imported model would"
                    + " give other results; remove them from the edges if it was trained without, or else train it"
                    + " again without them");
        }
        return encoding.view(graph, edgeWeightScale);
    }

    /** Records the outputs for the first rows of a context. */
    public Tensor outputs(Context context, int rows) {
        return architecture.forward(context).firstRows(rows);
    }

    public int widestLayer() {
        int widest = 0;
        for (DenseMatrix weight : weights.values()) {
            widest = Math.max(widest, weight.columns());
        }
        return widest;
    }
}
