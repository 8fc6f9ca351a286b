package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;

/** The mean softmax cross-entropy of the first rows, one for each label. */
final class CrossEntropy implements Operation {
    /** An exponential costs about as much as streaming this many floats. */
    private static final int EXP_COST = 16;

    private final int[] labels;
    private final float[] classWeights;
    private final double totalWeight;

    /** For each row, the logarithm of the sum of its exponentials. */
    private final double[] normalisers;

    CrossEntropy(int[] labels, float[] classWeights) {
        double total = 0;
        for (int label : labels) {
            total += classWeights[label];
        }
        this.labels = labels;
        this.classWeights = classWeights.clone();
        this.totalWeight = total;
        this.normalisers = new double[labels.length];
    }

    @Override
    public void forward(Step step) {
        DenseMatrix logits = step.input(0), scratch = step.scratchFor(0);
        double total = step.workers().sumRows(labels.length, rowCost(logits), (from, to) -> {
            double sum = 0;
            Softmax.normalisers(logits, from, to, scratch, normalisers);
            for (int row = from; row < to; row++) {

                sum += classWeights[labels[row]] * (normalisers[row] - logits.get(row, labels[row]));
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
            Softmax.exponentials(logits, from, to, normalisers, dLogits);
            for (int row = from; row < to; row++) {
                float share = unit * classWeights[labels[row]];
                for (int i = dLogits.offset(row); i < dLogits.offset(row) + dLogits.columns(); i++) {
                    dLogits.values()[i] *= share;
                }
                dLogits.add(row, labels[row], -share);
            }
        });
        step.giveGradient(0, dLogits);
    }

    private static int rowCost(DenseMatrix logits) {
        return EXP_COST * (logits.columns() + 4);
    }

    @Override
    public int rowsNeeded(int input, int outputRows) {
        return labels.length;
    }
}
