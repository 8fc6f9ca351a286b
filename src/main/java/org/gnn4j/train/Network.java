package org.gnn4j.train;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.inspect.Familiarity;
import org.gnn4j.graph.inspect.PerGraph;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.MatrixPool;
import org.gnn4j.matrix.Reductions;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Context;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.Parameter;
import org.gnn4j.model.Sage;

/** An architecture with its feature encoding and its weights: all that is needed to run it on a graph. */
final class Network {
    final Architecture architecture;
    final FeatureEncoding encoding;
    final Map<String, DenseMatrix> weights;

    /** The edge weight that the model knows as 1: the training graph's typical one. */
    final double edgeWeightScale;

    /** Whether the output for one node reads all nodes, as a sum over them does. */
    final boolean needsWholeGraph;

    /** What a caller should know of the run that trains this network. */
    final List<String> trainingNotes;

    private final boolean readsEdgeWeights;
    private final Familiarity familiarity;

    /** The output for all nodes of each graph that needed it. */
    final PerGraph<DenseMatrix> outputs = new PerGraph<>();

    private final int classes;

    /** Whether the weights were trained by another program, which may have read self-loops. */
    private final boolean imported;

    private final Function<Parameter, DenseMatrix> source;

    /** A network whose weights come into being, at their starting values, as the forward function names them. */
    Network(Architecture architecture, Graph graph, int classes, long seed) {
        this.architecture = architecture;
        this.encoding = FeatureEncoding.fit(graph, architecture.training().scaling());
        this.weights = new LinkedHashMap<>();
        this.edgeWeightScale = graph.typicalWeight();
        this.classes = classes;
        this.imported = false;
        this.source = parameter -> weights.computeIfAbsent(parameter.name(), name -> parameter.start(seed));
        Context trace = trace();
        this.needsWholeGraph = trace.tape().mixesAllNodes();
        this.readsEdgeWeights = trace.readsEdgeWeights();
        this.familiarity = new Familiarity(encoding, readsEdgeWeights ? edgeWeightScale : 1);
        this.trainingNotes = withIgnoredWeights(List.of(), graph);
    }

    /** A network with these weights, which must be those that the forward function names. */
    Network(
            Architecture architecture,
            FeatureEncoding encoding,
            double edgeWeightScale,
            int classes,
            Map<String, DenseMatrix> weights,
            boolean imported) {
        this.architecture = architecture;
        this.encoding = encoding;
        this.weights = weights;
        this.edgeWeightScale = edgeWeightScale;
        this.classes = classes;
        this.imported = imported;
        this.source = this::given;
        Context trace = trace();
        this.needsWholeGraph = trace.tape().mixesAllNodes();
        this.readsEdgeWeights = trace.readsEdgeWeights();
        this.familiarity = new Familiarity(encoding, readsEdgeWeights ? edgeWeightScale : 1);
        this.trainingNotes = List.of();
        Set<String> unused = new TreeSet<>(weights.keySet());
        for (Context.Learned learned : trace.learned()) {
            unused.remove(learned.parameter().name());
        }
        // An encoder may have weights that only its loss reads.
        if (classes > 0 && !unused.isEmpty()) {
            throw new IllegalArgumentException(architecture.name() + " has no use for the weights " + unused);
        }
    }

    private DenseMatrix given(Parameter parameter) {
        DenseMatrix weight = weights.get(parameter.name());
        if (weight == null) {
            throw new IllegalArgumentException(architecture.name() + " needs a weight '" + parameter.name()
                    + "', but there are only " + weights.keySet());
        }
        return weight;
    }

    /** Records the model on a graph of two nodes, without running it, to see what it reads. */
    private Context trace() {
        Tape tape = Tape.forTraining(Workers.serial(), new MatrixPool());
        Neighbourhood pair = Neighbourhood.whole(Graph.builder(2).build(), new int[0]);
        Matrix features = CsrMatrix.wrap(2, encoding.width(), new int[3], new int[0], new float[0]);
        Context context = new Context(tape, pair, features, classes, source);
        architecture.forward(context);
        return context;
    }

    Context context(Neighbourhood around, Tensor features) {
        return new Context(around, features, classes, source);
    }

    /** See {@link TrainedModel#notes}. */
    List<String> notes(GraphView graph) {
        return withIgnoredWeights(familiarity.notes(graph), graph);
    }

    private List<String> withIgnoredWeights(List<String> notes, GraphView graph) {
        if (readsEdgeWeights || !graph.isWeighted()) {
            return notes;
        }
        String note = "the edges have weights, but " + architecture.name()
                + " ignores them; train a model such as gcn or two-order to use them";
        return Stream.concat(notes.stream(), Stream.of(note)).toList();
    }

    /** All that the targets depend on. They are its first nodes. */
    Neighbourhood around(GraphView graph, int[] targets) {
        return needsWholeGraph
                ? whole(graph, targets)
                : Neighbourhood.around(view(graph), targets, architecture.hops());
    }

    /** As {@link #around}, followed by all other nodes. */
    Neighbourhood whole(GraphView graph, int[] targets) {
        return Neighbourhood.whole(view(graph), targets, architecture.hops());
    }

    /** All that the targets depend on, unless that is the whole graph or more than this many edges. */
    Optional<Neighbourhood> within(GraphView graph, int[] targets, long mostEdges) {
        return needsWholeGraph
                ? Optional.empty()
                : Neighbourhood.within(view(graph), targets, architecture.hops(), mostEdges);
    }

    /** PyG's GraphSAGE counts a loop as a neighbour, and its GCN keeps a loop's weight. Its GAT drops loops too. */
    GraphView view(GraphView graph) {
        boolean readsLoops = architecture instanceof Sage || (architecture instanceof Gcn && graph.isWeighted());
        if (imported && readsLoops && graph.droppedLoops() > 0) {
            throw new IllegalArgumentException("the graph lists " + graph.droppedLoops() + " self-loops, which gnn4j"
                    + " drops but PyTorch Geometric's " + architecture.name() + " reads, so this imported model would"
                    + " give other results; remove them from the edges if it was trained without, or else train it"
                    + " again without them");
        }
        return encoding.view(graph, edgeWeightScale);
    }

    /** Records the output for the first rows of a context. */
    Tensor forward(Context context, int rows) {
        Tensor output = architecture.forward(context);
        if (classes > 0 && output.columns() != classes) {
            throw new IllegalArgumentException(architecture.name() + " gives " + output.columns()
                    + " logits; expected one for each of " + classes + " classes");
        }
        return output.firstRows(rows);
    }

    /**
     * Runs the model for the targets, and then a last step such as softmax. It goes layer by layer, and each layer's
     * buffer serves again once the next has read it.
     */
    DenseMatrix infer(Workers workers, GraphView graph, int[] targets, UnaryOperator<Tensor> last) {
        return infer(workers, around(graph, targets), targets.length, last);
    }

    DenseMatrix infer(Workers workers, Neighbourhood around, int rows, UnaryOperator<Tensor> last) {
        return compute(workers, last.apply(forward(onePass(workers, around), rows)));
    }

    /** The targets' rows of the hidden layer or, if the model marks none, of its output. */
    DenseMatrix hidden(Workers workers, Graph graph, int[] targets) {
        Context context = onePass(workers, around(graph, targets));
        Tensor output = architecture.forward(context);
        return compute(workers, context.hiddenLayer().orElse(output).firstRows(targets.length));
    }

    private Context onePass(Workers workers, Neighbourhood around) {
        MatrixPool pool = new MatrixPool(around.size(), widestLayer());
        return new Scene(this, around.graph(), around)
                .context(Tape.forInference(workers, pool).once());
    }

    int widestLayer() {
        int widest = 0;
        for (DenseMatrix weight : weights.values()) {
            widest = Math.max(widest, weight.columns());
        }
        return widest;
    }

    DenseMatrix compute(Workers workers, Tensor output) {
        output.tape().forward(0, output);
        if (!Double.isFinite(Reductions.dot(workers, output.value(), output.value()))) {
            throw new DivergedException(
                    "the model's output overflowed; are the features on the scale it was trained on?");
        }
        return output.value();
    }

    static Workers allCores() {
        return Workers.of(Runtime.getRuntime().availableProcessors());
    }
}
