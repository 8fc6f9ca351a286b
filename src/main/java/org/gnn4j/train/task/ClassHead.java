package org.gnn4j.train.task;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Head;
import org.gnn4j.model.TrainingSettings.Balance;
import org.gnn4j.support.Snapshot;

/** The head of a classifier: a logit for each class, and how to decide between them. */
public final class ClassHead implements Head {
    /** Restores a saved head of this kind. */
    public static final Head KIND = new ClassHead(List.of("", " "));

    /** From this share of the training labels, always answering the commonest class is hard to beat on accuracy. */
    private static final double LOPSIDED = 0.9;

    private final List<String> names;
    /** Each class's weight in the loss. */
    final float[] weights;
    /** Null unless the classes are balanced. */
    private final Threshold threshold;

    private final Calibration calibration;

    /** Classes in which every node counts the same. */
    public ClassHead(List<String> names) {
        this(names, new float[names.size()], null, Calibration.NONE);
        Arrays.fill(weights, 1);
    }

    private ClassHead(List<String> names, float[] weights, Threshold threshold, Calibration calibration) {
        if (names.size() < 2 || Set.copyOf(names).size() < names.size()) {
            throw new IllegalArgumentException(
                    "the classes are " + names + "; a classifier needs at least two, with different names");
        }
        this.names = List.copyOf(names);
        this.weights = weights;
        this.threshold = threshold;
        this.calibration = calibration;
    }

    /** Where they are balanced, every class counts the same, and a node is flagged if it is likelier to be rare than most. */
    static ClassHead of(List<String> names, LabelCounts training, Balance balance) {
        int common = training.commonest();
        double largest = training.share(common);
        if (largest == 1 || !(balance == Balance.AUTO ? largest >= LOPSIDED : balance == Balance.ON)) {
            return new ClassHead(names);
        }
        float[] weights = new float[names.size()];
        for (int label = 0; label < weights.length; label++) {
            weights[label] = (float) training.count(common) / Math.max(1, training.count(label));
        }
        return new ClassHead(names, weights, new Threshold(common, 1 - largest), Calibration.NONE);
    }

    /** These classes, calibrated on the validation nodes. */
    ClassHead calibrated(int[] labels, DenseMatrix logits, boolean shifts, Workers workers) {
        return new ClassHead(
                names,
                weights,
                threshold,
                Calibration.fit(
                        corrected(Tape.forInference(workers).constant(logits)).compute(), labels, shifts));
    }

    /** These classes with the threshold that suits the validation nodes, if they have a threshold. */
    ClassHead withBestThreshold(int[] labels, DenseMatrix logits, Workers workers) {
        return threshold == null
                ? this
                : new ClassHead(names, weights, threshold.tunedOn(labels, predictions(logits, workers)), calibration);
    }

    public List<String> names() {
        return names;
    }

    public OptionalDouble threshold() {
        return threshold == null ? OptionalDouble.empty() : OptionalDouble.of(threshold.least());
    }

    /** Of two classes, the probability from which this one is given. */
    public double threshold(int label) {
        return threshold == null ? 0.5 : label == threshold.common() ? 1 - threshold.least() : threshold.least();
    }

    /** The class for a row of probabilities. */
    public int decide(DenseMatrix probabilities, int row) {
        return threshold == null ? likeliest(probabilities, row, -1) : threshold.decide(probabilities, row);
    }

    /** The column of a row's highest score, leaving out one column, or none for -1. */
    public static int likeliest(DenseMatrix scores, int row, int leftOut) {
        float[] values = scores.values();
        int at = scores.offset(row), best = leftOut == 0 ? 1 : 0;
        float highest = values[at + best];
        for (int column = best + 1; column < scores.columns(); column++) {
            if (values[at + column] > highest && column != leftOut) {
                highest = values[at + column];
                best = column;
            }
        }
        return best;
    }

    @Override
    public String name() {
        return "classes";
    }

    @Override
    public OptionalInt width() {
        return OptionalInt.of(names.size());
    }

    @Override
    public Tensor predictions(Tensor logits) {
        return logProbabilities(logits).softmax();
    }

    /** Up to a constant. */
    public Tensor logProbabilities(Tensor logits) {
        return calibration.applyTo(corrected(logits));
    }

    /** A weight on a class multiplies the odds that the model learns for it, so this divides them again. */
    private Tensor corrected(Tensor logits) {
        if (threshold == null) {
            return logits;
        }
        DenseMatrix correction = DenseMatrix.zeros(1, weights.length);
        for (int label = 0; label < weights.length; label++) {
            correction.set(0, label, (float) -StrictMath.log(weights[label]));
        }
        return logits.plus(logits.tape().constant(correction));
    }

    @Override
    public Map<String, Object> description() {
        Snapshot saved = new Snapshot().put("names", names).put("calibration", calibration.snapshot());
        if (threshold != null) {
            saved.put(
                    "balance",
                    new Snapshot()
                            .put("classWeights", weights)
                            .put("commonClass", threshold.common())
                            .put("threshold", threshold.least()));
        }
        return saved.toMap();
    }

    @Override
    public Head restored(Map<String, Object> description) {
        Snapshot saved = Snapshot.of("'classes'", description);
        List<String> savedNames = saved.texts("names");
        Calibration fitted =
                saved.has("calibration") ? Calibration.restore(saved.part("calibration")) : Calibration.NONE;
        if (!saved.has("balance")) {
            return new ClassHead(savedNames, new ClassHead(savedNames).weights, null, fitted);
        }
        Snapshot balance = saved.part("balance");
        if (balance.count("commonClass") >= savedNames.size()) {
            throw balance.refusal("commonClass", "the position of one of the classes");
        }
        return new ClassHead(
                savedNames,
                balance.floats("classWeights", savedNames.size()),
                new Threshold(balance.count("commonClass"), balance.number("threshold")),
                fitted);
    }
}
