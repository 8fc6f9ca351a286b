package org.gnn4j.model;

import java.util.Map;
import java.util.function.Supplier;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;

/**
 * What a network is to learn from one graph: its targets, its loss and its scores. The training loop, batches,
 * checkpoints and tuning know a task through this interface alone. Immutable.
 *
 * <p>Where a method takes outputs and nodes, the leading rows of the outputs belong to those nodes.
 */
public interface Task {
    /** A node's part in training. A task must not read the targets of {@code OTHER} nodes. */
    enum Role {
        TRAINING,
        VALIDATION,
        OTHER
    }

    /**
     * Some of the graph, or all of it, on a training tape.
     *
     * @param training the nodes of the context's leading rows
     * @param rows how many leading rows the loss may read: more than those if it {@link #readsAllNodes}
     * @param share the {@link #weight} of these training nodes over that of the average batch
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Batch(Context context, int[] training, int rows, double share) {}

    Head head();

    Role role(int node);

    /** A hash of the node's role and target, by which a checkpoint recognises its run. */
    int signature(int node);

    /** Records the mean error for these nodes, 1 × 1. */
    Tensor error(Tensor outputs, int[] nodes);

    /** Named scores for these nodes, of which the first picks the best epoch and trial. Higher is better. */
    Map<String, Double> scores(DenseMatrix outputs, int[] nodes, Workers workers);

    /** A first {@linkplain #scores score} that one answer for all these nodes cannot beat; infinite if none is known. */
    default double guessingScore(int[] nodes) {
        return Double.POSITIVE_INFINITY;
    }

    /** Records what training minimises, as one batch estimates it. */
    default Loss loss(Architecture model, Batch batch) {
        Tensor outputs = model.forward(batch.context()).firstRows(batch.rows());
        return new Loss(error(outputs, batch.training()).times(batch.share()), Map.of());
    }

    /** How much these nodes together count in an {@link #error}. */
    default double weight(int[] nodes) {
        return nodes.length;
    }

    /** Whether this model's loss reads the outputs of nodes that are not trained on. */
    default boolean readsAllNodes(Architecture model) {
        return false;
    }

    /** Whether a batch should reach the nodes around it. Its border would otherwise hide the hardest edges. */
    default boolean needsHalo() {
        return true;
    }

    /** The head after training, which may be adjusted to the outputs for the validation nodes. Those may be costly. */
    default Head fitted(Supplier<DenseMatrix> outputs, int[] validation, Workers workers) {
        return head();
    }
}
