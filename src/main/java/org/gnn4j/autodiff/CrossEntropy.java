package org.gnn4j.autodiff;

import java.util.Arrays;
import org.gnn4j.matrix.DenseMatrix;

/** The mean softmax cross-entropy of the first rows, one for each label. */
public final class CrossEntropy implements Operation {
    /** An exponential costs about as much as streaming this many floats. */
    private static final int EXP_COST = 16;

    private final int[] labels;
    private final float[] rowWeights;
    private final double totalWeight;

    /** For each row, the logarithm of the sum of its exponentials. */
    private final double[] normalisers;

    CrossEntropy(int[] labels) {
        this(labels, ones(labels.length));
    }

    private CrossEntropy(int[] labels, float[] rowWeights) {
        double total = 0;
        for (float weight : rowWeights) {
            total += weight;
        }
        this.labels = labels;
        this.rowWeights = rowWeights;
        this.totalWeight = total;
        this.normalisers = new double[labels.length];
    }

    /** 1 × 1: {@link Tensor#crossEntropy} as a weighted mean, in which each row has the weight of its class. */
    public static Tensor weighted(Tensor logits, int[] labels, float[] classWeights) {
        if (labels.length == 0 || labels.length > logits.rows() || classWeights.length != logits.columns()) {
            throw new IllegalArgumentException("found " + labels.length + " labels and " + classWeights.length
                    + " weights; expected 1 to " + logits.rows() + " labels and " + logits.columns() + " weights");
        }
        float[] rowWeights = new float[labels.length];
        for (int row = 0; row < labels.length; row++) {
            rowWeights[row] = classWeights[labels[row]];
        }
        return logits.tape().apply(new CrossEntropy(labels.clone(), rowWeights), 1, 1, logits);
    }

    private static float[] ones(int count) {
        float[] ones = new float[count];
        Arrays.fill(ones, 1);
        return ones;
    }

    @Override
    public void forward(Step step) {
        DenseMatrix logits = step.input(0);
        double total = step.workers().sumRows(labels.length, rowCost(logits), (from, to) -> {
            double sum = 0;
            for (int row = from; row < to; row++) {
                normalisers[row] = Softmax.normaliser(logits, row);
                sum += rowWeights[row] * (normalisers[row] - logits.get(row, labels[row]));
            }
            return sum;
        });
        step.output().set(0, 0, (float) (total / totalWeight));
    }

    @Override
    public void backward(Step step) {
        DenseMatrix logits = step.input(0), dLogits = step.scratchFor(0);
        float unit = step.outputGradient().get(0, 0) / (float) totalWeight;
        step.workers().forRows(labels.length, rowCost(logits), (from, to) -> {
            for (int row = from; row < to; row++) {
                float share = unit * rowWeights[row];
                Softmax.write(logits, row, normalisers[row], share, dLogits);
                dLogits.add(row, labels[row], -share);
            }
        });
        step.handOn(0, dLogits);
    }

    private static int rowCost(DenseMatrix logits) {
        return EXP_COST * (logits.columns() + 4);
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return labels.length;
    }
}
