package org.gnn4j.model;

import java.util.Map;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Propagation;
import org.gnn4j.graph.Structure;
import org.gnn4j.model.TrainingSettings.Balance;
import org.gnn4j.model.TrainingSettings.Stopping;

/**
 * GRACE, from Zhu and others, <i>Deep Graph Contrastive Representation Learning</i>. Each epoch draws two views, with
 * feature columns masked ({@code X̃}) and edges dropped ({@code Q}).
 *
 * <pre>
 * Y = relu(Q relu(Q X̃ W1 + b1) W2 + b2)      the embedding
 * Z = elu(Y ζ1 + c1) ζ2 + c2                  the projector, for training only
 * loss = InfoNCE(Z1, Z2)                      with the other nodes of both views as negatives
 * </pre>
 *
 * <p>Training compares every node with every other, in {@code 16 N²} bytes, so it takes at most {@link #MAX_NODES}
 * at once.
 *
 * @param hidden the width of the embedding and the projector; the first layer is twice as wide
 * @param maskFeatures the probability of masking a feature column in the first view
 * @param dropEdge the probability of dropping an edge in the first view
 * @param secondMaskFeatures the probability of masking a feature column in the second view
 * @param secondDropEdge the probability of dropping an edge in the second view
 * @param temperature τ, which divides the cosines
 */
public record Grace(
        int hidden,
        double maskFeatures,
        double dropEdge,
        double secondMaskFeatures,
        double secondDropEdge,
        double temperature,
        TrainingSettings training)
        implements SelfSupervised {

    /** The most nodes in a batch. A trained encoder embeds a graph of any size. */
    public static final int MAX_NODES = 20_000;

    public Grace {
        Settings.requireWidth("hidden", hidden);
        Settings.requireRate("maskFeatures", maskFeatures);
        Settings.requireRate("dropEdge", dropEdge);
        Settings.requireRate("secondMaskFeatures", secondMaskFeatures);
        Settings.requireRate("secondDropEdge", secondDropEdge);
        Settings.requireAtLeast("temperature", temperature, Tensor.LEAST_TEMPERATURE);
    }

    public static Grace defaults() {
        return new Grace(
                128,
                0.3,
                0.2,
                0.4,
                0.4,
                0.4,
                schedule(50, 2e-3, FeatureScaling.AUTO).with(Map.of("structure", Structure.AUTO)));
    }

    /** The paper's settings for Cora. */
    public static Grace paper() {
        return new Grace(128, 0.3, 0.2, 0.4, 0.4, 0.4, schedule(200, 5e-4, FeatureScaling.ROW_SUM));
    }

    private static TrainingSettings schedule(int epochs, double learningRate, FeatureScaling scaling) {
        return new TrainingSettings(epochs, 0, Stopping.BEST_LOSS, learningRate, 1e-5, scaling, Balance.OFF);
    }

    @Override
    public String name() {
        return "grace";
    }

    @Override
    public int hops() {
        return 2;
    }

    @Override
    public Tensor forward(Context context) {
        return encode(context, context.adjacency(), 0);
    }

    @Override
    public int mostNodes() {
        return MAX_NODES;
    }

    @Override
    public Loss loss(Context context) {
        Tensor z1 = project(context, encode(context, context.dropEdges(dropEdge), maskFeatures));
        Tensor z2 = project(context, encode(context, context.dropEdges(secondDropEdge), secondMaskFeatures));
        return new Loss(z1.contrast(z2, temperature), Map.of());
    }

    /** Masking a column of {@code X} is masking that row of {@code W1}. */
    private Tensor encode(Context context, Propagation q, double maskRate) {
        Tensor x = context.features();
        Tensor w1 = context.weight("w1", x.columns(), 2 * hidden).maskRows(maskRate);
        Tensor h = q.times(x, w1).plus(context.bias("b1", 2 * hidden)).relu();
        return q.times(h, context.weight("w2", 2 * hidden, hidden))
                .plus(context.bias("b2", hidden))
                .relu();
    }

    private Tensor project(Context context, Tensor y) {
        Tensor r = y.times(context.weight("zeta1", hidden, hidden)).plus(context.bias("c1", hidden));
        return r.elu().times(context.weight("zeta2", hidden, hidden)).plus(context.bias("c2", hidden));
    }
}
