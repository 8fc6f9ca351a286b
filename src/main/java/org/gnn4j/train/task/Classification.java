package org.gnn4j.train.task;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.gnn4j.autodiff.Operation;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Head;
import org.gnn4j.model.Loss;
import org.gnn4j.model.Task;
import org.gnn4j.model.TrainingSettings.Augmentation;
import org.gnn4j.model.TrainingSettings.Balance;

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

    public Classification(Graph graph, Split split, Balance balance) {
        split.requireFits(graph);
        if (split.train().length == 0) {
            throw new IllegalArgumentException("the split has no training nodes; give it a larger share");
        }
        this.graph = graph;
        this.classes = ClassHead.of(graph.classNames(), LabelCounts.of(graph, split.train()), balance);
        this.roles = new Role[graph.nodeCount()];
        Arrays.fill(roles, Role.OTHER);
        for (int node : split.train()) {
            roles[node] = Role.TRAINING;
        }
        for (int node : split.validation()) {
            roles[node] = Role.VALIDATION;
        }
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

    /** Accuracy, after average precision where the classes are balanced and these nodes have a rare one. */
    @Override
    public Map<String, Double> scores(DenseMatrix logits, int[] nodes, Workers workers) {
        Map<String, Double> scores = new LinkedHashMap<>();
        double precision = classes.threshold().isEmpty() ? Double.NaN : averagePrecision(logits, nodes, workers);
        if (!Double.isNaN(precision)) {
            scores.put("averagePrecision", precision);
        }
        double correct = 0;
        for (int row = 0; row < nodes.length; row++) {
            correct += ClassHead.likeliest(logits, row, -1) == graph.label(nodes[row]) ? 1 : 0;
        }
        scores.put("accuracy", correct / nodes.length);
        return scores;
    }

    private double averagePrecision(DenseMatrix logits, int[] nodes, Workers workers) {
        int[] labels = LabelCounts.labels(graph, nodes);
        DenseMatrix probabilities = classes.predictions(logits, workers);
        return new LabelCounts(labels, logits.columns())
                .meanOverRarer(label -> workers.sumRows(
                        1,
                        RANKING_COST * Math.min(nodes.length, 1 << 22),
                        (from, to) -> new Ranking(labels, probabilities, label).averagePrecision()));
    }

    @Override
    public Head fitted(DenseMatrix logits, int[] validation, Workers workers) {
        return classes.fittedTo(LabelCounts.labels(graph, validation), logits, workers);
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
        return mean(distances).times(1.0 / graph.nodeCount());
    }

    private static Tensor mean(Tensor[] parts) {
        return Arrays.stream(parts).reduce(Tensor::plus).orElseThrow().times(1.0 / parts.length);
    }
}
