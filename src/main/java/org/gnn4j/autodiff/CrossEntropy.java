package org.gnn4j.autodiff;

import org.gnn4j.matrix.DenseMatrix;

/** The mean softmax cross-entropy of the first rows, one for each label. */
final class CrossEntropy implements Operation {
    /** An exponential costs about as much as streaming this many floats. */
    private static final int EXP_COST = 16;

    private final int[] labels;

    /** For each row, the logarithm of the sum of its exponentials. */
    private final double[] normalisers;

    CrossEntropy(int[] labels) {
        this.labels = labels;
        this.normalisers = new double[labels.length];
    }

    @Override
    public void forward(Step step) {
        DenseMatrix logits = step.input(0);
        double total = step.workers().sumRows(labels.length, rowCost(logits), (from, to) -> {
            double sum = 0;
            for (int row = from; row < to; row++) {
                normalisers[row] = Softmax.normaliser(logits, row);
                sum += normalisers[row] - logits.get(row, labels[row]);
            }
            return sum;
        });
        step.output().set(0, 0, (float) (total / labels.length));
    }

    @Override
    public void backward(Step step) {
        DenseMatrix logits = step.input(0), dLogits = step.scratchFor(0);
        float share = step.outputGradient().get(0, 0) / labels.length;
        step.workers().forRows(labels.length, rowCost(logits), (from, to) -> {
            for (int row = from; row < to; row++) {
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
