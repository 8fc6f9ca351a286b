package org.gnn4j.model;

import java.util.Map;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Propagation;
import org.gnn4j.graph.Structure;
import org.gnn4j.model.TrainingSettings.Balance;
import org.gnn4j.model.TrainingSettings.Stopping;

/**
 * FastRP, from Chen and others, <i>Fast and Accurate Network Embeddings via Very Sparse Random Projection</i>: a random
 * vector for each feature, averaged over the neighbours ({@code M}) several times. Nothing is trained.
 *
 * <pre>
 * Y = unit(M^(K-1) X R) + unit(M^K X R) + α unit(X R) - μ
 * </pre>
 *
 * <p>{@code X} holds hashed ids, so a random vector follows a node's id and not its position. Where edges join two types
 * of node, each power sees only one of them, which is why there are two. {@code μ} is the mean over the training graph.
 *
 * @param hidden the width of the embedding
 * @param steps the highest power {@code K}
 * @param ownWeight α, which tells apart nodes that have the same neighbours or none
 * @param scaling how the features are scaled
 * @param structure what the edges add to the features
 */
public record FastRp(int hidden, int steps, double ownWeight, FeatureScaling scaling, Structure structure)
        implements SelfSupervised {
    private static final int MAX_STEPS = 64;

    public FastRp {
        Settings.requireWidth("hidden", hidden);
        Settings.requireCount("steps", steps, 1, MAX_STEPS);
        Settings.requireAmount("ownWeight", ownWeight);
    }

    public static FastRp defaults() {
        return new FastRp(256, 4, 0.1, FeatureScaling.AUTO, Structure.NEIGHBOURS);
    }

    /** The third and fourth powers of the edges alone: the neighbours' ids in {@code X} are the first. */
    public static FastRp paper() {
        return new FastRp(512, 3, 0, FeatureScaling.AUTO, Structure.NEIGHBOURS);
    }

    /** The defaults, with about as many steps as lie between two nodes. More would give all nodes the same mean. */
    static FastRp suiting(Graph graph, Structure structure) {
        double degree = Math.max(2, 2.0 * graph.edgeCount() / graph.nodeCount());
        long distance = Math.round(StrictMath.log(graph.nodeCount()) / StrictMath.log(degree));
        return (FastRp) defaults().with(Map.of("steps", Math.max(2, Math.min(5, distance)), "structure", structure));
    }

    @Override
    public String name() {
        return "fastrp";
    }

    @Override
    public int hops() {
        return steps;
    }

    @Override
    public TrainingSettings training() {
        return new TrainingSettings(0, 0, Stopping.BEST_LOSS, 0, 0, scaling, Balance.OFF)
                .with(Map.of("structure", structure));
    }

    @Override
    public Tensor forward(Context context) {
        return uncentred(context).minus(mean(context));
    }

    /** {@code X R} is computed twice, which is cheaper than keeping it. */
    private Tensor uncentred(Context context) {
        Propagation m = context.weightedMean();
        Tensor x = context.features(), r = context.learn(Parameter.uniform("r", x.columns(), hidden, -1, 1));
        Tensor far = x.times(r);
        for (int k = 1; k < steps; k++) {
            far = m.times(far);
        }
        return far.unitRows()
                .plus(m.times(far).unitRows())
                .plus(x.times(r).unitRows().times(ownWeight));
    }

    private Tensor mean(Context context) {
        return context.learn(Parameter.uniform("mean", 1, hidden, 1, 1));
    }

    @Override
    public Map<String, Tensor> startingScales(Context context) {
        int nodes = context.targets();
        return Map.of("mean", uncentred(context).firstRows(nodes).columnSums().times(1.0 / nodes));
    }

    @Override
    public boolean learns() {
        return false;
    }

    @Override
    public Loss loss(Context context) {
        return new Loss(mean(context).sum().times(0), Map.of());
    }
}
