package org.gnn4j.model;

import java.util.Map;
import java.util.Objects;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Structure;

/**
 * How an architecture is trained.
 *
 * @param epochs the most epochs
 * @param patience how many epochs the stopping rule looks back over; 0 never stops early
 * @param stopping when to stop, and which weights to keep
 * @param learningRate Adam's rate
 * @param weightDecay the L2 penalty {@code ω/2 · ‖W‖²}, added to the gradient
 * @param scaling how the features are scaled
 * @param balance whether a classifier makes up for rare classes
 * @param augmentation DropNode and consistency regularisation, for a classifier
 * @param metric the score that picks a classifier's epoch, and a tuner's winner
 * @param tolerance a smaller gain in that score, or in the loss, does not renew the patience
 * @param structure what the edges add to the features
 * @param averaging over 0, the model is a running mean of the weights, of which each step keeps this share
 * @param calibrate whether a classifier's probabilities are fitted to the validation nodes
 */
public record TrainingSettings(
        int epochs,
        int patience,
        Stopping stopping,
        double learningRate,
        double weightDecay,
        FeatureScaling scaling,
        Balance balance,
        Augmentation augmentation,
        Metric metric,
        double tolerance,
        Structure structure,
        double averaging,
        boolean calibrate) {

    /** Our default for models of a few layers. */
    static final TrainingSettings SHALLOW = new TrainingSettings(
                    1000, 100, Stopping.BEST_ACCURACY, 0.01, 3e-4, FeatureScaling.AUTO, Balance.AUTO)
            .automatic();

    /** The GCN paper's, which the two-order paper follows. */
    static final TrainingSettings KIPF_AND_WELLING =
            new TrainingSettings(200, 10, Stopping.RISING_LOSS, 0.01, 5e-4, FeatureScaling.ROW_SUM, Balance.OFF);

    /** Rules that watch the validation nodes. Without such nodes, training runs all epochs and keeps the last. */
    public enum Stopping {
        /**
         * Keeps the epoch that is best by the {@code metric}. Stops when neither it nor the loss has improved for {@code patience}.
         */
        BEST_ACCURACY,
        /** Keeps the epoch of lowest loss. Stops when that was {@code patience} epochs ago. */
        BEST_LOSS,
        /** Keeps the epoch of lowest loss. Stops when the loss exceeds the mean of the previous {@code patience}. */
        RISING_LOSS
    }

    /**
     * Balancing weights the classes equally in the loss, corrects the probabilities for those weights, and labels nodes
     * by a threshold chosen on the validation nodes.
     */
    public enum Balance {
        /** On where one class has at least 90% of the training labels. */
        AUTO,
        ON,
        OFF
    }

    /**
     * DropNode and consistency regularisation, from Feng and others, <i>Graph Random Neural Networks for
     * Semi-Supervised Learning on Graphs</i>.
     *
     * @param consistency the weight in the loss of the views' disagreement, over all nodes; 0 is off
     * @param dropNode the probability that a node's whole row of features is zeroed in a view; 0 is off
     * @param views how many times each epoch runs the model, where there is consistency
     * @param sharpening the temperature of the target: the views' mean probabilities to the power of 1 over this
     */
    public record Augmentation(double consistency, double dropNode, int views, double sharpening) {
        private static final int MAX_VIEWS = 64;

        /** Neither of the two. */
        public static final Augmentation NONE = new Augmentation(0, 0, 2, 0.5);

        public Augmentation {
            Settings.requireAmount("consistency", consistency);
            Settings.requireRate("dropNode", dropNode);
            Settings.requireCount("views", views, 1, MAX_VIEWS);
            if (!(sharpening > 0 && sharpening <= 1)) {
                throw new IllegalArgumentException("sharpening is " + sharpening + "; expected over 0 and at most 1");
            }
        }
    }

    /** Settings as papers have them: accuracy picks the epoch, every gain counts, and nothing is added. */
    public TrainingSettings(
            int epochs,
            int patience,
            Stopping stopping,
            double learningRate,
            double weightDecay,
            FeatureScaling scaling,
            Balance balance,
            Augmentation augmentation) {
        this(
                epochs,
                patience,
                stopping,
                learningRate,
                weightDecay,
                scaling,
                balance,
                augmentation,
                Metric.ACCURACY,
                0,
                Structure.NONE,
                0,
                false);
    }

    /** The same without augmentation. */
    public TrainingSettings(
            int epochs,
            int patience,
            Stopping stopping,
            double learningRate,
            double weightDecay,
            FeatureScaling scaling,
            Balance balance) {
        this(epochs, patience, stopping, learningRate, weightDecay, scaling, balance, Augmentation.NONE);
    }

    public TrainingSettings {
        Settings.requireCount("epochs", epochs, 0, Integer.MAX_VALUE);
        Settings.requireCount("patience", patience, 0, Integer.MAX_VALUE);
        Settings.requireAmount("learningRate", learningRate);
        Settings.requireAmount("weightDecay", weightDecay);
        Objects.requireNonNull(stopping, "stopping");
        Objects.requireNonNull(scaling, "scaling");
        Objects.requireNonNull(balance, "balance");
        Objects.requireNonNull(augmentation, "augmentation");
        Objects.requireNonNull(metric, "metric");
        Settings.requireRate("tolerance", tolerance);
        Objects.requireNonNull(structure, "structure");
        Settings.requireRate("averaging", averaging);
    }

    /** These settings with our defaults for what papers leave out. */
    TrainingSettings automatic() {
        return with(Map.of("metric", Metric.AUTO, "tolerance", 0.002, "structure", Structure.AUTO, "calibrate", true));
    }

    /** These settings with other values, by name. */
    TrainingSettings with(Map<String, ?> changes) {
        return (TrainingSettings) Settings.rebuild(this, changes);
    }
}
