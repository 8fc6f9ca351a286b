package org.gnn4j.train.task;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.gnn4j.autodiff.Operation;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Head;
import org.gnn4j.model.Loss;
import org.gnn4j.model.Metric;
import org.gnn4j.model.Task;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.model.TrainingSettings.Augmentation;

/**
 * Learning classes: the cross-entropy on the training nodes and, with consistency, the disagreement of several views.
 *
 * <pre>
 * Ps   = softmax(model(dropNode(X)))                   for each view s
 * T    = sharpen(mean of the Ps)                       a constant
 * loss = mean cross-entropy + consistency · mean ‖Ps(i) - T(i)‖²
 * </pre>
 */
public final class Classification implements Task {
    /** Sorting one node's score costs about as much as streaming this many floats. */
    private static final int RANKING_COST = 500;

    private final Graph graph;
    private final ClassHead classes;
    private final Role[] roles;
    private final Metric metric;
    private final boolean calibrates;
    private final boolean isRaw;

    public Classification(Graph graph, Split split, TrainingSettings settings) {
        this(graph, split, settings, null);
    }

    /** With the head of an earlier training, unless that is null. Without validation nodes, it keeps its calibration and threshold. */
    public Classification(Graph graph, Split split, TrainingSettings settings, ClassHead earlier) {
        split.requireFits(graph);
        if (split.train().length == 0) {
            throw new IllegalArgumentException("the split has no training nodes; give it a larger share");
        }
        this.graph = graph;
        this.classes = earlier != null
                ? earlier
                : ClassHead.of(graph.classNames(), LabelCounts.of(graph, split.train()), settings.balance());
        this.metric = settings.metric()
                .picking(classes.names().size(), classes.threshold().isPresent());
        this.calibrates = settings.calibrate();
        this.isRaw = false;
        this.roles = new Role[graph.nodeCount()];
        Arrays.fill(roles, Role.OTHER);
        for (int node : split.train()) {
            roles[node] = Role.TRAINING;
        }
        for (int node : split.validation()) {
            roles[node] = Role.VALIDATION;
        }
    }

    private Classification(Classification task) {
        this.graph = task.graph;
        this.classes = task.classes;
        this.roles = task.roles;
        this.metric = task.metric;
        this.calibrates = task.calibrates;
        this.isRaw = true;
    }

    /** This task without the fitting of its head, which only the winner of a search needs. */
    public Classification raw() {
        return new Classification(this);
    }

    @Override
    public Head head() {
        return classes;
    }

    @Override
    public Role role(int node) {
        return roles[node];
    }

    @Override
    public int signature(int node) {
        return roles[node] == Role.OTHER ? 0 : 2 * graph.label(node) + (roles[node] == Role.TRAINING ? 1 : 2);
    }

    @Override
    public Tensor error(Tensor logits, int[] nodes) {
        return nodes.length == 0
                ? logits.sum().times(0)
                : logits.crossEntropy(LabelCounts.labels(graph, nodes), classes.weights);
    }

    @Override
    public double weight(int[] nodes) {
        double sum = 0;
        for (int label : LabelCounts.labels(graph, nodes)) {
            sum += classes.weights[label];
        }
        return sum;
    }

    /** The metric, unless these nodes lack the classes for it, and then accuracy. */
    @Override
    public Map<String, Double> scores(DenseMatrix logits, int[] nodes, Workers workers) {
        int[] labels = LabelCounts.labels(graph, nodes),
                claims = new int[logits.columns()],
                hits = new int[logits.columns()];
        for (int row = 0; row < nodes.length; row++) {
            int label = ClassHead.likeliest(logits, row, -1);
            claims[label]++;
            hits[label] += label == labels[row] ? 1 : 0;
        }
        LabelCounts counts = new LabelCounts(labels, logits.columns());
        double first = switch (metric) {
            case ROC_AUC -> ranked(Ranking::rocAuc, counts, labels, logits, workers);
            case AVERAGE_PRECISION -> ranked(Ranking::averagePrecision, counts, labels, logits, workers);
            case MACRO_F1 -> counts.macroF1(claims, hits);
            default -> Double.NaN;
        };
        Map<String, Double> scores = new LinkedHashMap<>();
        if (!Double.isNaN(first)) {
            scores.put(metric.key(), first);
        }
        scores.put(Metric.ACCURACY.key(), (double) Arrays.stream(hits).sum() / nodes.length);
        return scores;
    }

    /** The commonest class's share. */
    @Override
    public double guessingScore(int[] nodes) {
        LabelCounts counts = new LabelCounts(
                LabelCounts.labels(graph, nodes), classes.names().size());
        return Math.max(counts.share(counts.commonest()), metric == Metric.ROC_AUC ? 0.5 : 0);
    }

    private double ranked(
            ToDoubleFunction<Ranking> score, LabelCounts counts, int[] labels, DenseMatrix logits, Workers workers) {
        DenseMatrix probabilities = classes.predictions(logits, workers);
        return counts.meanOverRarer(label -> workers.sumRows(
                1,
                RANKING_COST * Math.min(labels.length, 1 << 22),
                (from, to) -> score.applyAsDouble(new Ranking(labels, probabilities, label))));
    }

    @Override
    public Head fitted(Supplier<DenseMatrix> outputs, int[] validation, Workers workers) {
        if (isRaw || (!calibrates && classes.threshold().isEmpty())) {
            return classes;
        }
        DenseMatrix logits = outputs.get();
        boolean ranksTwo = logits.columns() == 2 && (metric == Metric.ROC_AUC || metric == Metric.AVERAGE_PRECISION);
        int[] labels = LabelCounts.labels(graph, validation);
        return (calibrates ? classes.calibrated(labels, logits, ranksTwo, workers) : classes)
                .withBestThreshold(labels, logits, workers);
    }

    @Override
    public boolean readsAllNodes(Architecture model) {
        return model.training().augmentation().consistency() > 0;
    }

    @Override
    public Loss loss(Architecture model, Batch batch) {
        Augmentation settings = model.training().augmentation();
        if (settings.consistency() == 0) {
            return new Loss(error(view(model, batch), batch.training()).times(batch.share()), Map.of());
        }
        Tensor[] fits = new Tensor[settings.views()], probabilities = new Tensor[settings.views()];
        for (int s = 0; s < settings.views(); s++) {
            Tensor logits = view(model, batch);
            fits[s] = error(logits, batch.training());
            // Not corrected for balancing: sharpening would then push every doubtful node to the commonest class.
            probabilities[s] = logits.softmax();
        }
        Tensor fit = mean(fits).times(batch.share()), disagreement = disagreement(probabilities, settings.sharpening());
        Map<String, Tensor> terms = new LinkedHashMap<>();
        terms.put("crossEntropy", fit);
        terms.put("consistency", disagreement);
        return new Loss(fit.plus(disagreement.times(settings.consistency())), terms);
    }

    private static Tensor view(Architecture model, Batch batch) {
        Tensor x = batch.context()
                .features()
                .dropRows(model.training().augmentation().dropNode());
        return model.forward(batch.context().withFeatures(x)).firstRows(batch.rows());
    }

    private Tensor disagreement(Tensor[] views, double sharpening) {
        Operation sharpen = new SharpenedMean(views.length, 1 / sharpening);
        Tensor target = views[0].tape().apply(sharpen, views[0].rows(), views[0].columns(), views);
        Tensor[] distances = new Tensor[views.length];
        for (int s = 0; s < views.length; s++) {
            distances[s] = views[s].minus(target).square().sum();
        }
        return mean(distances).times(1.0 / views[0].rows());
    }

    private static Tensor mean(Tensor[] parts) {
        return Arrays.stream(parts).reduce(Tensor::plus).orElseThrow().times(1.0 / parts.length);
    }
}
