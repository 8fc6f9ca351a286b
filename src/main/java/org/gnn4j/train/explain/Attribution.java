package org.gnn4j.train.explain;

import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.train.network.Network;
import org.gnn4j.train.task.ClassHead;

/** Gradient times input for the log-odds of the first node's predicted class, from one pass each way. */
public final class Attribution {
    private final FeatureEncoding encoding;

    public final double logOdds;
    public final double[] byRow;
    public final double[] byColumn;
    public final double[] inFirstRow;

    public Attribution(Network network, ClassHead classes, Neighbourhood around, Workers workers) {
        this.encoding = network.encoding;
        Tape tape = Tape.forSensitivity(workers);
        Matrix x = network.encoding.encode(around.graph(), around.nodes());
        Tensor input = tape.variable(x, around.nodes());
        // The probabilities themselves round to 0 and 1 where a model is sure.
        Tensor logits = classes.logProbabilities(network.outputs(network.context(around, input), 1)),
                probabilities = logits.softmax();
        tape.forward(0, logits, probabilities);
        int predicted = classes.decide(probabilities.value(), 0);
        float[] scores = logits.value().row(0);
        double rivals = logSumExp(scores, predicted);
        DenseMatrix slope = DenseMatrix.zeros(1, scores.length);
        for (int label = 0; label < scores.length; label++) {
            slope.set(0, label, label == predicted ? 1 : (float) -StrictMath.exp(scores[label] - rivals));
        }
        tape.backward(logits, slope);

        logOdds = scores[predicted] - rivals;
        byRow = new double[x.rows()];
        byColumn = new double[x.columns()];
        inFirstRow = new double[x.columns()];
        DenseMatrix gradient = input.gradient();
        for (int row = 0; row < x.rows(); row++) {
            if (x instanceof CsrMatrix sparse) {
                for (int p = sparse.rowStart(row); p < sparse.rowEnd(row); p++) {
                    add(row, sparse.columnAt(p), (double) gradient.get(0, p) * sparse.valueAt(p));
                }
            } else {
                for (int column = 0; column < x.columns(); column++) {
                    add(
                            row,
                            column,
                            (double) gradient.get(row, column) * input.value().get(row, column));
                }
            }
        }
    }

    private void add(int row, int column, double weight) {
        byRow[row] += weight;
        byColumn[encoding.featureOf(column)] += weight;
        inFirstRow[encoding.featureOf(column)] += row == 0 ? weight : 0;
    }

    private static double logSumExp(float[] scores, int leftOut) {
        double largest = Double.NEGATIVE_INFINITY, sum = 0;
        for (int label = 0; label < scores.length; label++) {
            largest = label == leftOut ? largest : Math.max(largest, scores[label]);
        }
        for (int label = 0; label < scores.length; label++) {
            sum += label == leftOut ? 0 : StrictMath.exp(scores[label] - largest);
        }
        return largest + StrictMath.log(sum);
    }
}
