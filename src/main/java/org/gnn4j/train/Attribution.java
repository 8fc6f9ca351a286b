package org.gnn4j.train;

import org.gnn4j.autodiff.Sensitivity;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.MatrixPool;
import org.gnn4j.matrix.Workers;
import org.gnn4j.model.Context;

/** Gradient times input for the log-odds of the first node's predicted class, from one pass each way. */
final class Attribution {
    final double logOdds;
    final double[] byRow;
    final double[] byColumn;
    final double[] inFirstRow;

    Attribution(Classifier classifier, Neighbourhood around, Workers workers) {
        Network network = classifier.network;
        Tape tape = Tape.forSensitivity(workers, new MatrixPool());
        Matrix x = network.encoding.encode(around.graph(), around.nodes());
        Sensitivity sensitivity = new Sensitivity(tape, x, around.nodes());
        Context context = network.context(around, sensitivity.input());
        Tensor logits = network.forward(context, 1), probabilities = classifier.objective.probabilities(logits);
        tape.forward(0, logits, probabilities);

        int predicted = classifier.decision.classOf(probabilities.value(), 0);
        double[] scores = scores(logits.value(), classifier.objective);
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
        sensitivity.forEach((row, column, weight) -> {
            byRow[row] += weight;
            byColumn[column] += weight;
            inFirstRow[column] += row == 0 ? weight : 0;
        });
    }

    /** The log-probabilities, up to a constant. The probabilities themselves round to 0 and 1 where a model is sure. */
    private static double[] scores(DenseMatrix logits, Objective objective) {
        double[] scores = new double[logits.columns()];
        for (int label = 0; label < scores.length; label++) {
            double classWeight = objective instanceof Objective.Balanced balanced ? balanced.weights[label] : 1;
            scores[label] = logits.get(0, label) - StrictMath.log(classWeight);
        }
        return scores;
    }

    private static double logSumExp(double[] scores, int leftOut) {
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
